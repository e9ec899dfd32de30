package dev.iv4xr.engine.navigation.terrain;

import dev.iv4xr.engine.navigation.obstacle.ObstacleZone;
import dev.iv4xr.engine.world.Vec3;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Records what keeps one goal from its target. Once it is activated, the goal's walks head through obstacles until each
 * has actually stopped the agent, since being reported as solid is no evidence that it blocks the way.
 */
public final class BlockageLog {
    private final boolean trustsTarget;
    private final Map<ObstacleZone, Stop> stoppedBy = new LinkedHashMap<>();
    private boolean active;
    private @Nullable DeadEnd deadEnd;
    private long cycle = -1;

    /**
     * Describes a walk that found no route.
     *
     * @param target null if the agent was exploring
     * @param needsGround false if it only had to see the target
     * @param blockers the ids of the entities in the way
     * @param unknown the id of an entity that it needed and has not seen
     * @param searched false if it did not even look for a route
     * @param othersGaveUp whether another way to move failed without evidence, so that the goal stays inconclusive
     */
    public record DeadEnd(
            @Nullable NavigationTarget target,
            boolean needsGround,
            List<String> blockers,
            @Nullable String unknown,
            boolean searched,
            boolean othersGaveUp) {}

    /** Where an obstacle stopped the agent, and which way the agent was heading. */
    public record Stop(Vec3 feet, Vec3 heading) {}

    /** @param trustsTarget whether the spec confirms a target that lies far from all ground */
    public BlockageLog(boolean trustsTarget) {
        this.trustsTarget = trustsTarget;
    }

    public void activate() {
        active = true;
    }

    public boolean isActive() {
        return active;
    }

    boolean walksOffGround() {
        return active && trustsTarget;
    }

    boolean mayPass(ObstacleZone zone) {
        return zone.kind() == ObstacleZone.Kind.STATIC && !stoppedBy.containsKey(zone);
    }

    void noteStoppedBy(ObstacleZone zone, Stop stop) {
        stoppedBy.put(zone, stop);
    }

    public Map<ObstacleZone, Stop> stops() {
        return stoppedBy;
    }

    /** For each entity that has stopped the agent, the position at which it did. */
    public Map<String, Vec3> stoppedBy() {
        Map<String, Vec3> places = new LinkedHashMap<>();
        stoppedBy.forEach((zone, stop) -> places.put(zone.entity(), stop.feet));
        return places;
    }

    /** Keeps the first dead end of a cycle, as a tactic's first action is its main one. */
    public void note(DeadEnd met, long now) {
        DeadEnd first = cycle == now ? deadEnd : null;
        deadEnd = first == null
                ? met
                : first.searched
                        ? first
                        : new DeadEnd(
                                met.target,
                                met.needsGround,
                                met.blockers,
                                first.unknown,
                                met.searched,
                                met.othersGaveUp);
        cycle = now;
    }

    /** Removes and returns the dead end of this cycle, if there is one. */
    public @Nullable DeadEnd take(long now) {
        DeadEnd met = cycle == now ? deadEnd : null;
        deadEnd = null;
        return met;
    }
}
