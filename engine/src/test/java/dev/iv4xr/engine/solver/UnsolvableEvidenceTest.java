package dev.iv4xr.engine.solver;

import static dev.iv4xr.engine.solver.SolverTestSupport.failure;
import static dev.iv4xr.engine.solver.SolverTestSupport.open;
import static dev.iv4xr.engine.solver.SolverTestSupport.reach;
import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.Goals;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.event.TestResult;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.world.Vec3;
import org.junit.jupiter.api.Test;

class UnsolvableEvidenceTest {
    private static final String NOTHING_LEFT = "unreachable: nothing is left to try; ";

    @Test
    void itNamesTheConditionAndWhatWasTried() {
        DoorGame game = new DoorGame("###########\n#@a..A..B.#\n###########", "a:A");

        assertThat(failure(game.play(open("B", true), 100)))
                .startsWith(NOTHING_LEFT + "cannot get to see `condition` hold for B; reached: a")
                .contains("; tried: a; waited 8 s for slow effects; on foot: ");
    }

    @Test
    void aDoorThatHasBeenOpenIsNotBlamedBesideOneThatNeverWas() {
        DoorGame game = new DoorGame("#############\n#.A..a@..B.X#\n#############", "a:A");
        game.flip("B");
        Goal shutOut = scope -> {
            game.flip("B");
            return Goals.pause(1).start(scope);
        };

        assertThat(failure(game.play(Goals.seq(shutOut, reach("X")), 100)))
                .startsWith(NOTHING_LEFT + "cannot reach X; reached: a; blocked by: B; tried: a;");
    }

    @Test
    void doorsThatAreNeverOpenTogetherAreBlamedAsTheyStand() {
        DoorGame game = new DoorGame("#############\n#@a..A..B..X#\n#############", "a:AB");
        game.flip("A");
        game.flip("B");
        Goal shutOne = scope -> {
            game.flip("B");
            return Goals.pause(1).start(scope);
        };

        assertThat(failure(game.play(Goals.seq(shutOne, reach("X")), 100)))
                .matches(NOTHING_LEFT + "cannot reach X; reached: a; blocked by: [AB]; tried: a;.*");
    }

    @Test
    void anIdThatWasNeverSeenMayBeATypo() {
        DoorGame game = new DoorGame("#####\n#@.X#\n#####", "");

        assertThat(failure(game.play(reach("x"), 100)))
                .endsWith("'x' was never seen (nearest ids seen: X); reached: nothing;"
                        + " blocked by: nothing; tried: nothing; stood on: X");
        assertThat(game.play(Goals.mustFail(reach("x"), Failure.Kind.UNREACHABLE), 100)
                        .passed())
                .isFalse();
    }

    @Test
    void whatRefusedIsNamed() {
        DoorGame game = new DoorGame("########\n#@a.A.X#\n########", "a:A");
        game.onUse = id -> DoorGame.REFUSED;

        assertThat(failure(game.play(reach("X"), 100)))
                .startsWith(NOTHING_LEFT)
                .contains("; reached: a; blocked by: A; tried: nothing; refused: a;");
    }

    @Test
    void longListsAreCutAfterTwelve() {
        DoorGame twelve = new DoorGame("#".repeat(15) + "\n#@abcdefghijkl#\n" + "#".repeat(15), "");
        DoorGame more = new DoorGame("#".repeat(17) + "\n#@abcdefghijklmn#\n" + "#".repeat(17), "");

        assertThat(failure(twelve.play(reach("X"), 100))).contains("reached: a, b, c, d, e, f, g, h, i, j, k, l;");
        assertThat(failure(more.play(reach("X"), 100))).contains("j, k, l and 2 more;");
    }

    @Test
    void aWalkThatFailsProvesNothing() {
        DoorGame game = new DoorGame("########\n#@....X#\n########", "");
        game.blocked = game.blocked.or(point -> point.x() > 2.5);

        assertThat(failure(game.play(reach("X"), 500)))
                .startsWith("inconclusive: no way was found, but there may be one: a walk failed (");
    }

    @Test
    void groundThatIsLostOnTheWayIsWaitedForAnew() {
        DoorGame game = new DoorGame("#".repeat(24) + "\n#@" + ".".repeat(16) + "a.A.X#\n" + "#".repeat(24), "a:A");
        game.eachCycle = () -> game.feet = new Vec3(game.feet.x(), game.cycle == 17 ? 9 : 0, 1);

        assertThat(failure(game.play(reach("X"), 100))).isEmpty();
    }

    @Test
    void itWaitsThreeSecondsForGround() {
        DoorGame game = new DoorGame("######\n#@..X#\n######", "");
        game.feet = new Vec3(1, 9, 1);
        TestResult result = game.play(Goals.seq(Goals.pause(4), reach("X")), 100);

        assertThat(failure(result)).isEqualTo("stuck: the agent is not on walkable ground");
        assertThat(result.gameSeconds()).isEqualTo(1 + 3);
    }
}
