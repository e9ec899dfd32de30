package dev.iv4xr.engine.oracle;

import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.engine.episode.Watcher;
import dev.iv4xr.engine.navigation.Navigator;
import dev.iv4xr.engine.navigation.Platforms;
import dev.iv4xr.engine.world.Grid;
import dev.iv4xr.engine.world.Phase;
import dev.iv4xr.engine.world.Vec3;

/**
 * Notices an agent that drops out of the world: it is well below all ground that it knows of, and dead, still falling, or
 * has gone through the floor.
 */
public final class Fall implements Watcher {
    /** Game seconds. A drop onto ground that is not yet seen is over sooner. */
    private static final double LONGEST_DROP = 3;

    /** In body heights. */
    private static final double WELL_BELOW = 2;

    private final Witness witness;
    private Vec3 from;
    private double since;
    private double lowest = Double.NaN;
    private double lastDrop;
    private boolean told;
    private boolean throughFloor;

    public Fall(Witness witness) {
        this.witness = witness;
        from = witness.belief().position();
    }

    @Override
    public void after(Command command, Outcome outcome) {
        Belief belief = witness.belief();
        Vec3 feet = belief.position();
        boolean sinking = feet.y() < belief.before().self().position().y();
        Navigator navigator = witness.scope().agent().navigator();
        double drop = belief.before().self().position().y() - feet.y();
        // A fall gathers speed, and a teleport comes out of the blue.
        boolean teleported = belief.now().alive() && navigator.wasMoved() && drop > 4 * lastDrop;
        lastDrop = drop;
        boolean begins = sinking && from.equals(belief.before().self().position());
        boolean supported = belief.hasJustArrived() || teleported || (sinking && isHeldUp());
        if (begins) {
            throughFloor = !isOnCells()
                    && !navigator.wasMoved()
                    && navigator.hasSupportAt(new Vec3(feet.x(), from.y(), feet.z()));
        }

        // A pit that puts the player back is part of many games; a floor that lets it through is not.
        if (!supported && (hasLost() || throughFloor || witness.time() - since >= LONGEST_DROP)) {
            judge();
        }
        if (!sinking || supported) {
            from = feet;
            since = witness.time();
            lowest = Double.NaN;
            told = false;
        }
    }

    /** A test may end in mid-fall. Below a mesh or a graph, no unseen ground is left to land on. */
    @Override
    public void end(boolean whole) {
        if (!isOnCells() && witness.scope().agent().navigator().canWalk()) {
            judge();
        }
    }

    /** By wings, a lift or a ladder. */
    private boolean isHeldUp() {
        Belief belief = witness.belief();
        return belief.now().cells().flying()
                || Platforms.carriesAgent(belief, witness.body())
                || (isOnCells() && witness.scope().agent().navigator().hasSupportAt(belief.position()));
    }

    private boolean hasLost() {
        return !witness.belief().now().alive() || witness.belief().now().phase() == Phase.LOST;
    }

    private boolean isOnCells() {
        return witness.scope().agent().arena().layout() instanceof Grid;
    }

    private void judge() {
        Vec3 feet = witness.belief().position();
        double depth = from.y() - feet.y();
        // With no layout, a way down that is no faster than a walk may be a slope or a lift.
        boolean fast = witness.scope().agent().navigator().canWalk()
                || depth > witness.body().speed() * (witness.time() - since) + from.flatDistanceTo(feet);
        if (!told && fast && depth > WELL_BELOW * witness.body().height() && isBelowAllGround(feet)) {
            told = true;
            Vec3 hole = new Vec3(feet.x(), from.y(), feet.z());
            witness.reportDerailed("", hole, "the agent fell out of the world at " + hole);
        }
    }

    private boolean isBelowAllGround(Vec3 feet) {
        if (Double.isNaN(lowest) || !witness.belief().now().cells().kinds().isEmpty()) {
            lowest = witness.scope().agent().navigator().chart().vertices().stream()
                    .mapToDouble(Vec3::y)
                    .reduce(from.y(), Math::min);
        }
        return feet.y() < lowest - WELL_BELOW * witness.body().height();
    }
}
