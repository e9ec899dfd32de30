package dev.iv4xr.engine.goal;

import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.engine.event.Failure;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Where an attempt stands after a tick. */
public sealed interface GoalStatus {
    GoalStatus SUCCEEDED = new Succeeded(false);
    GoalStatus EXCUSED = new Succeeded(true);

    /** @param excused whether it is a soft check that failed: the test goes on, but it reaches no coverage point */
    record Succeeded(boolean excused) implements GoalStatus {}

    /** A failure that an enclosing goal may get over. */
    record Failed(Failure failure) implements GoalStatus {}

    /**
     * It needs a cycle.
     *
     * @param intent what the command means: a {@link Command.Use} for any way of using an entity, else the command itself
     * @param scope that of the goal which acts
     * @param action what the trace calls it
     * @param outcomeListener told how the command went, even if the goal has been suspended by then
     * @param pendingReason what the goal is still waiting for, should it be cut short; may be empty
     * @param awaits null unless it stands still for another agent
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

        /** The failure of the acting goal, if it is not granted its cycle. */
        public Failure cutShort(Failure.Kind kind, String message) {
            String reason = pendingReason.get();
            return scope.failure(kind, reason.isEmpty() ? message : message + "; " + reason);
        }
    }
}
