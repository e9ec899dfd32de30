package dev.iv4xr.engine.solver;

import dev.iv4xr.engine.navigation.ObstacleAreaGraph;
import dev.iv4xr.engine.world.Vec3;
import java.util.List;

/** One step of the solver's plan. */
sealed interface Subgoal {
    /** The places from which a use or a touch can be made. */
    default List<ObstacleAreaGraph.Place> places(ObstacleAreaGraph areaMap) {
        return List.of();
    }

    record Use(String entity) implements Subgoal {
        @Override
        public List<ObstacleAreaGraph.Place> places(ObstacleAreaGraph areaMap) {
            return areaMap.places(entity);
        }
    }

    /**
     * Walk onto an entity that may be picked up or triggered that way.
     *
     * @param stay game seconds to stand on it
     */
    record Touch(String entity, double stay) implements Subgoal {
        @Override
        public List<ObstacleAreaGraph.Place> places(ObstacleAreaGraph areaMap) {
            return areaMap.places(entity);
        }
    }

    /** Go and see what state an obstacle is in. */
    record Look(String entity) implements Subgoal {}

    record Explore(Vec3 around) implements Subgoal {}

    /** Go and see whether the target has been achieved. */
    record Finish() implements Subgoal {}

    /** Go to something that restores health. */
    record Heal(String entity) implements Subgoal {}

    /** Walk to gather the evidence that there is no way. */
    record ConfirmNoWay() implements Subgoal {}

    /** @param until a game time */
    record Wait(double until) implements Subgoal {}
}
