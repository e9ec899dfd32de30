package dev.iv4xr.engine.episode;

import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.Outcome;

/**
 * Observes one agent through an episode, without affecting what it does. Any method may throw a {@code
 * TestHaltException}. A use by any interactor appears here as a {@link Command.Use}.
 */
public interface AgentWatcher {
    /** Creates a watcher for each agent that is not a mock. */
    @FunctionalInterface
    interface Factory {
        AgentWatcher watch(GoalScope scope);
    }

    /** Called just before the command is sent. */
    default void before(Command command) {}

    /** Called after the reply has been merged. It is also called once at the start, as if after an idle cycle. */
    default void after(Command command, Outcome outcome) {}

    /** @param completed whether the goals ran to their end */
    default void end(boolean completed) {}
}
