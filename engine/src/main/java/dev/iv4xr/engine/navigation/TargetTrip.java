package dev.iv4xr.engine.navigation;

import dev.iv4xr.engine.world.Graph;
import dev.iv4xr.engine.world.Grid;
import dev.iv4xr.engine.world.Vec3;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Walks to a target that may move. To one a little off the layout, it goes straight from the nearest ground. */
final class TargetTrip implements Trip {
    private static final Stride NO_GROUND = new Stride.NoRoute(List.of());

    private final Terrain terrain;
    private final Supplier<Target> target;
    private final Journey<Way> journey;
    private Target planned;

    /** The ground nearest to a target that is off the layout. */
    private @Nullable Vec3 anchor;

    private boolean soughtAnchor;

    /** Null until the agent leaves the layout. */
    private @Nullable Headway lastLeg;

    private long lastCycle;

    TargetTrip(Terrain terrain, Supplier<Target> target) {
        this.terrain = terrain;
        this.target = target;
        planned = target.get();
        journey = new Journey<>(
                terrain,
                ignored -> terrain.toward(new Vicinity(terrain, goal())).find(ignored));
    }

    private Target goal() {
        return anchor == null ? planned : Target.point(anchor, terrain.body.precision());
    }

    @Override
    public Stride next() {
        Target now = target.get();
        boolean resumed = terrain.belief.cycle() - lastCycle > 1 && lastLeg != null;
        lastCycle = terrain.belief.cycle();
        if (resumed || now.point().distanceTo(planned.point()) > terrain.body.precision()) {
            planned = now;
            anchor = null;
            soughtAnchor = false;
            lastLeg = null;
            journey.replan();
        }
        if (lastLeg != null) {
            return offLayout(lastLeg);
        }
        Stride stride = journey.next();
        if (stride.equals(NO_GROUND) && !soughtAnchor) {
            soughtAnchor = true;
            anchor = anchor();
            if (anchor != null) {
                journey.replan();
                stride = journey.next();
            }
        }
        if (anchor != null && stride instanceof Stride.Arrived) {
            lastLeg = new Headway(terrain.belief, terrain.body);
            return offLayout(lastLeg);
        }
        return stride;
    }

    private @Nullable Vec3 anchor() {
        if (new Vicinity(terrain, planned).hasGround()) {
            return null;
        }

        boolean far = terrain.trial != null && terrain.trial.walksOffGround();
        return terrain.sampler()
                .nearest(planned.point(), far ? Double.POSITIVE_INFINITY : planned.within() + margin(terrain));
    }

    /** A graph leaves out most of the floor; beyond a mesh or a cell there is soon a wall or a drop. */
    static double margin(Terrain terrain) {
        return terrain.layout instanceof Graph
                ? 8 * terrain.body.radius()
                : terrain.squares().size() / (terrain.layout instanceof Grid ? 2 : 1);
    }

    private Stride offLayout(Headway headway) {
        if (new Vicinity(terrain, planned).holdsAgent()) {
            headway.restart();
            return Stride.ARRIVED;
        }
        Vec3 feet = terrain.belief.position();
        headway.note(feet.flatDistanceTo(planned.point()));
        // A higher aim would make the agent jump.
        return headway.isStalled()
                ? NO_GROUND
                : new Stride.Move(
                        new Vec3(planned.point().x(), feet.y(), planned.point().z()));
    }
}
