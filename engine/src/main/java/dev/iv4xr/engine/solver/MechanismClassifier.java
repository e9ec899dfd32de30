package dev.iv4xr.engine.solver;

import dev.iv4xr.engine.world.Entity;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Distinguishes plain switches and doors from other mechanisms, by what has been learned of them. */
record MechanismClassifier(SolverKnowledge knowledge) {
    /** Whether each use flips one of the entity's own boolean properties, and its other properties are as regular. */
    boolean isPlain(String usable) {
        return knowledge.flipsItself(usable)
                && knowledge.propertiesOf(usable).values().stream()
                        .allMatch(variable -> variable.isRegular() || variable.changesByItself());
    }

    boolean hasState(String entity) {
        return knowledge.propertiesOf(entity).values().stream()
                .anyMatch(variable -> variable.hasChanged() && !variable.changesByItself());
    }

    /** Whether its use may have changed an obstacle, or the target's condition. */
    boolean hasEffect(String usable) {
        int use = knowledge.number(usable);
        return Stream.concat(knowledge.obstacles().stream().map(knowledge::obstacle), Stream.of(knowledge.goal))
                .anyMatch(variable -> variable.suspects().get(use));
    }

    /** The entities that accept a use, and have not been seen to change anything. */
    List<String> ineffective() {
        return knowledge.used().stream()
                .filter(id -> knowledge.isAvailable(id) && !hasEffect(id))
                .toList();
    }

    /** Whether the game has shown that a single use promptly flips another entity. */
    boolean hasWorkingSwitch() {
        return knowledge.obstacles().stream().anyMatch(id -> {
            ObservedVariable obstacle = knowledge.obstacle(id);
            return !obstacle.hasChangedLate()
                    && obstacle.isRegular()
                    && obstacle.suspects().stream()
                            .anyMatch(use -> !knowledge.usable(use).equals(id));
        });
    }

    /** Whether a used entity, other than a door or a pick-up, has shown that it cannot be reset. */
    boolean isIrreversible(String usable) {
        if (knowledge.obstacles().contains(usable) || knowledge.changes.wasTaken(usable)) {
            return false;
        }
        return !knowledge.isAvailable(usable)
                || knowledge.propertiesOf(usable).values().stream().anyMatch(ObservedVariable::hasLatched);
    }

    /** Whether an obstacle has moved, and no combination of uses is known to move it back. */
    boolean isErratic(String id) {
        ObservedVariable obstacle = knowledge.obstacle(id);
        return obstacle.isErratic()
                || obstacle.suspects().stream().anyMatch(use -> !knowledge.isAvailable(knowledge.usable(use)));
    }

    boolean hasErraticProperty(String entity) {
        return knowledge.propertiesOf(entity).values().stream()
                .anyMatch(variable -> variable.isErratic() && !variable.changesByItself());
    }

    /** An entity's properties, without those that change by themselves. */
    Map<String, Object> steadyProperties(Entity entity) {
        Map<String, Object> steady = new HashMap<>(entity.properties());
        knowledge.propertiesOf(entity.id()).forEach((name, variable) -> {
            if (variable.changesByItself()) {
                steady.remove(name);
            }
        });
        return steady;
    }
}
