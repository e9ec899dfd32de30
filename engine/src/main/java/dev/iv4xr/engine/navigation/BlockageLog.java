package dev.iv4xr.engine.navigation;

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
    private final Map<ObstacleZone, Stop> held = new LinkedHashMap<>();
    private boolean active;
    private @Nullable Impasse impasse;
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
    public record Impasse(
            @Nullable NavigationTarget target,
            boolean needsGround,
            List<String> blockers,
            @Nullable String unknown,
            boolean searched,
            boolean othersGaveUp) {}

    /** Where a fixture stopped the agent, and which way it was heading. */
    record Stop(Vec3 feet, Vec3 heading) {}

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
        return zone.kind() == ObstacleZone.Kind.FIXTURE && !held.containsKey(zone);
    }

    void noteHeld(ObstacleZone zone, Stop stop) {
        held.put(zone, stop);
    }

    Map<ObstacleZone, Stop> stops() {
        return held;
    }

    /** For each entity that has stopped the agent, where. */
    public Map<String, Vec3> held() {
        Map<String, Vec3> places = new LinkedHashMap<>();
        held.forEach((zone, stop) -> places.put(zone.entity(), stop.feet));
        return places;
    }

    /** The first of a cycle stands, as the first action of a tactic is what the others serve. */
    public void note(Impasse met, long now) {
        Impasse first = cycle == now ? impasse : null;
        impasse = first == null
                ? met
                : first.searched
                        ? first
                        : new Impasse(
                                met.target,
                                met.needsGround,
                                met.blockers,
                                first.unknown,
                                met.searched,
                                met.othersGaveUp);
        cycle = now;
    }

    /** That of this cycle, if there is one. */
    public @Nullable Impasse take(long now) {
        Impasse met = cycle == now ? impasse : null;
        impasse = null;
        return met;
    }
}
