package dev.iv4xr.engine.oracle;

import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.engine.episode.AgentWatcher;
import dev.iv4xr.engine.library.Push;
import dev.iv4xr.engine.navigation.GroundMap;
import dev.iv4xr.engine.navigation.terrain.MovingPlatforms;
import dev.iv4xr.engine.world.Grid;
import dev.iv4xr.engine.world.Phase;
import dev.iv4xr.engine.world.Vec3;
import java.util.HashSet;
import java.util.Set;

/**
 * Detects an agent that falls out of the world: it is well below all known ground, and is dead, still falling, or has
 * gone through the floor.
 */
public final class FallOracle implements AgentWatcher {
    /** In game seconds. A drop onto ground that has not been seen yet takes less than this. */
    private static final double LONGEST_DROP = 3;

    /** The same for a player who jumps, and may drop down a long shaft or on to a distant plane that respawns them. */
    private static final double LONGEST_JUMP = 8;

    /** In body heights. */
    private static final double WELL_BELOW = 2;

    private final AgentOracle watch;
    private final FloorTracker floor;
    private Vec3 from;
    /** Where a player has dropped out of sight. They may steer on from there. */
    private Vec3 edge = Vec3.ZERO;

    private double since;
    private double lowest = Double.NaN;
    private double lastDrop;
    private boolean reported;
    private boolean throughFloor;
    private boolean wasPushedOff;
    private double inputAt = Double.NEGATIVE_INFINITY;

    /** The controls that have been held all the way down. They may be what takes the agent there. */
    private final Set<String> held = new HashSet<>();

    public FallOracle(AgentOracle watch) {
        this.watch = watch;
        from = watch.belief().position();
        floor = new FloorTracker(watch);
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
        boolean hasArrived = belief.hasJustArrived() || teleported;
        boolean supported = hasArrived || (sinking && isHeldUp());
        if (begins) {
            wasPushedOff = !isOnCells() && Push.wasUnderway(watch.scope().agent());
            throughFloor = !isOnCells()
                    && !groundMap.wasTeleported()
                    && groundMap.hasSupportAt(new Vec3(feet.x(), from.y(), feet.z()));
        }

        noteInput(command, begins);
        floor.note(drop, hasArrived);
        // A pit that respawns the player is part of many games; a floor that lets the player through is not.
        if (!supported && (throughFloor || isEndless())) {
            judge();
        }
        if (!sinking || supported) {
            from = feet;
            since = watch.time();
            lowest = Double.NaN;
            reported = false;
        }
    }

    private void noteInput(Command command, boolean begins) {
        Set<String> now = command instanceof Command.Input input ? input.hold().keySet() : Set.of();
        inputAt = now.isEmpty() ? inputAt : watch.time();
        if (begins) {
            held.addAll(now);
            edge = from;
        }
        held.retainAll(now);
        Vec3 feet = watch.belief().position();
        if (isPlayedByInput() && from.y() - feet.y() < watch.body().height()) {
            edge = feet;
            // A jump may begin to sink over the floor, and go on past its edge.
            throughFloor &= watch.scope().groundMap().hasSupportAt(new Vec3(feet.x(), from.y(), feet.z()));
        }
    }

    /** Whether the agent may have jumped or run off an edge by itself, which one that keeps to a layout never does. */
    private boolean isPlayedByInput() {
        return !watch.scope().agent().offer().obeysMove() || inputAt > since - LONGEST_DROP;
    }

    /** For a player, and at an edge that the agent has pushed against, a pit that kills is part of the game. One that does nothing is not. */
    private boolean isEndless() {
        return isPlayedByInput()
                ? !hasLost() && held.isEmpty() && !watch.belief().isOutOfPlay() && watch.time() - since >= LONGEST_JUMP
                : hasLost() ? !wasPushedOff : watch.time() - since >= LONGEST_DROP;
    }

    /** A test may end in mid-fall. Below a mesh or a graph, no unseen ground is left to land on. */
    @Override
    public void end(boolean completed) {
        if (!isOnCells()
                && watch.scope().groundMap().hasLayout()
                && (throughFloor || !(isPlayedByInput() || (wasPushedOff && hasLost())))) {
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
            Vec3 below = isPlayedByInput() ? edge : feet;
            Vec3 hole = new Vec3(below.x(), from.y(), below.z());
            watch.reportFall(
                    hole,
                    floor.opening().orElse(hole),
                    "the agent fell out of the world at " + watch.scope().show(hole));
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
