package dev.iv4xr.engine.search.goexplore;

import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.search.Transition;
import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Observation;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Numbers the facts that tell two states at one place apart: that an entity has gone, or that a property has another value
 * than at first. It learns to ignore properties that change by themselves, as timers and animation flags do.
 */
final class FactTable {
    /** A property with more values is a counter or a measurement. */
    private static final int MAX_VALUES = 32;

    /** A property is ignored after this many changes that nothing near the agent explains. */
    private static final int MAX_UNEXPLAINED = 6;

    /** A game may spawn entities without end. */
    private static final int MAX_OWNERS = 20_000;

    /** Game seconds. A property that changes again within them flickers. */
    private static final double FLICKER = 2;

    /** One property of an entity, of the agent or of the world. */
    static final class Variable {
        private final Object first;
        private final Map<Object, Integer> facts = new HashMap<>();
        private final BitSet all = new BitSet();
        private int unexplained;
        private boolean isIgnored;
        private boolean isReversible;

        private Variable(Object first) {
            this.first = first;
        }
    }

    private static final class Owner {
        final Map<String, Variable> variables = new HashMap<>();
        final Vec3 firstAt;
        final boolean wasAtStart;
        boolean moves;

        /** All the space that it has been seen in, once it has moved. */
        @Nullable
        Box track;

        int goneFact = -1;

        Owner(Vec3 firstAt, boolean wasAtStart) {
            this.firstAt = firstAt;
            this.wasAtStart = wasAtStart;
        }
    }

    private record Change(
            Variable variable, Object value, @Nullable Entity of) {}

    private final Body body;
    private final boolean hasCensus;
    private final Map<String, Owner> owners = new HashMap<>();
    private final Owner agent = new Owner(Vec3.ZERO, true);
    private final Owner world = new Owner(Vec3.ZERO, true);
    private final BitSet ignored = new BitSet();
    private final BitSet reversible = new BitSet();
    private int count;
    private int version;

    /** @param census null if the game has none */
    FactTable(Body body, Observation start, @Nullable List<Entity> census) {
        hasCensus = census != null;
        this.body = body;
        List<Change> none = new ArrayList<>();
        compare(start.entities(), Memory.NONE, true, none);
        compare(Objects.requireNonNullElse(census, List.of()), Memory.NONE, true, none);
        compare(agent, start.self().properties(), null, Memory.NONE, none);
        compare(world, start.world(), null, Memory.NONE, none);
    }

    /** Grows whenever more facts are ignored. */
    synchronized int version() {
        return version;
    }

    /** Those of a play's facts that are not ignored. */
    synchronized BitSet relevant(Memory memory) {
        if (!memory.facts().intersects(ignored)) {
            return memory.facts();
        }
        BitSet facts = (BitSet) memory.facts().clone();
        facts.andNot(ignored);
        return facts;
    }

    /** Those of these facts that a play has been seen to undo, as with a switch. */
    synchronized BitSet reversibleAmong(BitSet facts) {
        BitSet among = (BitSet) facts.clone();
        among.and(reversible);
        return among;
    }

    /** The nearest entity that moves and may carry the agent or be in its way, if one is within this distance. */
    synchronized @Nullable Entity nearestPlatform(Observation view, double within) {
        Entity nearest = null;
        double least = within;
        for (Entity entity : view.entities()) {
            Owner owner = owners.get(entity.id());
            if (owner != null
                    && owner.moves
                    && !entity.is(Role.HAZARD)
                    && (owner.wasAtStart || entity.is(Role.SOLID))) {
                double distance = entity.bounds().distanceTo(view.self().position());
                nearest = distance < least ? entity : nearest;
                least = Math.min(least, distance);
            }
        }
        return nearest;
    }

    /** A solid that moves, and the space that it moves in. */
    record Lift(String id, Box track) {}

    /** The lifts in view whose tracks pass within this distance. */
    synchronized List<Lift> liftsNear(Observation view, double within) {
        List<Lift> lifts = new ArrayList<>(0);
        for (Entity entity : view.entities()) {
            Owner owner = entity.is(Role.SOLID) ? owners.get(entity.id()) : null;
            if (owner != null
                    && owner.track != null
                    && owner.track.distanceTo(view.self().position()) < within) {
                lifts.add(new Lift(entity.id(), owner.track));
            }
        }
        return lifts;
    }

    /**
     * The memory after a step.
     *
     * @param changedAt when each variable last changed in this play, which it updates
     */
    synchronized Memory after(Memory memory, Transition step, boolean wasIdle, Map<Variable, Double> changedAt) {
        Observation now = step.now();
        List<Change> changes = new ArrayList<>(0);
        compare(now.entities(), memory, false, changes);
        if (now.hasBody()) {
            compare(agent, now.self().properties(), null, memory, changes);
        }
        compare(world, now.world(), null, memory, changes);
        Set<String> gone = gone(memory.gone(), step);
        if (changes.isEmpty() && gone.equals(memory.gone())) {
            return memory;
        }
        boolean isExplained = gone.size() > memory.gone().size()
                || changes.stream()
                        .anyMatch(change ->
                                change.of != null && step.leastDistanceTo(change.of.bounds()) <= 2 * body.reach());
        BitSet facts = (BitSet) memory.facts().clone();
        Map<String, Entity> changed = new HashMap<>(memory.changed());
        for (Change change : changes) {
            Double before = changedAt.put(change.variable, now.time());
            if (!isExplained && (wasIdle || (before != null && now.time() - before <= FLICKER))) {
                change.variable.unexplained++;
            }
            apply(change, facts);
            if (change.of != null) {
                changed.put(change.of.id(), change.of);
            }
        }
        memory.gone().forEach(id -> setGone(id, false, facts));
        gone.forEach(id -> setGone(id, true, facts));
        return new Memory(facts, changed, gone);
    }

    private void compare(List<Entity> entities, Memory memory, boolean isStart, List<Change> changes) {
        for (Entity entity : entities) {
            Owner owner = owners.get(entity.id());
            if (owner == null && owners.size() < MAX_OWNERS) {
                owner = new Owner(entity.position(), isStart);
                owners.put(entity.id(), owner);
            }
            if (owner != null) {
                owner.moves = owner.moves || entity.position().distanceTo(owner.firstAt) > body.radius();
                if (owner.moves && entity.is(Role.SOLID) && !entity.is(Role.HAZARD)) {
                    owner.track = owner.track == null ? entity.bounds() : owner.track.joined(entity.bounds());
                }
                // What the game spawns and moves, such as a bullet, may have the id of something else in another play.
                if (owner.wasAtStart || !owner.moves || entity.is(Role.SOLID)) {
                    compare(owner, entity.properties(), entity, memory, changes);
                }
            }
            if (!entity.children().isEmpty()) {
                compare(entity.children(), memory, isStart, changes);
            }
        }
    }

    private static void compare(
            Owner owner, Map<String, Object> properties, @Nullable Entity of, Memory memory, List<Change> changes) {
        if (properties.isEmpty()) {
            return;
        }

        properties.forEach((name, value) -> {
            Variable variable = owner.variables.computeIfAbsent(name, unused -> new Variable(value));
            if (!variable.isIgnored && !holds(variable, value, memory.facts())) {
                changes.add(new Change(variable, value, of));
            }
        });
    }

    private static boolean holds(Variable variable, Object value, BitSet facts) {
        if (value.equals(variable.first)) {
            return !facts.intersects(variable.all);
        }
        Integer fact = variable.facts.get(value);
        return fact != null && facts.get(fact);
    }

    private void apply(Change change, BitSet facts) {
        Variable variable = change.variable;
        variable.isReversible |= facts.intersects(variable.all);
        facts.andNot(variable.all);
        if (variable.unexplained >= MAX_UNEXPLAINED
                || variable.facts.size() >= MAX_VALUES
                || isMeasurement(change.value)) {
            variable.isIgnored = true;
            ignored.or(variable.all);
            version++;
        } else if (!change.value.equals(variable.first)) {
            int fact = variable.facts.computeIfAbsent(change.value, unused -> count++);
            variable.all.set(fact);
            facts.set(fact);
        }
        if (variable.isReversible) {
            reversible.or(variable.all);
        }
    }

    private static boolean isMeasurement(Object value) {
        return value instanceof Double
                || (value instanceof List<?> list && list.stream().anyMatch(item -> item instanceof Double));
    }

    /** A bridge may just stop listing what the agent has taken, so a thing that vanishes at a touch has gone too. */
    private void addVanished(Transition step, List<String> went) {
        double touching = body.radius() + body.height() / 2;
        List<Entity> before = step.before().entities();
        List<Entity> now = step.now().entities();
        for (int index = 0; index < before.size(); index++) {
            Entity entity = before.get(index);
            boolean keepsItsPlace = index < now.size() && now.get(index).id().equals(entity.id());
            if (!keepsItsPlace
                    && !entity.is(Role.MOBILE)
                    && step.leastDistanceTo(entity.bounds()) <= touching
                    && !lists(step.now(), entity.id())
                    && matters(entity.id())
                    && (!hasCensus || step.isAbsent(entity))) {
                went.add(entity.id());
            }
        }
    }

    private Set<String> gone(Set<String> before, Transition step) {
        Observation now = step.now();
        List<String> went = new ArrayList<>(0);
        for (String id : now.gone()) {
            if (!before.contains(id) && matters(id)) {
                went.add(id);
            }
        }
        if (now.isInScene() && now.scene().equals(step.before().scene())) {
            addVanished(step, went);
        }
        if (went.isEmpty()
                && (before.isEmpty() || now.entities().stream().noneMatch(entity -> before.contains(entity.id())))) {
            return before;
        }
        Set<String> gone = new HashSet<>(before);
        gone.addAll(went);
        now.entities().forEach(entity -> gone.remove(entity.id()));
        return gone;
    }

    private static boolean lists(Observation view, String id) {
        for (Entity entity : view.entities()) {
            if (entity.id().equals(id)) {
                return true;
            }
        }
        return false;
    }

    private boolean matters(String id) {
        Owner owner = owners.get(id);
        return owner != null && (owner.wasAtStart || !owner.moves);
    }

    private void setGone(String id, boolean isGone, BitSet facts) {
        Owner owner = Objects.requireNonNull(owners.get(id));
        owner.goneFact = owner.goneFact < 0 ? count++ : owner.goneFact;
        facts.set(owner.goneFact, isGone);
    }

    /** What differs between the start and a view that should be the same, as an id or a property's name. */
    synchronized Optional<String> firstDifference(Observation start, Observation again) {
        Map<String, Entity> now = new HashMap<>();
        again.entities().forEach(entity -> now.put(entity.id(), entity));
        for (Entity entity : start.entities()) {
            Entity other = now.get(entity.id());
            Owner owner = owners.get(entity.id());
            if (other == null
                    || (owner != null
                            && difference(owner, entity.properties(), other.properties())
                                    .isPresent())) {
                return Optional.of(entity.id());
            }
        }
        return difference(agent, start.self().properties(), again.self().properties())
                .or(() -> difference(world, start.world(), again.world()));
    }

    private static Optional<String> difference(Owner owner, Map<String, Object> one, Map<String, Object> other) {
        return one.keySet().stream()
                .sorted()
                .filter(name -> !Objects.equals(one.get(name), other.get(name)))
                .filter(name -> !Objects.requireNonNull(owner.variables.get(name)).isIgnored)
                .findFirst();
    }
}
