package dev.iv4xr.engine.tactic;

import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.agent.ExpressionResult;
import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.agent.Selector;
import dev.iv4xr.engine.connector.Capability;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.goal.AfterLoading;
import dev.iv4xr.engine.goal.FailOnDeath;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.goal.GoalAttempt;
import dev.iv4xr.engine.goal.GoalStatus;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A goal that runs a tactic until a condition holds. Each cycle it tests the condition and then does one enabled
 * action, or waits if none is enabled. It fails only if an action gives up or the agent is stuck.
 */
public record Achieve(Condition until, Tactic tactic) implements Goal {

    /** The condition under which the goal has succeeded. */
    @FunctionalInterface
    public interface Condition {
        boolean holds(GoalScope scope);

        /** Why it does not hold yet; may be empty. */
        default String whyNot(GoalScope scope) {
            return "";
        }

        static Condition of(Expression expression) {
            return new Condition() {
                @Override
                public boolean holds(GoalScope scope) {
                    return FailOnDeath.awaited(expression, scope);
                }

                @Override
                public String whyNot(GoalScope scope) {
                    String seen = expression.read(scope) instanceof ExpressionResult.Unseen unseen
                            ? unseen.describe(scope.belief())
                            : String.join(", ", expression.explain(scope));
                    return "`" + expression.text() + "` is still false" + (seen.isEmpty() ? "" : ": " + seen)
                            + (expression.readsScreen() && scope.agent().offer().has(Capability.UI)
                                    ? "; " + Selector.describeWidgets(scope.belief())
                                    : "");
                }
            };
        }
    }

    @Override
    public GoalAttempt start(GoalScope scope) {
        scope.groundMap().forgetGuesses();
        return new AchieveAttempt(scope);
    }

    private final class AchieveAttempt implements GoalAttempt {
        private final GoalScope scope;
        private @Nullable ActiveTactic active;
        private @Nullable GoalAttempt subgoal;

        AchieveAttempt(GoalScope scope) {
            this.scope = scope;
        }

        @Override
        public GoalStatus tick() {
            if (subgoal != null) {
                GoalStatus status = subgoal.tick();
                if (!(status instanceof GoalStatus.Succeeded)) {
                    return status;
                }
                subgoal = null;
            }
            if (until.holds(scope)) {
                return GoalStatus.SUCCEEDED;
            }
            FailOnDeath.requireAlive(scope);
            if (scope.belief().isLoading()) {
                return AfterLoading.waiting(scope);
            }
            if (active == null) {
                active = tactic.start(scope);
            }
            CycleState cycleState = new CycleState();
            TacticChoice choice = active.choose(cycleState);
            subgoal = cycleState.subgoal();
            if (choice instanceof TacticChoice.Act act) {
                return subgoal != null ? act.acting() : act.acting().withPendingReason(() -> until.whyNot(scope));
            }
            // A subgoal that took no time may have reached the goal on the way.
            if (until.holds(scope)) {
                return GoalStatus.SUCCEEDED;
            }
            return choice instanceof TacticChoice.GiveUp giveUp
                    ? fail(giveUp.failure())
                    : waitOrFail(cycleState.obstruction());
        }

        private GoalStatus waitOrFail(CycleState.@Nullable Obstruction obstruction) {
            if (obstruction != null && obstruction.kind() == Failure.Kind.STUCK) {
                return fail(
                        scope.failure(Failure.Kind.STUCK, obstruction.message().get()));
            }
            return GoalStatus.Acting.idle(scope)
                    .withPendingReason(() -> joined(
                            "no action is enabled",
                            obstruction == null ? "" : obstruction.message().get(),
                            until.whyNot(scope)));
        }

        private GoalStatus fail(Failure failure) {
            if (failure.kind() == Failure.Kind.UNREACHABLE && scope.blockages() == null) {
                // A retry should look at the obstacles again, as they may have changed by then.
                scope.groundMap().markUnseenStale();
            }
            return new GoalStatus.Failed(
                    failure.reworded(failure.kind(), joined(failure.message(), until.whyNot(scope))));
        }
    }

    private static String joined(String... parts) {
        return Stream.of(parts).filter(part -> !part.isEmpty()).collect(Collectors.joining("; "));
    }
}
