package dev.iv4xr.engine.library;

import dev.iv4xr.engine.agent.AgentExtension;
import dev.iv4xr.engine.agent.Endings;
import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.agent.TestHaltException;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.goal.GoalAttempt;
import dev.iv4xr.engine.goal.GoalStatus;
import dev.iv4xr.engine.world.Numbers;
import java.util.OptionalInt;

/**
 * Waits for the game to end by itself with an exit code. The step before it may have been cut short by that.
 *
 * @param patience in game seconds
 */
public record ExpectExit(int code, double patience) implements Goal {
    /** A test with this goal needs this extension, or an exit is a crash before the goal can see it. */
    public record Permission() implements AgentExtension.Factory {
        @Override
        public AgentExtension attach(GoalScope root) {
            root.agent().endings().allowExit();
            return () -> {};
        }
    }

    @Override
    public GoalAttempt start(GoalScope scope) {
        Endings endings = scope.agent().endings();
        double end = scope.belief().time() + patience;
        return () -> {
            Integer actual = endings.exitCode();
            if (actual != null && actual != code) {
                throw new TestHaltException(
                        scope.failure(Failure.Kind.CRASH, "the game exited with code " + actual + ", not " + code)
                                .withExitCode(OptionalInt.of(actual)));
            }
            if (actual != null) {
                endings.acceptExit();
                scope.log().checkPassed(scope.frame().label());
                return GoalStatus.SUCCEEDED;
            }
            endings.acceptDeath();
            return scope.belief().time() < end
                    ? GoalStatus.Acting.idle(scope).withPendingReason(() -> "the game is still running")
                    : new GoalStatus.Failed(scope.failure(
                            Failure.Kind.GOAL, "the game is still running after " + Numbers.text(patience) + " s"));
        };
    }
}
