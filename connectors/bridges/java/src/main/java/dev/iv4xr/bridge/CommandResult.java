package dev.iv4xr.bridge;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How a use, an action, a click or typing went. */
public final class CommandResult {
    public static final CommandResult DONE = new CommandResult("done", null);

    private final String outcome;
    private final @Nullable String reason;

    private CommandResult(String outcome, @Nullable String reason) {
        this.outcome = outcome;
        this.reason = reason;
    }

    /** Refuse only if nothing happened, since the agent may then try again. */
    public static CommandResult refused(String reason) {
        return new CommandResult("refused", reason);
    }

    /** It may or may not have done something. This stops the test. */
    public static CommandResult unconfirmed(String reason) {
        return new CommandResult("unconfirmed", reason);
    }

    void addTo(Map<String, Object> view) {
        view.put("outcome", outcome);
        if (reason != null) {
            view.put("reason", reason);
        }
    }
}
