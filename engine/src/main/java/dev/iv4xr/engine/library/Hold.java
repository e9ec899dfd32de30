package dev.iv4xr.engine.library;

import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.agent.Operand;
import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.goal.AfterLoading;
import dev.iv4xr.engine.goal.FailOnDeath;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.goal.GoalAttempt;
import dev.iv4xr.engine.goal.GoalStatus;
import dev.iv4xr.engine.goal.Pause;
import dev.iv4xr.engine.goal.Sequence;
import dev.iv4xr.engine.steering.ShortPress;
import dev.iv4xr.engine.tactic.Achieve;
import dev.iv4xr.engine.world.Numbers;
import dev.iv4xr.engine.world.Phase;
import java.util.Collections;
import java.util.Map;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Holds controls for a time, or until a condition holds. With both, it fails if the time is up first.
 *
 * @param seconds of game time
 */
public record Hold(
        Map<String, Double> controls,
        @Nullable Double seconds,
        @Nullable Expression until) implements Goal {
    /** Absorbs the rounding in a game's clock. */
    public static final double SLACK = 1e-4;

    /** Holds controls for one cycle and lets go of them, since many games react only then. */
    public static Goal press(Map<String, Double> controls) {
        return scope -> {
            Goal letGo = new Pause(Operand.of(1L));
            return Sequence.of(
                            isHeld(controls, scope) ? letGo : Goal.SUCCEED,
                            new Hold(controls, 2 * SLACK, null).inWholeCycles(),
                            letGo)
                    .start(scope);
        };
    }

    /** Whether the last cycle held any of them, so that holding them now would be no new press. */
    public static boolean isHeld(Map<String, Double> controls, GoalScope scope) {
        return scope.agent().lastCommand() instanceof Command.Input last
                && !Collections.disjoint(last.hold().keySet(), controls.keySet());
    }

    private Goal inWholeCycles() {
        return scope -> start(scope, 1);
    }

    @Override
    public GoalAttempt start(GoalScope scope) {
        return start(scope, scope.agent().offer().ticks());
    }

    private GoalAttempt start(GoalScope scope, int ticks) {
        Belief belief = scope.belief();
        String action = "press " + String.join("+", new TreeSet<>(controls.keySet()));
        return new GoalAttempt() {
            private double began = Double.NaN;

            @Override
            public GoalStatus tick() {
                boolean hasBegun = !Double.isNaN(began);
                if (!hasBegun && belief.now().phase() == Phase.LOADING) {
                    return AfterLoading.waiting(scope);
                }
                if (until == null
                        ? hasBegun && scope.agent().endings().hasExited()
                        : FailOnDeath.awaited(until, scope)) {
                    return GoalStatus.SUCCEEDED;
                }
                FailOnDeath.requireAlive(scope);
                began = hasBegun ? began : belief.time();
                double left = seconds == null ? Double.POSITIVE_INFINITY : began + seconds - belief.time();
                if (hasBegun && left < SLACK) {
                    return until == null
                            ? GoalStatus.SUCCEEDED
                            : new GoalStatus.Failed(scope.failure(
                                    Failure.Kind.GOAL,
                                    "after " + Numbers.text(belief.time() - began) + " s, " + whyNot(scope)));
                }
                double share = belief.cycle() == 0 ? 1 : left / belief.cycleSeconds();
                int held = ShortPress.ticks(share, ticks);
                return GoalStatus.Acting.of(new Command.Input(controls, held, null), scope, action)
                        .withPendingReason(() -> whyNot(scope));
            }
        };
    }

    private String whyNot(GoalScope scope) {
        return until == null ? "" : Achieve.Condition.of(until).whyNot(scope);
    }
}
