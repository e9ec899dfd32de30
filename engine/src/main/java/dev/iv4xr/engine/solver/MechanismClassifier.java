package dev.iv4xr.engine.solver;

import dev.iv4xr.engine.world.Entity;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Tells plain switches and doors from things that behave in other ways, by what has been learned of them. */
record MechanismClassifier(SolverKnowledge knowledge) {
    /** Whether each use flips a yes or no of its own, and all else about it is as regular. */
    boolean isPlain(String usable) {
        return knowledge.flipsItself(usable)
                && knowledge.propertiesOf(usable).values().stream()
                        .allMatch(variable -> variable.isRegular() || variable.changesByItself());
    }

    boolean hasState(String entity) {
        return knowledge.propertiesOf(entity).values().stream()
                .anyMatch(variable -> variable.hasChanged() && !variable.changesByItself());
    }

    /** Whether its use may be what changed a fixture, or the quest's condition. */
    boolean hasEffect(String usable) {
        int use = knowledge.number(usable);
        return Stream.concat(knowledge.fixtures().stream().map(knowledge::fixture), Stream.of(knowledge.goal))
                .anyMatch(variable -> variable.suspects().get(use));
    }

    /** The usables that take a use, and have not been seen to move anything. */
    List<String> ineffective() {
        return knowledge.used().stream()
                .filter(id -> knowledge.isAvailable(id) && !hasEffect(id))
                .toList();
    }

    /** Whether the game has shown that a single use promptly flips another thing. */
    boolean hasWorkingSwitch() {
        return knowledge.fixtures().stream().anyMatch(id -> {
            ObservedVariable fixture = knowledge.fixture(id);
            return !fixture.hasChangedLate()
                    && fixture.isRegular()
                    && fixture.suspects().stream()
                            .anyMatch(use -> !knowledge.usable(use).equals(id));
        });
    }

    /** Whether it has been used, is neither a door nor a pick-up, and has shown that it cannot be set back. */
    boolean isFinal(String usable) {
        if (knowledge.fixtures().contains(usable) || knowledge.changes.wasTaken(usable)) {
            return false;
        }
        return !knowledge.isAvailable(usable)
                || knowledge.propertiesOf(usable).values().stream().anyMatch(ObservedVariable::hasLatched);
    }

    /** Whether a fixture has moved, and no combination of uses is known to move it back. */
    boolean isErratic(String id) {
        ObservedVariable fixture = knowledge.fixture(id);
        return fixture.isErratic()
                || fixture.suspects().stream().anyMatch(use -> !knowledge.isAvailable(knowledge.usable(use)));
    }

    boolean hasErraticProperty(String entity) {
        return knowledge.propertiesOf(entity).values().stream()
                .anyMatch(variable -> variable.isErratic() && !variable.changesByItself());
    }

    /** Without those that change by themselves. */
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
