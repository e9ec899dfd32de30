package dev.iv4xr.engine.navigation.mesh;

import static dev.iv4xr.engine.Goals.approach;
import static dev.iv4xr.engine.Goals.goTo;
import static dev.iv4xr.engine.Goals.interact;
import static dev.iv4xr.engine.Goals.outcome;
import static dev.iv4xr.engine.Goals.seq;
import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.Goals;
import dev.iv4xr.engine.SketchGame;
import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.event.TestResult;
import dev.iv4xr.engine.goal.Retry;
import dev.iv4xr.engine.library.TravelGoals;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class MeshWalkingTest {
    private static final String DOOR_OUT_OF_SIGHT = """
            ##########
            #A...D..x#
            #.########
            #.......d#
            ##########""";

    private static Failure failure(TestResult result) {
        assertThat(result.failures()).hasSize(1);
        return result.failures().get(0);
    }

    @Test
    void openGroundIsCrossedInAStraightLine() {
        SketchGame game = new SketchGame("""
                ##############
                #A...........#
                #............#
                #............#
                #............#
                #............#
                ##############""");
        double straight = new Vec3(1, 0, 1).distanceTo(new Vec3(12, 0, 5));
        assertThat(game.play(goTo(12, 5)).cycles()).isLessThanOrEqualTo((long) (1.03 * straight / 0.3));
    }

    @Test
    void theBodyIsKeptClearOfCornersThatTheMeshRunsRightUpTo() {
        SketchGame game = new SketchGame("""
                #########
                #A#...#x#
                #.#.#.#.#
                #...#...#
                #########""");
        assertThat(game.play(approach("x")).passed()).isTrue();
        assertThat(game.actions()).doesNotContain("unstuck");
    }

    @Test
    void aClosedDoorIsUnreachableAsSoonAsItIsSeen() {
        TestResult result = new SketchGame(DOOR_OUT_OF_SIGHT).play(goTo(8, 1));
        assertThat(outcome(result)).isEqualTo("unreachable in 0");
        assertThat(failure(result).message()).isEqualTo("cannot reach (8, 0, 1); the way is blocked by D");
    }

    @Test
    void aDoorThatMayHaveOpenedOutOfSightIsLookedAtAgain() {
        assertThat(new SketchGame(DOOR_OUT_OF_SIGHT)
                        .play(seq(interact("d"), goTo(8, 1)))
                        .passed())
                .isTrue();
        assertThat(new SketchGame(DOOR_OUT_OF_SIGHT)
                        .play(seq(interact("d"), approach("x")))
                        .passed())
                .isTrue();
    }

    @Test
    void aDoorThatMayHaveOpenedIsTriedBeforeAWayThroughAHazard() {
        SketchGame game = new SketchGame("""
                #########
                #A...D.x#
                #.#####.#
                #.#####.#
                #d..*...#
                #########""");
        assertThat(game.play(seq(interact("d"), goTo(7, 1))).passed()).isTrue();
        assertThat(game.visited('*')).isFalse();
    }

    @Test
    void aDoorFoundStillClosedEndsTheGoal() {
        SketchGame game = new SketchGame(DOOR_OUT_OF_SIGHT);
        game.onUse = lever -> Outcome.DONE;
        Failure failure = failure(game.play(seq(interact("d"), goTo(8, 1))));
        assertThat(failure.kind()).isEqualTo(Failure.Kind.UNREACHABLE);
        assertThat(failure.position().z()).isLessThan(2);
    }

    @Test
    void aRetryLooksAgainAtADoorThatOpensByItself() {
        SketchGame game = new SketchGame(DOOR_OUT_OF_SIGHT);
        game.eachCycle = each -> each.open.addAll(each.cycle > 60 ? Set.of("D") : Set.of());
        assertThat(game.play(seq(goTo(7, 3), new Retry(goTo(8, 1)))).passed()).isTrue();
    }

    @Test
    void aDoorThatClosesOnTheWayIsWalkedRound() {
        SketchGame game = new SketchGame("""
                ##########
                #A....D.x#
                #.######.#
                #........#
                ##########""");
        game.open.add("D");
        game.eachCycle = each -> each.open.removeIf(door -> each.cycle > 5);
        assertThat(game.play(approach("x")).passed()).isTrue();
        assertThat(game.actions()).doesNotContain("unstuck");
    }

    @Test
    void aHazardIsWalkedRoundWhereThatIsPossible() {
        SketchGame detour = new SketchGame("#########\n#A..*..x#\n#...*...#\n#.......#\n#########");
        assertThat(detour.play(approach("x")).passed()).isTrue();
        assertThat(detour.visited('*')).isFalse();
        assertThat(new SketchGame("#########\n#A..*..x#\n#########")
                        .play(goTo(7, 1))
                        .passed())
                .isTrue();
    }

    @Test
    void aCharacterIsWalkedRoundOrElseNamed() {
        assertThat(new SketchGame("#########\n#A..N...#\n#.......#\n#########")
                        .play(goTo(7, 1))
                        .passed())
                .isTrue();
        assertThat(failure(new SketchGame("#########\n#A..N...#\n#########").play(goTo(7, 1)))
                        .message())
                .endsWith("blocked by N");
    }

    @Test
    void anUnreportedObstacleIsFeltOutAndPassed() {
        SketchGame game = new SketchGame("#########\n#.......#\n#A..?..x#\n#.......#\n#########");
        assertThat(game.play(approach("x")).passed()).isTrue();
        assertThat(game.actions()).contains("unstuck");
    }

    @Test
    void anUnreportedWallIsStuckAndNotUnreachable() {
        Failure failure = failure(new SketchGame("#########\n#A..?...#\n#########").play(goTo(7, 1)));
        assertThat(failure.kind()).isEqualTo(Failure.Kind.STUCK);
        assertThat(failure.message())
                .startsWith("stuck at " + failure.position())
                .endsWith("on the way to (7, 0, 1)");
    }

    @Test
    void pacingCountsAsBeingStuck() {
        SketchGame game = new SketchGame("############\n#A.........#\n############");
        game.eachCycle = each -> each.feet = each.feet.x() > 5 ? new Vec3(4, 0, 1) : each.feet;
        assertThat(failure(game.play(goTo(10, 1))).kind()).isEqualTo(Failure.Kind.STUCK);
    }

    @Test
    void aPlaceOffTheMeshIsUnreachableAtOnce() {
        assertThat(outcome(new SketchGame(Goals.ROOM).play(goTo(3, 9)))).isEqualTo("unreachable in 0");
    }

    @Test
    void aMisspeltIdEndsWithTheNearestRealOnes() {
        assertThat(failure(new SketchGame(DOOR_OUT_OF_SIGHT).play(Goals.observe("dd")))
                        .message())
                .isEqualTo(
                        "'dd' was never seen (nearest ids seen: D, d), and nothing reachable is left to explore; the way is blocked by D");
    }

    @Property(tries = 40, seed = "7")
    void exploringSeesExactlyWhatAFloodFillReaches(@ForAll long seed, @ForAll boolean shortSighted) {
        Random random = new Random(seed);
        char[][] cells = new char[11][11];
        for (int i = 0; i < 121; i++) {
            cells[i / 11][i % 11] = i / 11 % 10 == 0 || i % 11 % 10 == 0 || random.nextInt(10) < 3 ? '#' : '.';
        }
        cells[5][5] = '.';
        List<int[]> reachable = new ArrayList<>();
        flood(cells, 5, 5, reachable);
        Set<String> placed = new TreeSet<>();
        for (char id = 'f'; id <= 'z'; id++) {
            int[] cell = reachable.get(random.nextInt(reachable.size()));
            if (cells[cell[0]][cell[1]] == ',' && (cell[0] != 5 || cell[1] != 5)) {
                cells[cell[0]][cell[1]] = id;
                placed.add(String.valueOf(id));
            }
        }
        cells[5][5] = 'A';
        SketchGame game = new SketchGame(Stream.of(cells)
                .map(String::new)
                .collect(Collectors.joining("\n"))
                .replace(',', '.'));
        game.sight = shortSighted ? 3 : 10;
        assertThat(game.play(TravelGoals.EXPLORE).failures()).isEmpty();
        assertThat(((Event.SceneEnded) game.events.get(game.events.size() - 1)).entities())
                .extracting(Entity::id)
                .containsExactlyInAnyOrderElementsOf(placed);
        assertThat(game.actions()).doesNotContain("unstuck");
    }

    private static void flood(char[][] cells, int z, int x, List<int[]> reached) {
        if (cells[z][x] == '.') {
            cells[z][x] = ',';
            reached.add(new int[] {z, x});
            flood(cells, z + 1, x, reached);
            flood(cells, z - 1, x, reached);
            flood(cells, z, x + 1, reached);
            flood(cells, z, x - 1, reached);
        }
    }
}
