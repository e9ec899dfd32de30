package dev.iv4xr.engine.solver;

import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Observation;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tracks the changes that may make a failed use work: the properties of the agent and the world, and pick-ups. */
final class AgentChangeTracker {
    /** A property that changes more often than this without a use is treated as a clock or a gauge, and ignored. */
    private static final int MAX_UNPROMPTED = 10;

    private final Belief belief;
    private final Body body;
    private final Map<String, Integer> unprompted = new HashMap<>();
    private final Set<String> touched = new HashSet<>();
    private final Set<String> underfoot = new HashSet<>();
    private final Set<String> stoodOn = new HashSet<>();
    private final Set<String> portable = new LinkedHashSet<>();
    private final Set<String> taken = new HashSet<>();
    private final Set<String> paidFor = new LinkedHashSet<>();
    private Map<String, Object> state;
    private List<Entity> near = List.of();
    private int usesSeen;
    private int count;
    private int touches;
    private int usesAtLast;

    AgentChangeTracker(Belief belief, Body body) {
        this.belief = belief;
        this.body = body;
        state = read(belief.now());
    }

    private static Map<String, Object> read(Observation observation) {
        Map<String, Object> values = new HashMap<>();
        observation.self().properties().forEach((name, value) -> values.put("agent." + name, value));
        observation.world().forEach((name, value) -> values.put("world." + name, value));
        return values;
    }

    /** Processes the current observation, and returns the entities that have just been picked up. */
    List<Entity> update(List<String> uses) {
        String used = uses.size() > usesSeen ? uses.get(uses.size() - 1) : null;
        usesSeen = uses.size();
        List<Entity> picked = new ArrayList<>(near);
        picked.removeIf(
                entity -> (belief.knows(entity.id()) && !belief.isCarried(entity.id())) || !taken.add(entity.id()));
        if (compare(read(belief.now()), used) || !picked.isEmpty()) {
            count++;
            usesAtLast = usesSeen;
        }
        near = belief.now().entities().stream()
                .filter(entity -> entity.bounds().distanceTo(belief.position()) <= 2 * body.reach())
                .toList();
        near.stream().filter(this::isUnderfoot).forEach(entity -> underfoot.add(entity.id()));
        near.stream().filter(this::isPortable).forEach(entity -> portable.add(entity.id()));
        return picked;
    }

    private boolean compare(Map<String, Object> now, @Nullable String used) {
        Set<String> names = new HashSet<>(now.keySet());
        names.addAll(state.keySet());
        names.removeIf(name -> Objects.equals(now.get(name), state.get(name)) || isDrifting(name));
        names.removeIf(name -> name.equals("agent.health") && isLoss(state.get(name), now.get(name)));
        for (String name : names) {
            if (used == null) {
                unprompted.merge(name, 1, Integer::sum);
            } else if (name.startsWith("agent.") && isLoss(state.get(name), now.get(name))) {
                paidFor.add(used);
            }
        }
        state = now;
        return !names.isEmpty();
    }

    private boolean isDrifting(String name) {
        return unprompted.getOrDefault(name, 0) > MAX_UNPROMPTED;
    }

    private static boolean isLoss(@Nullable Object before, @Nullable Object after) {
        if (before instanceof Number had && after instanceof Number has) {
            return has.doubleValue() < had.doubleValue();
        }
        if (before instanceof Collection<?> had && after instanceof Collection<?> has) {
            return !has.containsAll(had) || has.size() < had.size();
        }
        if (before instanceof Map<?, ?> had && after instanceof Map<?, ?> has) {
            return had.entrySet().stream().anyMatch(entry -> isLoss(entry.getValue(), has.get(entry.getKey())));
        }
        if (before instanceof String had) {
            return !had.isEmpty() && (after == null || "".equals(after));
        }
        return before != null && !before.equals(false) && !before.equals(after);
    }

    private boolean isUnderfoot(Entity entity) {
        Vec3 feet = belief.position();
        return entity.position().flatDistanceTo(feet) <= body.radius()
                && Math.abs(entity.position().y() - feet.y()) < body.height();
    }

    /** Whether an entity is carried, or has moved although it is neither a door nor a character. */
    private boolean isPortable(Entity entity) {
        Entity before = belief.entityBefore(entity.id());
        return belief.isCarried(entity.id())
                || (entity.roles().equals(Set.of(Role.USABLE))
                        && before != null
                        && before.position().flatDistanceTo(entity.position()) > body.radius());
    }

    /** The entities that the agent has moved, and might put down elsewhere. */
    Set<String> portable() {
        return portable;
    }

    void noteTouch(Subgoal.Touch touch) {
        touches++;
        touched.add(touch.entity());
        if (touch.stay() > 0) {
            stoodOn.add(touch.entity());
        }
    }

    /** Whether the agent has tried to walk onto the entity, or has done so by chance. */
    boolean wasTouched(String id) {
        return touched.contains(id) || wasUnderfoot(id);
    }

    /** A number that grows with each touch. */
    int touches() {
        return touches + underfoot.size() + taken.size();
    }

    boolean wasUnderfoot(String id) {
        return underfoot.contains(id);
    }

    Set<String> stoodOn() {
        return stoodOn;
    }

    /** The agent's and the world's properties, without those that change by themselves. */
    Map<String, Object> steadyState() {
        Map<String, Object> steady = new HashMap<>(state);
        steady.keySet().removeIf(this::isDrifting);
        return steady;
    }

    /** How many changes there have been. */
    int count() {
        return count;
    }

    /** How many uses came before the latest change. */
    int usesAtLast() {
        return usesAtLast;
    }

    boolean wasTaken(String id) {
        return taken.contains(id);
    }

    int pickUps() {
        return taken.size();
    }

    /** The entities whose use took something from the agent, such as a key. */
    Set<String> paidFor() {
        return paidFor;
    }
}
