package dev.iv4xr.engine.agent;

/**
 * Works out more of one agent's state from what it perceives, and passes that to {@link Agent#publish} for expressions
 * to read. It serves one episode.
 */
public interface AgentExtension {

    /** Gives each agent that has a body an extension of its own. */
    interface Factory {
        AgentExtension attach(GoalScope root);
    }

    /** Called after each observation, before any oracle or goal sees it. */
    void step();

    default void end() {}
}
