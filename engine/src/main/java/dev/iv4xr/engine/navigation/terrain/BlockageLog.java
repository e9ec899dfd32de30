package dev.iv4xr.engine.navigation.terrain;

import dev.iv4xr.engine.navigation.obstacle.ObstacleZone;
import dev.iv4xr.engine.world.Vec3;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What one goal has met that keeps it from its target. Once the trial is active, the goal's walks go on through fixtures
 * until each has stopped the agent, since a solid box in a report is no evidence that the way is shut.
 */
public final class BlockageLog {
    private final boolean trustsTarget;
    private final Map<ObstacleZone, Stop> stoppedBy = new LinkedHashMap<>();
    private boolean active;
    private @Nullable DeadEnd deadEnd;
    private long cycle = -1;

    /**
     * Where a walk found no route.
     *
     * @param target null if it was exploring
     * @param needsGround false if it only had to see the target
     * @param blockers the ids of the entities in the way
     * @param unknown the id of an entity that it needed and does not know
     * @param searched false if it did not so much as look for a route
     * @param othersGaveUp whether another way to move failed without evidence, so that the goal stays inconclusive
     */
    public record DeadEnd(
            @Nullable NavigationTarget target,
            boolean needsGround,
            List<String> blockers,
            @Nullable String unknown,
            boolean searched,
            boolean othersGaveUp) {}

    /** Where a fixture stopped the agent, and which way it was heading. */
    public record Stop(Vec3 feet, Vec3 heading) {}

    /** @param trustsTarget whether the spec vouches for a target that lies far from all ground */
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
        return zone.kind() == ObstacleZone.Kind.FIXTURE && !stoppedBy.containsKey(zone);
    }

    void noteStoppedBy(ObstacleZone zone, Stop stop) {
        stoppedBy.put(zone, stop);
    }

    public Map<ObstacleZone, Stop> stops() {
        return stoppedBy;
    }

    /** For each entity that has stopped the agent, where. */
    public Map<String, Vec3> stoppedBy() {
        Map<String, Vec3> places = new LinkedHashMap<>();
        stoppedBy.forEach((zone, stop) -> places.put(zone.entity(), stop.feet));
        return places;
    }

    /** The first of a cycle stands, as the first action of a tactic is what the others serve. */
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

    /** That of this cycle, if there is one. */
    public @Nullable DeadEnd take(long now) {
        DeadEnd met = cycle == now ? deadEnd : null;
        deadEnd = null;
        return met;
    }
}
