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
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decides each errand from what has been learned, and says why if there is none. */
final class Strategist {
    /** No entity can have it as its id. */
    static final String ORIGIN = "";

    /** In body radii: the toll for about ten of them through a hazard, beyond which healing costs more than it gives. */
    private static final double MOST_TOLL = 400;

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

    private final FailedErrands failed = new FailedErrands();
    private final LastResorts lastResorts;
    private final Set<Vec3> landings = new LinkedHashSet<>();
    private final Set<String> gotTo = new HashSet<>();
    private final Set<Vec3> frontierSeen = new HashSet<>();
    private final Map<Vec3, ToDoubleFunction<Vec3>> walks = new HashMap<>();
    private @Nullable Vec3 seenFrom;
    private Odds.Stance stance = Odds.Stance.HOPEFUL;
    private List<Form> hopes = List.of();
    private int lessons;
    private boolean gaveUp;
    /** Whether a search has ever come to nothing, so that the next may well do so too. */
    private boolean pessimistic;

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
        lastResorts = new LastResorts(scope, quest, knowledge, failed);
    }

    void noteSighting() {
        seenFrom = scope.belief().position();
    }

    void noteIfTeleported() {
        Belief belief = scope.belief();
        double stride = body.speed() * (belief.now().time() - belief.before().time());
        if (belief.before().self().position().flatDistanceTo(belief.position()) > 2 * (stride + body.reach())) {
            landings.add(belief.position());
        }
    }

    /** It is not tried again until the uses stand otherwise, or something has been learned. */
    void bar(Errand errand, @Nullable Failure cause) {
        catchUp();
        failed.add(errand, knowledge.toggles(), cause);
    }

    /** Counts an errand that has run, so that it cannot be repeated for ever. */
    void noteDone(Errand errand) {
        failed.noteDone(errand, knowledge.toggles());
    }

    private void catchUp() {
        if (lessons != knowledge.lessons()) {
            lessons = knowledge.lessons();
            failed.clear();
        }
    }

    /** The navigator may have begun anew. */
    void takeInNewGround() {
        walks.clear();
        knowledge.fixtures().forEach(fixture -> knowledge.forms(fixture).forEach(navigator::mark));
    }

    /** Whether the last use should be given more time to act. */
    boolean isPausing() {
        return knowledge.sinceLastUse() < lastResorts.pause();
    }

    /** The name in an atlas of the ground near a usable, whether or not it can be used from there. */
    static String around(String usable) {
        return "\0" + usable;
    }

    /** Null while the agent is off the ground. */
    @Nullable
    Atlas atlas() {
        // The last resorts go to and fro, and would cross a fire many times if plans did not know of it.
        if (pessimistic) {
            knowledge.markHazards();
        }
        Stream.of(
                        knowledge.available().stream(),
                        vitals.healers().stream(),
                        pessimistic ? lastResorts.touchables().all().stream() : Stream.<Entity>empty(),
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
            atlas = navigator.atlas(targets);
        }
        return atlas == null
                ? null
                : Doorways.leftOut(
                        atlas,
                        scope.belief().position(),
                        id -> !id.equals(quest.entity()) && knowledge.usables().contains(id),
                        form -> form.equals(knowledge.fixture(form.entity()).predict(knowledge.toggles())));
    }

    /** Null if nothing is left to try. */
    Planner.@Nullable Plan decide(Atlas drawn) {
        Atlas atlas = drawn;
        catchUp();
        if (frontierSeen.addAll(
                atlas.frontier().stream().map(Atlas.Place::point).toList())) {
            failed.noteProgress();
        }
        lastResorts.update();
        gaveUp = false;
        stance = Odds.Stance.HOPEFUL;
        Planner.Plan plan = vitals.isLow() ? nearest(atlas, safeHealers(), Errand.Heal::new) : null;
        plan = plan == null ? experiment(atlas) : plan;
        for (boolean again = plan == null; again; ) {
            plan = search(atlas, Odds.Stance.HOPEFUL, List.of());
            if (plan != null) {
                return plan;
            }
            if (!pessimistic) {
                pessimistic = true;
                atlas = Objects.requireNonNull(atlas());
            }
            Atlas current = atlas;
            LastResorts.Next next = lastResorts.next(atlas, (stance, errands) -> search(current, stance, errands));
            plan = next.plan();
            again = next.again();
            // A lock that is worth another try is a target again.
            atlas = again ? Objects.requireNonNull(atlas()) : atlas;
        }
        return plan;
    }

    /** Whether the agent can now walk to something that it has not tried. Each such thing counts only once. */
    boolean hasGotToSomethingNew() {
        List<String> untried = Stream.concat(
                        knowledge.available().stream().filter(usable -> knowledge.lastUseOf(usable.id()) == 0),
                        lastResorts.touchables().untouched().stream())
                .map(Entity::id)
                .filter(id -> !gotTo.contains(id))
                .toList();
        Atlas atlas = untried.isEmpty() ? null : atlas();
        if (atlas == null) {
            return false;
        }
        Odds odds = odds(Odds.Stance.HOPEFUL);
        Walks from = new Walks(atlas, atlas.start(), form -> odds.against(form, knowledge.toggles()));
        return gotTo.addAll(untried.stream()
                .filter(id -> from.nearest(atlas.places(id)).isPresent())
                .toList());
    }

    /** Whether the first errand of a plan needs a way that has been found shut since the plan was made. */
    boolean isRuledOut(Planner.Plan plan) {
        Odds odds = odds(stance);
        return plan.through().stream().anyMatch(form -> odds.against(form, knowledge.toggles()) == Odds.NEVER);
    }

    /** Whether it now sees a fixture in a form that the errand hoped it would not have. */
    boolean isDisappointed() {
        return hopes.stream()
                .anyMatch(form -> scope.belief().sees(form.entity())
                        && form.equals(knowledge.fixture(form.entity()).latest()));
    }

    /** Has walks planned for the fixtures as the first errand of a plan expects them. */
    void prepare(Planner.Plan plan) {
        Odds odds = odds(stance);
        hopes = plan.through().stream()
                .filter(form ->
                        odds.predict(form.entity(), knowledge.fixture(form.entity()), knowledge.toggles()) == null)
                .toList();
        for (String fixture : knowledge.fixtures()) {
            navigator.assume(fixture, expected(fixture, odds, plan.through()));
        }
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

    /** The planner finds the shorter plans, and the search over cosets is quicker to tell that there is none. */
    private Planner.@Nullable Plan search(Atlas atlas, Odds.Stance wanted, List<Errand> extra) {
        stance = wanted;
        Odds odds = odds(stance);
        CosetSearch exhaustive = new CosetSearch(atlas, knowledge, quest, odds, failed, extra);
        // It leaves out an errand that has failed at all, where the planner still tries other settings.
        boolean first = pessimistic && failed.causes().isEmpty();
        Planner.Plan sure = first ? exhaustive.plan() : null;
        if (first && sure == null && !exhaustive.gaveUp()) {
            return null;
        }
        Entity known = scope.belief().entity(quest.entity());
        Vec3 goal = known == null || known.is(Role.MOBILE) ? hint : known.position();
        ToDoubleFunction<Vec3> onward = goal == null ? point -> 0 : walks.computeIfAbsent(goal, navigator::walksTo);
        Planner planner = new Planner(atlas, knowledge, quest, odds, body.radius(), onward, failed::contains, extra);
        Planner.Plan plan = planner.plan();
        if (plan == null && planner.gaveUp()) {
            plan = first ? sure : exhaustive.plan();
            gaveUp |= plan == null && exhaustive.gaveUp();
        }
        return plan;
    }

    private Planner.@Nullable Plan nearest(Atlas atlas, List<Entity> entities, Function<String, Errand> errand) {
        Odds odds = odds(Odds.Stance.HOPEFUL);
        Walks from = new Walks(atlas, atlas.start(), form -> odds.against(form, knowledge.toggles()));
        return entities.stream()
                .filter(entity -> !failed.contains(errand.apply(entity.id()), knowledge.toggles()))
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

    /**
     * It is unreachable only with evidence.
     *
     * @param walk how the walk that made sure of there being no way has failed
     * @param actions those of the game's own that might have helped
     */
    Failure defeat(Failure walk, List<String> actions, boolean changedScene) {
        for (Entity usable : knowledge.available()) {
            targets.put(around(usable.id()), Target.point(usable.position(), body.reach() + body.height()));
        }
        List<String> landed = new ArrayList<>();
        for (Vec3 landing : landings) {
            landed.add(around(landing.toString()));
            targets.put(around(landing.toString()), Target.point(landing, body.reach()));
        }
        NoWayEvidence evidence = new NoWayEvidence(scope, quest, knowledge, Objects.requireNonNull(atlas()), landed);
        if (gaveUp) {
            return scope.failure(
                    Failure.Kind.BUDGET, "no plan was found within the limit of 50,000 states; " + evidence.account());
        }
        List<String> gaps = evidence.gaps(walk, failed, lastResorts, actions, changedScene);
        return gaps.isEmpty()
                ? scope.failure(
                        Failure.Kind.UNREACHABLE,
                        "nothing is left to try; " + evidence.account()
                                + NoWayEvidence.waited(lastResorts.longestWait()) + "; on foot: " + walk.message())
                : scope.failure(
                        Failure.Kind.INCONCLUSIVE,
                        "no way was found, but there may be one: " + String.join(". Also, ", gaps) + ". So far: "
                                + evidence.account());
    }
}
