package dev.iv4xr.engine.solver;

import static dev.iv4xr.engine.solver.SolverTestSupport.failure;
import static dev.iv4xr.engine.solver.SolverTestSupport.reach;
import static dev.iv4xr.engine.solver.SolverTestSupport.solved;
import static dev.iv4xr.engine.solver.SolverTestSupport.subgoals;
import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Vec3;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SolverHealingTest {
    private static final Vec3 MEDICINE = new Vec3(1, 0, 1);

    /** The agent is hurt in its second cycle, and healed wherever it stands on medicine. */
    private static DoorGame hurt(String row, double health) {
        String wall = "#".repeat(row.length());
        DoorGame game = new DoorGame(wall + "\n" + row + "\n" + wall, "");
        game.self.put("health", 100.0);
        game.eachCycle = () -> {
            if (game.cycle == 2) {
                game.self.put("health", health);
            } else if (game.things.containsKey("+" + Math.round(game.feet.x()))) {
                game.self.put("health", 100.0);
            }
        };
        return game;
    }

    @Test
    void atHalfHealthItTurnsBackToTheNearestHealer() {
        DoorGame game = hurt("#+.+.@.......X#", 50);

        assertThat(failure(game.play(reach("X"), 100))).isEmpty();
        assertThat(subgoals(game)).containsExactly("go to X", "heal at +3", "go to X");
        assertThat(solved(game).likeliest()).containsExactly(new Event.SolutionStep("+3", 0.25 + 0.05));
    }

    @Test
    void aboveHalfItGoesOn() {
        DoorGame game = hurt("#+.@.......X#", 51);

        assertThat(failure(game.play(reach("X"), 100))).isEmpty();
        assertThat(subgoals(game)).containsExactly("go to X");
    }

    @Test
    void aHealerThatDoesNothingIsVisitedOnce() {
        DoorGame game = hurt("#..@.......X#", 10);
        game.put("empty", "item", MEDICINE, Map.of(), Role.HEALING);

        assertThat(failure(game.play(reach("X"), 100))).isEmpty();
        assertThat(subgoals(game)).containsExactly("go to X", "heal at empty", "go to X");
    }

    @Test
    void aUsableHealerIsUsedOnceWhetherOrNotItHelps() {
        for (double after : new double[] {10, 100}) {
            DoorGame game = hurt("#..@.......X#", 10);
            game.put("kit", "item", MEDICINE, Map.of(), Role.HEALING, Role.USABLE);
            game.onUse = id -> {
                game.self.put("health", after);
                return Outcome.DONE;
            };

            assertThat(failure(game.play(reach("X"), 100))).isEmpty();
            assertThat(game.uses).containsExactly("kit");
            assertThat(solved(game).candidates()).last().isEqualTo(List.of(new Event.SolutionStep("kit", null)));
        }
    }

    @Test
    void itDoesNotWalkThroughFireToHeal() {
        DoorGame game = hurt("#+.******.@.......X#", 10);

        assertThat(failure(game.play(reach("X"), 100))).isEmpty();
        assertThat(subgoals(game)).containsOnly("go to X");
    }
}
