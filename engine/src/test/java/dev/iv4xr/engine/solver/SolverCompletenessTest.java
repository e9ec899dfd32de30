package dev.iv4xr.engine.solver;

import static dev.iv4xr.engine.solver.SolverTestSupport.candidates;
import static dev.iv4xr.engine.solver.SolverTestSupport.failure;
import static dev.iv4xr.engine.solver.SolverTestSupport.open;
import static dev.iv4xr.engine.solver.SolverTestSupport.reach;
import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.event.CausalLink;
import dev.iv4xr.engine.event.TestResult;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Compares the solver, on random wirings of one level, with a search that knows the wiring. */
class SolverCompletenessTest {
    private static final String ROOMS = """
            #################
            #.a.#.c.#.e.#...#
            #.@.A...B...C..X#
            #.b.#.d.#...#...#
            #################""";
    private static final String SWITCHES = "abcde";

    /** Door i lies between rooms i and i + 1, and is bit i of a mask. Room i has switches 2i and 2i + 1. */
    private record Level(int[] flips, boolean toOpen) {
        static Level random(int seed) {
            SplittableRandom random = new SplittableRandom(seed);
            return new Level(random.ints(SWITCHES.length(), 0, 8).toArray(), seed % 2 == 0);
        }

        String wiring() {
            return IntStream.range(0, flips.length)
                    .mapToObj(use -> SWITCHES.charAt(use) + ":"
                            + IntStream.range(0, 3)
                                    .filter(door -> (flips[use] >> door & 1) == 1)
                                    .mapToObj(door -> Character.toString('A' + door))
                                    .collect(Collectors.joining()))
                    .collect(Collectors.joining(" "));
        }

        static boolean joins(int open, int one, int other) {
            return IntStream.range(Math.min(one, other), Math.max(one, other))
                    .allMatch(door -> (open >> door & 1) == 1);
        }

        /** Both kinds of target are met once the last door is open and the way to it is free. */
        boolean canSolve(int room, int open, Set<List<Integer>> seen) {
            return joins(open, room, 3)
                    || (seen.add(List.of(room, open))
                            && IntStream.range(0, flips.length)
                                    .filter(use -> joins(open, room, use / 2))
                                    .anyMatch(use -> canSolve(use / 2, open ^ flips[use], seen)));
        }

        boolean isSolvedBy(String uses) {
            int room = 0;
            int open = 0;
            for (int use : uses.chars().map(SWITCHES::indexOf).toArray()) {
                if (!joins(open, room, use / 2)) {
                    return false;
                }
                room = use / 2;
                open ^= flips[use];
            }
            return joins(open, room, 3);
        }
    }

    @Test
    void itSolvesWhatCanBeSolvedAndIsSureOnlyOfWhatIsTrue() {
        int solvable = 0;
        for (int seed = 0; seed < 24; seed++) {
            Level level = Level.random(seed);
            DoorGame game = new DoorGame(ROOMS, level.wiring());
            TestResult result = game.play(level.toOpen ? open("C", true) : reach("X"), 1000);

            if (level.canSolve(0, 0, new HashSet<>())) {
                solvable++;
                assertThat(failure(result)).as(level.wiring()).isEmpty();
                assertThat(candidates(game).subList(2, 4)).as(level.wiring()).allMatch(level::isSolvedBy);
            } else {
                assertThat(failure(result)).as(level.wiring()).startsWith("unreachable");
            }
            assertThat(result.links())
                    .filteredOn(CausalLink::certain)
                    .allSatisfy(link ->
                            assertThat(level.wiring()).containsPattern(link.use() + ":[A-C]*" + link.changes()));
        }
        assertThat(solvable).isBetween(4, 20);
    }
}
