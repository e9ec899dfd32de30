package dev.iv4xr.engine.agent;

import dev.iv4xr.engine.connector.Command;
import java.util.List;

/** A movement that a {@link Locomotion} has started. It takes many cycles, and may be interrupted and resumed. */
@FunctionalInterface
public interface Movement {
    Step ARRIVED = new Arrived();

    /** Called at most once a cycle. It may be called again after it has failed, as the world may have changed. */
    Step next();

    /** The next command, the arrival, or the reason why the movement cannot go on. */
    sealed interface Step {}

    record Next(Command command) implements Step {}

    record Arrived() implements Step {}

    /**
     * No way was found, but there may be one, so the goal is inconclusive. This is the usual way to fail.
     *
     * @param reason what is missing, and how the user can supply it
     */
    record GaveUp(String reason) implements Step {}

    /**
     * This way to move certainly cannot get there. A goal fails as unreachable only if that holds for every way.
     *
     * @param evidence what the agent did to make sure, which the report shows
     */
    record Unreachable(String evidence) implements Step {}

    /**
     * The game's layout has no route. This is not yet evidence: the goal goes on to test the obstacles and the gaps in the
     * layout. Only a way to move that follows the layout should report it.
     *
     * @param blockers the ids of the entities in the way; empty if the ground itself does not lead there
     */
    record NoRoute(List<String> blockers) implements Step {}

    /** There is a route, but the agent makes no progress along it. */
    record Stuck(String reason) implements Step {}
}
