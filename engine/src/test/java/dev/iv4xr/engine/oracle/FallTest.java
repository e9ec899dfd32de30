package dev.iv4xr.engine.oracle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.solver.DoorGame;
import dev.iv4xr.engine.solver.Puppet;
import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Vec3;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** The body is 1.5 high, so 3 is well below. */
class FallTest {
    private final DoorGame game = new DoorGame("######\n#@...#\n######", "");
    private final Court court = new Court();

    private void sink(Puppet puppet, double depth, int cycles) {
        for (int i = 0; i < cycles; i++) {
            game.feet = game.feet.plus(0, -depth / cycles, 0);
            puppet.look();
        }
    }

    @Test
    void threeSecondsOfFallingAreOneFindingAtTheHole() {
        Puppet puppet = court.watch(game, FallOracle::new);
        puppet.idle(5);
        puppet.walkTo(3, 1);
        sink(puppet, 11, 11);
        assertThat(court.occurrences).isEmpty();

        sink(puppet, 1, 1);
        assertThat(court.messages()).containsExactly("o: the agent fell out of the world at (3, 0, 1)");
        sink(puppet, 20, 20);
        assertThat(court.occurrences).singleElement().matches(BugOccurrence::derails);
    }

    @Test
    void aDeathCountsAtOnceIfItIsWellBelow() {
        Puppet puppet = court.watch(game, FallOracle::new);
        game.alive = false;
        sink(puppet, 3, 1);
        assertThat(court.occurrences).isEmpty();

        sink(puppet, 0.1, 1);
        assertThat(court.occurrences).hasSize(1);
    }

    @Test
    void itMustBeWellBelowTheLowestKnownGround() {
        game.ledge = 3;
        Puppet puppet = court.watch(game, FallOracle::new);
        game.alive = false;
        sink(puppet, 4, 1);
        assertThat(court.occurrences).isEmpty();

        sink(puppet, 0.1, 1);
        assertThat(court.occurrences).hasSize(1);
    }

    @Test
    void aRideDownOnALiftIsNoFall() {
        Puppet puppet = court.watch(game, FallOracle::new);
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
            puppet.look();
        }
        assertThat(court.occurrences).isEmpty();
    }

    @Test
    void aFlightDownIsNoFall() {
        game.flying = true;
        sink(court.watch(game, FallOracle::new), 20, 20);

        assertThat(court.occurrences).isEmpty();
    }

    @Test
    void aSecondFallIsToldAnew() {
        Puppet puppet = court.watch(game, FallOracle::new);
        sink(puppet, 12, 12);
        puppet.jumpTo(4, 1);
        sink(puppet, 12, 12);

        assertThat(court.messages()).hasSize(2).last().asString().endsWith("(4, 0, 1)");
    }
}
