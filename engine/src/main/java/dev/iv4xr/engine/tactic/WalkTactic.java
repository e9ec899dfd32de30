package dev.iv4xr.engine.tactic;

import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.goal.GoalStatus;
import dev.iv4xr.engine.navigation.Walk;
import dev.iv4xr.engine.navigation.WalkStep;
import dev.iv4xr.engine.world.Numbers;
import dev.iv4xr.engine.world.Observation;
import dev.iv4xr.engine.world.Phase;
import dev.iv4xr.engine.world.Vec3;
import java.util.function.Function;

/** Turns the strides of a trip into choices. */
final class WalkTactic {
    /** Game seconds to wait for a body outside a loading screen, as for a respawn. */
    private static final double RESPAWN = 10;

    private final GoalScope scope;
    private final Walk trip;
    private final String action;
    private long stalledAt = -2;
    private double bodilessSince = Double.NaN;

    WalkTactic(GoalScope scope, Walk trip, String action) {
        this.scope = scope;
        this.trip = trip;
        this.action = action;
    }

    /** @param noRoute what to offer when there is no way, given what blocks it */
    TacticChoice choose(CycleState cycleState, Function<WalkStep.NoRoute, TacticChoice> noRoute) {
        Observation now = scope.belief().now();
        if (!now.isInScene()) {
            bodilessSince = Double.isNaN(bodilessSince) ? now.time() : bodilessSince;
            return now.time() - bodilessSince < RESPAWN
                    ? new TacticChoice.Act(GoalStatus.Acting.of(Command.IDLE, scope, action))
                    : notInPlay();
        }
        bodilessSince = Double.NaN;
        if (!scope.agent().navigator().canWalk()) {
            cycleState.obstructed(
                    Failure.Kind.STUCK, () -> "the agent cannot walk, as the game reports no mesh, graph or cells");
            return TacticChoice.None.DISABLED;
        }
        WalkStep step = scope.agent().navigator().next(trip, scope.blockages());
        if (step instanceof WalkStep.Move move) {
            return new TacticChoice.Act(GoalStatus.Acting.of(new Command.Move(move.to()), scope, action));
        }
        if (step instanceof WalkStep.Stalled stalled) {

            long cycle = scope.belief().cycle();
            boolean again = cycle == stalledAt + 1;
            stalledAt = cycle;
            if (!again) {
                // An unstuck earlier in the tactic has had its turn in this cycle, so it gets one more.
                return new TacticChoice.Act(GoalStatus.Acting.of(Command.IDLE, scope, action));
            }
            if (scope.belief().isGameOver() || now.phase() == Phase.MENU) {
                return notInPlay();
            }
            scope.agent().navigator().noteWalkGivenUp();
            cycleState.obstructed(Failure.Kind.STUCK, () -> stuck(stalled.destination()));
            return TacticChoice.None.DISABLED;
        }
        return step instanceof WalkStep.NoRoute none ? noRoute.apply(none) : TacticChoice.None.FINISHED;
    }

    private String stuck(Vec3 destination) {
        Vec3 feet = scope.belief().position();
        if (!scope.agent().navigator().isOnGround()) {
            return "stuck at " + feet + ", which is off the ground that the game describes";
        }
        return feet.flatDistanceTo(destination) > scope.agent().body().radius()
                ? "stuck at " + feet + " on the way to " + destination
                : "stuck at " + feet + ", " + Numbers.text(feet.distanceTo(destination)) + " from the end of its route";
    }

    private TacticChoice notInPlay() {
        return new TacticChoice.GiveUp(scope.failure(
                Failure.Kind.INCONCLUSIVE,
                "the agent cannot walk, as the game is " + (scope.belief().isGameOver() ? "over" : "in a menu")
                        + "; go on to the next round first"));
    }

    /** A clause to append that names what is in the way; empty if nothing is. */
    static String blockedBy(WalkStep.NoRoute none) {
        return none.blockers().isEmpty() ? "" : "; the way is blocked by " + String.join(", ", none.blockers());
    }
}
