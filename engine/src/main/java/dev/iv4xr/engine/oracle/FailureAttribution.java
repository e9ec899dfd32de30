package dev.iv4xr.engine.oracle;

import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.episode.AgentWatcher;
import dev.iv4xr.engine.episode.PositionValidator;
import dev.iv4xr.engine.event.Failure;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Attributes a crash, a hang or another failure that no oracle reported to the action that one agent had just done. */
public final class FailureAttribution implements AgentWatcher.Factory {

    /** Game seconds that a game may take to fade out and save, once it is told to quit. */
    private static final double SHUTDOWN = 5;

    private double inputAt = Double.NEGATIVE_INFINITY;
    private @Nullable LastAction last;
    private double now;

    @Override
    public AgentWatcher watch(GoalScope scope) {
        LastAction action = new LastAction(scope);
        last = action;
        return new AgentWatcher() {
            @Override
            public void before(Command command) {
                now = scope.belief().time();
                inputAt = isInput(command) ? now : inputAt;
                action.note(command);
            }
        };
    }

    private static boolean isInput(Command command) {
        return command instanceof Command.Input
                || command instanceof Command.Click
                || command instanceof Command.ClickAt
                || command instanceof Command.Type;
    }

    public boolean followsAction() {
        return last != null && last.isRecent();
    }

    /** Whether the game has only ended normally, soon after a player's input: it has a way to quit. */
    public boolean isQuit(Failure failure) {
        return failure.exitCode().equals(OptionalInt.of(0)) && followsInput();
    }

    /** Whether a player's input came recently enough to have told the game to quit. */
    public boolean followsInput() {
        return now - inputAt <= SHUTDOWN;
    }

    /** Empty unless the failure is a bug in the game. */
    public Optional<BugOccurrence> occurrenceOf(Failure failure) {
        if (isQuit(failure)) {
            return Optional.empty();
        }
        String cause = last == null ? "" : last.kind();
        // An error that was logged tells the cause, which the action only hints at.
        List<String> cases =
                last == null || ErrorSignature.ofLastError(failure.log()).isPresent()
                        ? List.of()
                        : List.of(last.asCase());
        return Optional.ofNullable(
                switch (failure.kind()) {
                    case CRASH, HANG ->
                        new BugOccurrence(
                                        failure.kind().label(),
                                        true,
                                        cause + ending(failure),
                                        null,
                                        null,
                                        true,
                                        failure)
                                .inCases(cases);
                    case ORACLE ->
                        new BugOccurrence(PositionValidator.ORACLE, true, cause, null, null, true, failure)
                                .inCases(cases);
                    // The message starts with the condition, which identifies the bug; the entity after it does not.
                    case CHECK ->
                        failure.isFinding()
                                ? new BugOccurrence(
                                        "check",
                                        true,
                                        failure.message().replaceFirst("(?s)(` is false|: ).*", ""),
                                        "",
                                        null,
                                        false,
                                        failure)
                                : null;
                    default -> null;
                });
    }

    /** One action may break the game in two ways, and a known one must not hide the other. */
    private static String ending(Failure failure) {
        return ErrorSignature.ofLastError(failure.log())
                        .map(error -> "\n" + error)
                        .orElse("")
                + failure.exitCode().stream()
                        .mapToObj(code -> "\n" + code)
                        .findAny()
                        .orElse("");
    }
}
