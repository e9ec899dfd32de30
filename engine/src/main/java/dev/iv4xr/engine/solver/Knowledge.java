package dev.iv4xr.engine.solver;

import dev.iv4xr.engine.agent.Scope;
import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.event.Link;
import dev.iv4xr.engine.navigation.Form;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** What an agent has learned, since it began to solve, of the things that can be used and of what they change. */
final class Knowledge {
    /** Game seconds for which a change may still be the work of the last use. */
    private static final double SETTLING = 3;
    /** The form of a fixture that blocks nothing, or is gone. */
    private static final Object ABSENT = new Object();

    private record Subject(String entity, String property) {}

    /** The ids of the usables, each at its number less {@link Toggles#FIRST_USABLE}. */
    private final List<String> usables = new ArrayList<>();

    private final Map<String, Vec3> positions = new HashMap<>();
    private final Map<String, Fluent> fixtures = new LinkedHashMap<>();
    private final Map<String, Set<Form>> forms = new HashMap<>();
    private final Map<Subject, Fluent> properties = new LinkedHashMap<>();
    /** For each usable that refused, how many different ones had been used by then. */
    private final Map<String, Integer> refusals = new LinkedHashMap<>();

    /** The things that have only been seen out of the way, and may be so because of a use. */
    private final Map<String, Fluent> passive = new LinkedHashMap<>();

    /** For each entity that the solution passes or is about, the uses that came before. */
    private final Map<String, BitSet> reliedOn = new HashMap<>();

    private final Set<String> used = new LinkedHashSet<>();
    private final Scope scope;
    private final Belief belief;
    private final Quest quest;

    /** Whether the quest's condition holds. */
    final Fluent goal = new Fluent();

    final List<String> history = new ArrayList<>();
    private BitSet toggles = Toggles.start();
    private double lastUse = Double.NEGATIVE_INFINITY;

    Knowledge(Scope scope, Quest quest) {
        this.scope = scope;
        this.quest = quest;
        belief = scope.belief();
        for (Entity entity : belief.entities()) {
            if (!entity.is(Role.MOBILE)) {
                meet(entity);
            }
        }
    }

    /** Takes in the present observation, and says whether it is worth thinking again. */
    boolean absorb() {
        boolean news = false;
        for (Entity entity : belief.now().entities()) {
            news |= absorb(entity);
        }
        for (String id : belief.removed()) {
            news |= fixtures.containsKey(id) && note(fixture(id), ABSENT);
        }
        if (quest instanceof Quest.Make make && belief.sees(quest.entity())) {
            news |= note(goal, make.holds(scope));
        }
        return news;
    }

    private boolean absorb(Entity entity) {
        boolean news = meet(entity);
        if (!entity.is(Role.MOBILE)) {
            entity.properties()
                    .forEach((name, value) -> note(
                            properties.computeIfAbsent(new Subject(entity.id(), name), unused -> new Fluent()), value));
        }
        if (fixtures.containsKey(entity.id())) {
            news |= note(fixture(entity.id()), Objects.requireNonNullElse(Form.of(entity), ABSENT));
        } else if (!entity.is(Role.MOBILE)
                && !entity.is(Role.USABLE)
                && !entity.properties().isEmpty()) {
            note(passive.computeIfAbsent(entity.id(), unused -> new Fluent()), ABSENT);
        }
        for (Entity child : entity.children()) {
            news |= absorb(child);
        }
        return news;
    }

    /** Says whether it is a new usable, a new form of a fixture, or the entity of the quest. */
    private boolean meet(Entity entity) {
        boolean news = positions.put(entity.id(), entity.position()) == null
                && entity.id().equals(quest.entity());
        if (entity.is(Role.USABLE) && !usables.contains(entity.id())) {
            news = usables.add(entity.id());
        }
        Form form = Form.of(entity);
        if (form != null
                && forms.computeIfAbsent(entity.id(), unused -> new LinkedHashSet<>())
                        .add(form)) {
            fixtures.putIfAbsent(entity.id(), Objects.requireNonNullElseGet(passive.remove(entity.id()), Fluent::new));
            scope.agent().navigator().mark(form);
            news = true;
        }
        return news;
    }

    private boolean note(Fluent fluent, Object value) {
        return fluent.note(toggles, history.size(), value, isSettling());
    }

    /** Whether the last use may still be taking effect. */
    boolean isSettling() {
        return belief.now().time() - lastUse <= SETTLING;
    }

    void noteUse(String id) {
        toggles = Toggles.flipped(toggles, number(id));
        history.add(id);
        used.add(id);
        refusals.remove(id);
        lastUse = belief.now().time();
    }

    /** A lock may yield once something new has been used, such as its key. */
    void noteRefusal(String id) {
        refusals.put(id, used.size());
    }

    BitSet toggles() {
        return toggles;
    }

    BitSet everyUse() {
        BitSet all = new BitSet();
        all.set(Toggles.FIRST_USABLE, Toggles.FIRST_USABLE + usables.size());
        return all;
    }

    int number(String usable) {
        return usables.indexOf(usable) + Toggles.FIRST_USABLE;
    }

    String usable(int number) {
        return usables.get(number - Toggles.FIRST_USABLE);
    }

    /** The usables that are still there, and not known to refuse. */
    List<Entity> available() {
        return usables.stream()
                .filter(id -> refusals.getOrDefault(id, -1) < used.size())
                .flatMap(id -> Stream.ofNullable(belief.entity(id)))
                .filter(entity -> entity.is(Role.USABLE))
                .toList();
    }

    Set<String> used() {
        return used;
    }

    Set<String> refused() {
        return refusals.keySet();
    }

    Set<String> fixtures() {
        return fixtures.keySet();
    }

    /** Its form: a {@link Form}, or anything else for none. */
    Fluent fixture(String id) {
        return fixtures.getOrDefault(id, passive.getOrDefault(id, new Fluent()));
    }

    /** For each thing with a state that was seen in one form at most, the space that it could swing or slide into. */
    List<Form> conceivable() {
        return Stream.concat(passive.keySet().stream(), fixtures.keySet().stream())
                .filter(id -> forms(id).size() < 2)
                .flatMap(id -> Stream.ofNullable(belief.entity(id)))
                .filter(entity -> !entity.properties().isEmpty() && !entity.is(Role.USABLE))
                .map(entity -> {
                    Vec3 size = entity.bounds().size();
                    return new Form(entity.id(), entity.bounds().widened(Math.max(size.x(), size.z())));
                })
                .toList();
    }

    /** Whether its use has been seen to flip a yes or no of its own, so that a second use is likely to undo it. */
    boolean isSwitch(String usable) {
        return !fixtures.containsKey(usable)
                && properties.entrySet().stream()
                        .anyMatch(entry -> entry.getKey().entity.equals(usable)
                                && entry.getValue().latest() instanceof Boolean
                                && entry.getValue().link(number(usable)).orElse(false));
    }

    void noteReliance(String entity, BitSet uses) {
        reliedOn.computeIfAbsent(entity, unused -> new BitSet()).or(uses);
    }

    Set<Form> forms(String fixture) {
        return forms.getOrDefault(fixture, Set.of());
    }

    double distance(String one, String other) {
        return positions.getOrDefault(one, Vec3.ZERO).distanceTo(positions.getOrDefault(other, Vec3.ZERO));
    }

    /** The uses that may have changed any property of an entity. */
    BitSet suspects(String entity) {
        BitSet suspects = new BitSet();
        properties.forEach(
                (subject, fluent) -> suspects.or(subject.entity.equals(entity) ? fluent.suspects() : new BitSet()));
        return suspects;
    }

    /** Whether each use either always or never flips each property of an entity, for all that has been seen. */
    boolean isRegular(String entity) {
        return properties.entrySet().stream()
                .filter(entry -> entry.getKey().entity.equals(entity))
                .allMatch(entry -> entry.getValue().isRegular());
    }

    /** That a use changes the thing used is no link, unless that thing is a fixture. */
    List<Link> links() {
        List<Link> links = new ArrayList<>();
        properties.forEach((subject, fluent) -> {
            BitSet causes = fluent.causes();
            BitSet all = fluent.suspects();
            all.or(causes);
            reliedOn.getOrDefault(subject.entity, new BitSet()).stream()
                    .filter(use -> use >= Toggles.FIRST_USABLE
                            && fluent.latest() instanceof Boolean
                            && fluent.link(use).isEmpty())
                    .forEach(all::set);
            all.stream()
                    .mapToObj(use -> new Link(usable(use), subject.entity, subject.property, causes.get(use)))
                    .forEach(links::add);
        });
        links.removeIf(link -> !fixtures.containsKey(link.changes())
                && used.contains(link.changes())
                && (link.use().equals(link.changes()) || !link.certain()));
        return links;
    }
}
