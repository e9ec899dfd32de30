package dev.iv4xr.learning.qlearning;

import static dev.iv4xr.engine.Goals.after;
import static dev.iv4xr.engine.Goals.expression;
import static dev.iv4xr.engine.Goals.property;
import static dev.iv4xr.engine.episode.ScriptedGame.door;
import static dev.iv4xr.engine.episode.ScriptedGame.thing;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.episode.ScriptedGame;
import dev.iv4xr.engine.model.StateAbstraction;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Role;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class StateEncoderTest {
    private static LearningTask task(Expression... state) {
        return new LearningTask(after(0), null, List.of(state), StateAbstraction.DEFAULT, null, 1, false, true);
    }

    private static String fromExpressions(Expression... state) {
        return StateEncoder.fromExpressions(
                task(state), new ScriptedGame().show("A", door(true)).scope());
    }

    private static String usual(Entity... entities) {
        return StateEncoder.usual(
                task(), new ScriptedGame().show("A", entities).scope().belief(), List.of(), List.of());
    }

    @Test
    void valuesAreNamedSoThatNoTextPassesForAnotherValue() {
        Expression mixed = expression(scope -> List.of(1.23456, 2L, "it's", "true", Map.of("b", 1L, "a", false)));
        assertThat(fromExpressions(property("door", "open"), property("gate", "open"), mixed))
                .isEqualTo("true, unseen, [1.235, 2, 'it''s', 'true', {'a': false, 'b': 1}]");
    }

    @Test
    void aNameOfOver160CharactersGivesWayToItsDigest() {
        assertThat(fromExpressions(expression(scope -> "x".repeat(158)))).hasSize(160);
        assertThat(fromExpressions(expression(scope -> "x".repeat(159))))
                .hasSize(36)
                .isNotEqualTo(fromExpressions(expression(scope -> "y".repeat(159))));
    }

    @Test
    void aWrongValueStopsTheTest() {
        assertThatThrownBy(() -> fromExpressions(property("door", "opne")))
                .hasMessage("cannot work out `door.opne`: no such property");
    }

    @Test
    void theUsualStateLeavesOutNumbersAndWhatMoves() {
        assertThat(usual(door(true)))
                .isNotEqualTo(usual(door(false)))
                .isEqualTo(usual(
                        thing("cat", Map.of("asleep", true), Role.MOBILE),
                        thing("clock", Map.of("hour", 3.0)),
                        door(true)));
    }
}
