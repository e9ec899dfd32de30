package dev.iv4xr.engine.oracle;

import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.engine.episode.AgentWatcher;
import dev.iv4xr.engine.navigation.GroundMap;
import dev.iv4xr.engine.navigation.terrain.MovingPlatforms;
import dev.iv4xr.engine.world.Grid;
import dev.iv4xr.engine.world.Phase;
import dev.iv4xr.engine.world.Vec3;

/**
 * Detects an agent that falls out of the world: it is well below all known ground, and is dead, still falling, or has
 * gone through the floor.
 */
public final class FallOracle implements AgentWatcher {
    /** In game seconds. A drop onto ground that has not been seen yet takes less than this. */
    private static final double LONGEST_DROP = 3;

    /** In body heights. */
    private static final double WELL_BELOW = 2;

    private final AgentOracle watch;
    private Vec3 from;
    private double since;
    private double lowest = Double.NaN;
    private double lastDrop;
    private boolean reported;
    private boolean throughFloor;

    public FallOracle(AgentOracle watch) {
        this.watch = watch;
        from = watch.belief().position();
    }

    @Override
    public void after(Command command, Outcome outcome) {
        Belief belief = watch.belief();
        Vec3 feet = belief.position();
        boolean sinking = feet.y() < belief.positionBefore().y();
        GroundMap groundMap = watch.scope().groundMap();
        double drop = belief.positionBefore().y() - feet.y();
        // A fall accelerates gradually, whereas a teleport is sudden.
        boolean teleported = belief.now().alive() && groundMap.wasTeleported() && drop > 4 * lastDrop;
        lastDrop = drop;
        boolean begins = sinking && from.equals(belief.positionBefore());
        boolean supported = belief.hasJustArrived() || teleported || (sinking && isHeldUp());
        if (begins) {
            throughFloor = !isOnCells()
                    && !groundMap.wasTeleported()
                    && groundMap.hasSupportAt(new Vec3(feet.x(), from.y(), feet.z()));
        }

        // A pit that respawns the player is part of many games; a floor that lets the player through is not.
        if (!supported && (hasLost() || throughFloor || watch.time() - since >= LONGEST_DROP)) {
            judge();
        }
        if (!sinking || supported) {
            from = feet;
            since = watch.time();
            lowest = Double.NaN;
            reported = false;
        }
    }

    /** A test may end in mid-fall. Below a mesh or a graph, no unseen ground is left to land on. */
    @Override
    public void end(boolean completed) {
        if (!isOnCells() && watch.scope().groundMap().hasLayout()) {
            judge();
        }
    }

    /** Whether the agent is flying, riding a lift or on a ladder. */
    private boolean isHeldUp() {
        Belief belief = watch.belief();
        return belief.now().cells().flying()
                || MovingPlatforms.carriesAgent(belief, watch.body())
                || (isOnCells() && watch.scope().groundMap().hasSupportAt(belief.position()));
    }

    private boolean hasLost() {
        return !watch.belief().now().alive() || watch.belief().now().phase() == Phase.LOST;
    }

    private boolean isOnCells() {
        return watch.scope().agent().arena().layout() instanceof Grid;
    }

    private void judge() {
        Vec3 feet = watch.belief().position();
        double depth = from.y() - feet.y();
        // With no layout, a way down that is no faster than a walk may be a slope or a lift.
        boolean fast = watch.scope().groundMap().hasLayout()
                || depth > watch.body().speed() * (watch.time() - since) + from.flatDistanceTo(feet);
        if (!reported && fast && depth > WELL_BELOW * watch.body().height() && isBelowAllGround(feet)) {
            reported = true;
            Vec3 hole = new Vec3(feet.x(), from.y(), feet.z());
            watch.reportAndEndPlay("", hole, "the agent fell out of the world at " + hole);
        }
    }

    private boolean isBelowAllGround(Vec3 feet) {
        if (Double.isNaN(lowest) || !watch.belief().now().cells().kinds().isEmpty()) {
            lowest = watch.scope().groundMap().knownGround().vertices().stream()
                    .mapToDouble(Vec3::y)
                    .reduce(from.y(), Math::min);
        }
        return feet.y() < lowest - WELL_BELOW * watch.body().height();
    }
}
