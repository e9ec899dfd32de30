package dev.iv4xr.engine.tactic;

import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.agent.Reading;
import dev.iv4xr.engine.agent.Scope;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.goal.AfterLoading;
import dev.iv4xr.engine.goal.Attempt;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.goal.Mortal;
import dev.iv4xr.engine.goal.Status;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A goal and the tactic for it. Each cycle it tests the goal and then does one enabled action, or with none enabled,
 * waits. It fails only if an action gives up or the agent is stuck.
 */
public record Achieve(Condition until, Tactic tactic) implements Goal {

    /** When the goal is reached. */
    @FunctionalInterface
    public interface Condition {
        boolean holds(Scope scope);

        /** Why it does not hold yet; may be empty. */
        default String lack(Scope scope) {
            return "";
        }

        static Condition of(Expression expression) {
            return new Condition() {
                @Override
                public boolean holds(Scope scope) {
                    return expression.allows(scope);
                }

                @Override
                public String lack(Scope scope) {
                    String seen = expression.read(scope) instanceof Reading.Unseen unseen
                            ? unseen.describe(scope.belief())
                            : String.join(", ", expression.explain(scope));
                    return "`" + expression.text() + "` is still false" + (seen.isEmpty() ? "" : ": " + seen);
                }
            };
        }
    }

    @Override
    public Attempt start(Scope scope) {
        scope.agent().navigator().forgetGuesses();
        return new Pursuit(scope);
    }

    private final class Pursuit implements Attempt {
        private final Scope scope;
        private @Nullable Chooser chooser;
        private @Nullable Attempt subgoal;

        Pursuit(Scope scope) {
            this.scope = scope;
        }

        @Override
        public Status tick() {
            if (subgoal != null) {
                Status status = subgoal.tick();
                if (!(status instanceof Status.Succeeded)) {
                    return status;
                }
                subgoal = null;
            }
            if (until.holds(scope)) {
                return Status.SUCCEEDED;
            }
            Mortal.requireAlive(scope);
            if (scope.belief().isLoading()) {
                return AfterLoading.waiting(scope);
            }
            if (chooser == null) {
                chooser = tactic.start(scope);
            }
            Turn turn = new Turn();
            Choice choice = chooser.choose(turn);
            subgoal = turn.subgoal();
            if (choice instanceof Choice.Act act) {
                return subgoal != null ? act.acting() : act.acting().hinderedBy(() -> until.lack(scope));
            }
            // A subgoal that took no time may have reached the goal on the way.
            if (until.holds(scope)) {
                return Status.SUCCEEDED;
            }
            return choice instanceof Choice.GiveUp giveUp ? fail(giveUp.failure()) : waitOrFail(turn.obstruction());
        }

        private Status waitOrFail(Turn.@Nullable Obstruction obstruction) {
            if (obstruction != null && obstruction.kind() == Failure.Kind.STUCK) {
                return fail(
                        scope.failure(Failure.Kind.STUCK, obstruction.message().get()));
            }
            return Status.Acting.idle(scope)
                    .hinderedBy(() -> joined(
                            "no action is enabled",
                            obstruction == null ? "" : obstruction.message().get(),
                            until.lack(scope)));
        }

        private Status fail(Failure failure) {
            if (failure.kind() == Failure.Kind.UNREACHABLE && scope.trial() == null) {
                // Whoever tries again does so in the hope that something has changed.
                scope.agent().navigator().doubtUnseen();
            }
            return new Status.Failed(new Failure(
                    failure.kind(),
                    joined(failure.message(), until.lack(scope)),
                    failure.source(),
                    failure.goals(),
                    failure.values(),
                    failure.cycle(),
                    failure.position()));
        }
    }

    private static String joined(String... parts) {
        return Stream.of(parts).filter(part -> !part.isEmpty()).collect(Collectors.joining("; "));
    }
}
