package dev.iv4xr.engine.oracle;

import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.world.Vec3;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Follows the floor under one agent: reports where it walks on level ground, and notes where it drops below that. */
final class FloorTracker {
    /** In body heights. */
    private static final double LEVEL = 0.001;

    private final AgentOracle watch;
    private double floor;
    private @Nullable Vec3 opening;

    FloorTracker(AgentOracle watch) {
        this.watch = watch;
        floor = watch.belief().position().y();
    }

    /** @param drop how far the agent has sunk in this cycle */
    void note(double drop, boolean hasArrived) {
        Belief belief = watch.belief();
        Vec3 feet = belief.position();
        boolean isLevel = Math.abs(drop) < LEVEL * watch.body().height();
        if (isLevel
                && !hasArrived
                && !feet.equals(belief.positionBefore())
                && !watch.scope().groundMap().wasTeleported()) {
            watch.context().walked(belief.now().scene(), belief.positionBefore(), feet);
        }
        if (isLevel || hasArrived) {
            floor = feet.y();
            opening = null;
        } else if (drop < 0) {
            floor = Math.min(floor, feet.y());
            opening = null;
        } else if (opening == null && feet.y() < floor) {
            opening = new Vec3(feet.x(), floor, feet.z());
        }
    }

    /** Where it first was below the floor that it last walked on. A fall may drift far from there. */
    Optional<Vec3> opening() {
        return Optional.ofNullable(opening);
    }
}
