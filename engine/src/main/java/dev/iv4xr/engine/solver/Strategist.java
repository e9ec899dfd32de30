package dev.iv4xr.engine.solver;

import dev.iv4xr.engine.agent.Scope;
import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.navigation.Atlas;
import dev.iv4xr.engine.navigation.Form;
import dev.iv4xr.engine.navigation.Navigator;
import dev.iv4xr.engine.navigation.Target;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decides each errand from what has been learned, and says why if there is none. */
final class Strategist {
    /** No entity can have it as its id. */
    private static final String ORIGIN = "";

    private static final int MOST_NAMED = 12;
    /** In body radii: the toll for about ten of them through a hazard, beyond which healing costs more than it gives. */
    private static final double MOST_TOLL = 400;

    private record Tried(Errand errand, BitSet toggles) {}

    private final Scope scope;
    private final Quest quest;
    private final Knowledge knowledge;
    private final Vitals vitals;
    private final Confirmation confirmation;
    private final @Nullable Vec3 hint;
    private final Navigator navigator;
    private final Body body;
    private final Vec3 origin;
    /** Kept after an entity has gone, for going over the solution. */
    private final Map<String, Target> targets = new LinkedHashMap<>();

    private final Set<Tried> failed = new HashSet<>();
    private final Map<Vec3, ToDoubleFunction<Vec3>> walks = new HashMap<>();
    private @Nullable Vec3 seenFrom;
    private @Nullable String stuck;
    private boolean gaveUp;

    Strategist(
            Scope scope,
            Quest quest,
            Knowledge knowledge,
            Vitals vitals,
            Confirmation confirmation,
            @Nullable Vec3 hint) {
        this.confirmation = confirmation;
        this.scope = scope;
        this.quest = quest;
        this.knowledge = knowledge;
        this.vitals = vitals;
        this.hint = hint;
        navigator = scope.agent().navigator();
        body = scope.agent().body();
        origin = scope.belief().position();
    }

    void noteSighting() {
        seenFrom = scope.belief().position();
    }

    /** It is not tried again until the uses stand otherwise. */
    void bar(Errand errand, @Nullable Failure cause) {
        failed.add(new Tried(errand, knowledge.toggles()));
        stuck = cause != null && cause.kind() == Failure.Kind.STUCK ? cause.message() : stuck;
    }

    /** Null while the agent is off the ground. */
    @Nullable
    Atlas atlas() {
        Stream.of(
                        knowledge.available().stream(),
                        vitals.healers().stream(),
                        Stream.ofNullable(scope.belief().entity(quest.entity())))
                .flatMap(Function.identity())
                .forEach(entity -> targets.put(entity.id(), Target.nextTo(entity, body)));
        targets.put(ORIGIN, Target.point(origin, body.reach()));
        Atlas atlas = navigator.atlas(targets);
        // What cannot be walked up to may still be seen from where it was seen before.
        if (atlas != null
                && seenFrom != null
                && quest instanceof Quest.Make
                && atlas.places(quest.entity()).isEmpty()) {
            targets.put(quest.entity(), Target.point(seenFrom, body.reach()));
            return navigator.atlas(targets);
        }
        return atlas;
    }

    /** Null if nothing is left to try. Walks are then planned for the fixtures as the plan expects them. */
    Planner.@Nullable Plan decide(Atlas atlas) {
        Planner.Plan plan = vitals.isLow() ? nearest(atlas, safeHealers(), Errand.Heal::new) : null;
        Odds odds = odds(Odds.Stance.HOPEFUL);
        plan = plan == null ? experiment(atlas) : plan;
        plan = plan == null ? search(atlas, odds) : plan;
        // With nothing in the way, a use may still bring something new into being.
        plan = plan == null
                ? nearest(
                        atlas,
                        knowledge.available().stream()
                                .filter(entity -> !knowledge.used().contains(entity.id()))
                                .toList(),
                        Errand.Use::new)
                : plan;
        if (plan == null && !gaveUp) {
            odds = odds(Odds.Stance.SCEPTICAL);
            plan = search(atlas, odds);
        }
        if (plan != null) {
            for (String fixture : knowledge.fixtures()) {
                navigator.assume(fixture, expected(fixture, odds, plan.through()));
            }
        }
        return plan;
    }

    private List<Entity> safeHealers() {
        return vitals.healers().stream()
                .filter(healer -> navigator.tollTo(Target.nextTo(healer, body)) <= MOST_TOLL * body.radius())
                .toList();
    }

    /** Says whether there is an experiment to make before calling the quest fulfilled. */
    boolean confirms() {
        Atlas atlas = atlas();
        return atlas != null && confirmation.begin(atlas, odds(Odds.Stance.HOPEFUL));
    }

    private Planner.@Nullable Plan experiment(Atlas atlas) {
        Errand errand = confirmation.errand();
        Entity entity = scope.belief().entity(errand instanceof Errand.Use use ? use.entity() : quest.entity());
        Planner.Plan plan = errand == null
                        || entity == null
                        || !(errand instanceof Errand.Finish
                                || knowledge.available().contains(entity))
                ? null
                : nearest(atlas, List.of(entity), unused -> errand);
        if (plan == null) {
            confirmation.end();
        }
        return plan;
    }

    private Odds odds(Odds.Stance stance) {
        return new Odds(knowledge, stance, body.radius());
    }

    private boolean isBarred(Errand errand, BitSet toggles) {
        return !failed.isEmpty() && failed.contains(new Tried(errand, toggles));
    }

    private Planner.@Nullable Plan search(Atlas atlas, Odds odds) {
        Entity known = scope.belief().entity(quest.entity());
        Vec3 goal = known == null || known.is(Role.MOBILE) ? hint : known.position();
        ToDoubleFunction<Vec3> onward = goal == null ? point -> 0 : walks.computeIfAbsent(goal, navigator::walksTo);
        Planner planner = new Planner(atlas, knowledge, quest, odds, body.radius(), onward, this::isBarred);
        Planner.Plan plan = planner.plan();
        gaveUp = planner.gaveUp();
        return plan;
    }

    private Planner.@Nullable Plan nearest(Atlas atlas, List<Entity> entities, Function<String, Errand> errand) {
        Odds odds = odds(Odds.Stance.HOPEFUL);
        Walks from = new Walks(atlas, atlas.start(), form -> odds.against(form, knowledge.toggles()));
        return entities.stream()
                .filter(entity -> !isBarred(errand.apply(entity.id()), knowledge.toggles()))
                .flatMap(entity -> from
                        .nearest(atlas.places(entity.id()))
                        .map(place ->
                                new Planner.Plan(errand.apply(entity.id()), from.through(place), from.costTo(place)))
                        .stream())
                .min(Comparator.comparingDouble(Planner.Plan::walk))
                .orElse(null);
    }

    private @Nullable Form expected(String fixture, Odds odds, Set<Form> outOfTheWay) {
        Fluent fluent = knowledge.fixture(fixture);
        Object predicted = odds.predict(fixture, fluent, knowledge.toggles());
        if (predicted != null) {
            return predicted instanceof Form form ? form : null;
        }
        Set<Form> forms = knowledge.forms(fixture);
        if (forms.stream().anyMatch(outOfTheWay::contains)) {
            return forms.stream()
                    .filter(form -> !outOfTheWay.contains(form))
                    .findFirst()
                    .orElse(null);
        }
        Entity remembered = scope.belief().entity(fixture);
        return remembered == null ? null : Form.of(remembered);
    }

    /** The uses that the solution may need, from the boldest guess to the safest. */
    List<List<String>> shortened() {
        knowledge.conceivable().forEach(navigator::mark);
        Atlas atlas = atlas();
        if (atlas == null || atlas.places(ORIGIN).isEmpty()) {
            return List.of(List.copyOf(knowledge.history));
        }
        Atlas.Place start = Collections.min(
                atlas.places(ORIGIN),
                Comparator.comparingDouble(place -> place.point().distanceTo(origin)));
        List<List<String>> drafts = new ArrayList<>();
        List<String> uses = List.copyOf(knowledge.history);
        for (Odds.Stance stance : List.of(Odds.Stance.CERTAIN, Odds.Stance.PRESUMING, Odds.Stance.BOLD)) {
            Shortening shortening = new Shortening(atlas, start, knowledge, quest, odds(stance));
            uses = shortening.of(uses);
            shortening.noteReliance(uses);
            drafts.add(0, uses);
        }
        return drafts;
    }

    /** It is unreachable only if every walk could be made and the search came to its end. */
    Failure defeat(Atlas atlas) {
        Belief belief = scope.belief();
        Odds odds = odds(Odds.Stance.HOPEFUL);
        ToDoubleFunction<Form> tolls = form -> odds.against(form, knowledge.toggles());
        Walks from = new Walks(atlas, atlas.start(), tolls);
        List<String> reached = targets.keySet().stream()
                .filter(id -> !id.equals(ORIGIN)
                        && (knowledge.used().contains(id)
                                || from.nearest(atlas.places(id)).isPresent()))
                .toList();
        String wanted = !belief.knows(quest.entity())
                ? belief.describeUnknown(quest.entity())
                : quest instanceof Quest.Make make
                        ? "cannot get to see `" + make.condition().text() + "` hold for " + quest.entity()
                        : "cannot reach " + quest.entity();
        // What has been got out of the way before is hardly to blame.
        Set<String> blockers = new Walks(atlas, atlas.start(), this::neverMoved).blockers(this::neverMoved);
        String account = wanted + "; reached: " + listed(reached) + "; blocked by: "
                + listed(blockers.isEmpty() ? from.blockers(tolls) : blockers)
                + "; tried: " + listed(knowledge.used())
                + (knowledge.refused().isEmpty() ? "" : "; refused: " + listed(knowledge.refused()));
        if (gaveUp) {
            return scope.failure(
                    Failure.Kind.BUDGET, "no plan was found within the limit of 50,000 states; " + account);
        }
        return stuck == null
                ? scope.failure(Failure.Kind.UNREACHABLE, "nothing is left to try; " + account)
                : scope.failure(
                        Failure.Kind.STUCK, "nothing is left to try, but a walk failed (" + stuck + "); " + account);
    }

    private double neverMoved(Form form) {
        return knowledge.fixture(form.entity()).hasOnlyBeen(form) ? Odds.NEVER : 0;
    }

    private static String listed(Collection<String> ids) {
        return ids.isEmpty()
                ? "nothing"
                : ids.stream()
                        .limit(MOST_NAMED)
                        .collect(Collectors.joining(
                                ", ",
                                "",
                                ids.size() > MOST_NAMED ? " and " + (ids.size() - MOST_NAMED) + " more" : ""));
    }
}
