package dev.iv4xr.engine.episode;

import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.Outcome;

/** Follows one agent through an episode, without a say in what it does. Each method may throw a {@link Halt}. */
public interface AgentWatcher {
    /** Gives each agent that is no mock a watcher of its own. */
    @FunctionalInterface
    interface Factory {
        AgentWatcher watch(GoalScope scope);
    }

    /** The command is about to be sent. */
    default void before(Command command) {}

    /** The reply has been merged. It is also called once at the start, as if after an idle cycle. */
    default void after(Command command, Outcome outcome) {}

    /** @param whole whether the goals ran to their end */
    default void end(boolean whole) {}
}
