package dev.iv4xr.engine.solver;

import static dev.iv4xr.engine.solver.SolverTestSupport.solved;
import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.world.Mesh;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Vec3;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests the routes that open by walking: moving keys, plates, teleporters and gaps in the layout. */
class WalkOnCandidatesTest extends CorridorGameFixture {
    @ParameterizedTest
    @ValueSource(doubles = {0, 0.3})
    void aKeyThatMayMoveIsGoneAfter(double stepLength) {
        hall("Y......@.A.X", "");
        lock("A");
        Runnable move = () -> game.put(
                "Y", "key", new Vec3(1 + stepLength * Math.abs(game.cycle % 12 - 6), 0, 1), Map.of(), Role.MOBILE);
        move.run();
        game.eachCycle = () -> {
            if (game.things.containsKey("Y") && game.things.get("Y").position().distanceTo(game.feet) < 0.3) {
                game.remove("Y");
            } else if (game.things.containsKey("Y")) {
                move.run();
            }
        };
        game.onUse = id -> game.things.containsKey("Y") ? DoorGame.REFUSED : game.press(id);

        assertThat(verdict()).isEmpty();
        assertThat(solved(game).likeliest())
                .extracting(Event.SolutionStep::entity)
                .containsExactly("Y", "A");
    }

    @Test
    void aKeyThatGetsAwayIsInconclusive() {
        hall("......@a.A.X", "");
        game.eachCycle = () -> game.put("Y", "key", new Vec3(game.feet.x() > 4 ? 1 : 8, 0, 1), Map.of(), Role.MOBILE);

        assertThat(verdict()).startsWith("inconclusive").contains("did not catch Y");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Y...@a.A.X", "@a.Y.....A.X"})
    void aPlateIsStoodOnForAWhileAlsoIfItWasCrossedBefore(String row) {
        hall(row, "");
        game.sight = 4;
        int[] held = {0};
        game.eachCycle = () -> {
            held[0] = game.things.get("Y").position().distanceTo(game.feet) < 0.3 ? held[0] + 1 : 0;
            game.set("A", "isOpen", game.is("A") || held[0] * DoorGame.CYCLE > 12);
        };

        assertThat(verdict()).isEmpty();
    }

    @Test
    void aPlateThatDoesNothingLeavesItUnreachable() {
        hall("Y...@a.A.X", "");

        assertThat(verdict()).startsWith("unreachable").contains("stood on: Y");
    }

    @Test
    void aBoxThatMayBelongOnAPlateIsInconclusive() {
        hall("Y...@.a.A.X", "");
        boolean[] held = {false};
        onUse(id -> held[0] = !held[0]);
        game.eachCycle = () -> game.put(
                "a",
                "box",
                held[0] ? game.feet.plus(0, 1, 0) : game.things.get("a").position(),
                Map.of(),
                Role.USABLE);

        assertThat(verdict()).startsWith("inconclusive").contains("a may have to be put on");
    }

    /** Y leads to a second hall, which has the switch b, and Z leads back. */
    private void twoHalls(String wiring) {
        game = new DoorGame("""
                #####################
                #Y..@a.A.X###Z.....b#
                #####################""", wiring);
        game.eachCycle = () -> {
            if (game.feet.x() < 1.3) {
                game.feet = new Vec3(15, 0, 1);
            } else if (Math.abs(game.feet.x() - 13) < 0.3) {
                game.feet = new Vec3(3, 0, 1);
            }
        };
    }

    @Test
    void aSwitchBeyondATeleporterIsUsed() {
        twoHalls("b:A");

        assertThat(verdict()).isEmpty();
    }

    @Test
    void switchesOnBothSidesOfATeleporterAreInconclusive() {
        twoHalls("");

        assertThat(verdict()).startsWith("inconclusive");
    }

    @Test
    void aSwitchThatTheLastWalkFindsBeyondAGapIsUsed() {
        game = new DoorGame("""
                ##################
                #b........@a.A.X.#
                ##################""", "b:A");
        game.sight = 4;
        game.layout = Mesh.ofQuads(
                List.of(
                        new Vec3(0.7, 0, 0.6),
                        new Vec3(6.6, 0, 0.6),
                        new Vec3(6.6, 0, 1.4),
                        new Vec3(0.7, 0, 1.4),
                        new Vec3(7.4, 0, 0.6),
                        new Vec3(16, 0, 0.6),
                        new Vec3(16, 0, 1.4),
                        new Vec3(7.4, 0, 1.4)),
                0.3);

        assertThat(verdict()).isEmpty();
        assertThat(game.uses).contains("b");
    }
}
