package dev.iv4xr.engine.oracle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.solver.DoorGame;
import dev.iv4xr.engine.solver.ManualAgent;
import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Vec3;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** The body is 1.5 high, so a fall of more than 3 counts as well below the ground. */
class FallOracleTest {
    private final DoorGame game = new DoorGame("######\n#@...#\n######", "");
    private final RecordingOracleContext context = new RecordingOracleContext();

    private void sink(ManualAgent agent, double depth, int cycles) {
        for (int i = 0; i < cycles; i++) {
            game.feet = game.feet.plus(0, -depth / cycles, 0);
            agent.look();
        }
    }

    @Test
    void threeSecondsOfFallingAreOneFindingAtTheHole() {
        ManualAgent agent = context.watch(game, FallOracle::new);
        agent.idle(5);
        agent.walkTo(3, 1);
        sink(agent, 11, 11);
        assertThat(context.occurrences).isEmpty();

        sink(agent, 1, 1);
        assertThat(context.messages()).containsExactly("o: the agent fell out of the world at (3, 0, 1)");
        sink(agent, 20, 20);
        assertThat(context.occurrences).singleElement().matches(BugOccurrence::endsPlay);
    }

    @Test
    void aDeathCountsAtOnceIfItIsWellBelow() {
        ManualAgent agent = context.watch(game, FallOracle::new);
        game.alive = false;
        sink(agent, 3, 1);
        assertThat(context.occurrences).isEmpty();

        sink(agent, 0.1, 1);
        assertThat(context.occurrences).hasSize(1);
    }

    @Test
    void itMustBeWellBelowTheLowestKnownGround() {
        game.ledge = 3;
        ManualAgent agent = context.watch(game, FallOracle::new);
        game.alive = false;
        sink(agent, 4, 1);
        assertThat(context.occurrences).isEmpty();

        sink(agent, 0.1, 1);
        assertThat(context.occurrences).hasSize(1);
    }

    @Test
    void aRideDownOnALiftIsNoFall() {
        ManualAgent agent = context.watch(game, FallOracle::new);
        for (int i = 0; i < 20; i++) {
            game.feet = game.feet.plus(0, -1, 0);
            game.things.put(
                    "lift",
                    new Entity(
                            "lift",
                            "lift",
                            game.feet,
                            Box.around(game.feet.plus(0, -0.1, 0), new Vec3(2, 0.2, 2)),
                            Set.of(Role.MOBILE),
                            Map.of(),
                            List.of()));
            agent.look();
        }
        assertThat(context.occurrences).isEmpty();
    }

    @Test
    void aFlightDownIsNoFall() {
        game.flying = true;
        sink(context.watch(game, FallOracle::new), 20, 20);

        assertThat(context.occurrences).isEmpty();
    }

    @Test
    void aSecondFallIsToldAnew() {
        ManualAgent agent = context.watch(game, FallOracle::new);
        sink(agent, 12, 12);
        agent.jumpTo(4, 1);
        sink(agent, 12, 12);

        assertThat(context.messages()).hasSize(2).last().asString().endsWith("(4, 0, 1)");
    }
}
