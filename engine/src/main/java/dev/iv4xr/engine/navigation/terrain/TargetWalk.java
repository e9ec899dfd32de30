package dev.iv4xr.engine.navigation.terrain;

import dev.iv4xr.engine.world.Graph;
import dev.iv4xr.engine.world.Grid;
import dev.iv4xr.engine.world.Vec3;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Walks to a target that may move. If the target is a little off the layout, it walks straight from the nearest ground.
 */
public final class TargetWalk implements Walk {
    private static final WalkStep NO_GROUND = new WalkStep.NoRoute(List.of());

    private final Terrain terrain;
    private final Supplier<NavigationTarget> target;
    private final RouteFollower<Route> follower;
    private NavigationTarget planned;

    /** The ground nearest to a target that is off the layout. */
    private @Nullable Vec3 anchor;

    private boolean soughtAnchor;

    /** Null until the agent leaves the layout. */
    private @Nullable ProgressMonitor lastLeg;

    private long lastCycle;

    public TargetWalk(Terrain terrain, Supplier<NavigationTarget> target) {
        this.terrain = terrain;
        this.target = target;
        planned = target.get();
        follower = new RouteFollower<>(
                terrain,
                ignored -> terrain.toward(new TargetArea(terrain, goal())).find(ignored));
    }

    private NavigationTarget goal() {
        return anchor == null ? planned : NavigationTarget.point(anchor, terrain.body.precision());
    }

    @Override
    public WalkStep next() {
        NavigationTarget now = target.get();
        boolean resumed = terrain.belief.cycle() - lastCycle > 1 && lastLeg != null;
        lastCycle = terrain.belief.cycle();
        if (resumed || now.point().distanceTo(planned.point()) > terrain.body.precision()) {
            planned = now;
            anchor = null;
            soughtAnchor = false;
            lastLeg = null;
            follower.replan();
        }
        if (lastLeg != null) {
            return offLayout(lastLeg);
        }
        WalkStep step = follower.next();
        if (step.equals(NO_GROUND) && !soughtAnchor) {
            soughtAnchor = true;
            anchor = anchor();
            if (anchor != null) {
                follower.replan();
                step = follower.next();
            }
        }
        if (anchor != null && step instanceof WalkStep.Arrived) {
            lastLeg = new ProgressMonitor(terrain.belief, terrain.body);
            return offLayout(lastLeg);
        }
        return step;
    }

    private @Nullable Vec3 anchor() {
        if (new TargetArea(terrain, planned).hasGround()) {
            return null;
        }

        boolean far = terrain.blockages != null && terrain.blockages.walksOffGround();
        return terrain.sampler()
                .nearest(planned.point(), far ? Double.POSITIVE_INFINITY : planned.within() + margin(terrain));
    }

    /**
     * How far off the layout a target may be. A graph omits most of the floor; a mesh or a grid ends at a wall or a
     * drop.
     */
    public static double margin(Terrain terrain) {
        return terrain.layout instanceof Graph
                ? 8 * terrain.body.radius()
                : terrain.squares().size() / (terrain.layout instanceof Grid ? 2 : 1);
    }

    private WalkStep offLayout(ProgressMonitor progress) {
        if (new TargetArea(terrain, planned).holdsAgent()) {
            progress.restart();
            return WalkStep.ARRIVED;
        }
        Vec3 feet = terrain.belief.position();
        progress.note(feet.flatDistanceTo(planned.point()));
        // Aiming above the feet would make the agent jump.
        return progress.isStalled()
                ? NO_GROUND
                : new WalkStep.Move(
                        new Vec3(planned.point().x(), feet.y(), planned.point().z()));
    }
}
