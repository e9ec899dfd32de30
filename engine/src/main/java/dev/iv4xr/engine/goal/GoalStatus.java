package dev.iv4xr.engine.goal;

import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.engine.event.Failure;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The status of an attempt after a tick. */
public sealed interface GoalStatus {
    GoalStatus SUCCEEDED = new Succeeded(false);
    GoalStatus EXCUSED = new Succeeded(true);

    /** @param excused true for a soft check that failed: the test continues, but its coverage point is not reached */
    record Succeeded(boolean excused) implements GoalStatus {}

    /** A failure that an enclosing goal may recover from. */
    record Failed(Failure failure) implements GoalStatus {}

    /**
     * The goal needs a cycle, to send a command.
     *
     * @param intent what the command means: a {@link Command.Use} for any way of using an entity, else the command
     *     itself
     * @param scope the scope of the goal that acts
     * @param action the name of the action in the trace
     * @param outcomeListener receives the command's outcome, even if the goal has been suspended by then
     * @param pendingReason what the goal is still waiting for, to report if it is cut short; may be empty
     * @param awaits null unless the agent is waiting for another agent
     */
    record Acting(
            Command command,
            Command intent,
            GoalScope scope,
            String action,
            Consumer<Outcome> outcomeListener,
            Supplier<String> pendingReason,
            @Nullable BlockingWait awaits)
            implements GoalStatus {

        public static Acting of(Command command, GoalScope scope, String action) {
            return new Acting(command, command, scope, action, outcome -> {}, () -> "", null);
        }

        /** The command uses an entity, whatever kind of command it is. */
        public static Acting using(String entity, Command command, GoalScope scope) {
            return new Acting(
                    command, new Command.Use(entity), scope, "interact " + entity, outcome -> {}, () -> "", null);
        }

        public static Acting idle(GoalScope scope) {
            return of(Command.IDLE, scope, "idle");
        }

        public Acting withOutcomeListener(Consumer<Outcome> listener) {
            return new Acting(command, intent, scope, action, listener, pendingReason, awaits);
        }

        public Acting withPendingReason(Supplier<String> reason) {
            return new Acting(command, intent, scope, action, outcomeListener, reason, awaits);
        }

        public Acting waiting(BlockingWait wait) {
            return new Acting(command, intent, scope, action, outcomeListener, pendingReason, wait);
        }

        /** The failure to report if the goal is stopped before this action. */
        public Failure cutShort(Failure.Kind kind, String message) {
            String reason = pendingReason.get();
            return scope.failure(kind, reason.isEmpty() ? message : message + "; " + reason);
        }
    }
}
