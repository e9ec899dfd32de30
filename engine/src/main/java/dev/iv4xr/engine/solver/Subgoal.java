package dev.iv4xr.engine.solver;

import dev.iv4xr.engine.navigation.AreaMap;
import dev.iv4xr.engine.world.Vec3;
import java.util.List;

/** The next thing to do. */
sealed interface Subgoal {
    /** Where a use or a touch can be made. */
    default List<AreaMap.Place> places(AreaMap areaMap) {
        return List.of();
    }

    record Use(String entity) implements Subgoal {
        @Override
        public List<AreaMap.Place> places(AreaMap areaMap) {
            return areaMap.places(entity);
        }
    }

    /**
     * Walk onto something that may be picked up or set off that way.
     *
     * @param stay game seconds to stand on it
     */
    record Touch(String entity, double stay) implements Subgoal {
        @Override
        public List<AreaMap.Place> places(AreaMap areaMap) {
            return areaMap.places(entity);
        }
    }

    /** Go to see what state a fixture is in. */
    record Look(String entity) implements Subgoal {}

    record Explore(Vec3 around) implements Subgoal {}

    /** Go to see whether the quest is fulfilled. */
    record Finish() implements Subgoal {}

    /** Go to something that restores health. */
    record Heal(String entity) implements Subgoal {}

    /** Gather the evidence of a walk that there is no way. */
    record ConfirmNoWay() implements Subgoal {}

    /** @param until a game time */
    record Wait(double until) implements Subgoal {}
}
