package dev.iv4xr.runner;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.event.Event;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests the {@code explore} goal on levels of the simulator. */
class ExploreGoalTest {
    private static final int SIZE = 15;

    /** Each level has random walls, pits and tables. A third of the reachable cells get a button or a flag. */
    @Property(tries = 25, seed = "11")
    void exploringSeesAllThatIsReachableAndNeverFalls(@ForAll long seed, @ForAll boolean shortSighted)
            throws IOException {
        Random random = new Random(seed);
        String[] kinds = {"w", "w", "w", "", "f:t"};
        String[] cells = new String[SIZE * SIZE];
        Arrays.setAll(
                cells,
                i -> i / SIZE % (SIZE - 1) == 0 || i % SIZE % (SIZE - 1) == 0
                        ? "w"
                        : random.nextInt(10) < 3 ? kinds[random.nextInt(kinds.length)] : "f");
        int start = SIZE * SIZE / 2;
        cells[start] = "f";
        List<String> ids = new ArrayList<>();
        Deque<Integer> open = new ArrayDeque<>(List.of(start));
        for (Integer at = open.poll(); at != null; at = open.poll()) {
            if (cells[at].equals("f")) {
                boolean placed = at != start && random.nextInt(3) == 0;
                cells[at] = at == start
                        ? "f:a^me"
                        : placed ? "f:" + (random.nextInt(4) == 0 ? "g" : "b") + "^e" + at : "f:";
                ids.addAll(placed ? List.of("'e" + at + "'") : List.of());
                open.addAll(List.of(at + 1, at - 1, at + SIZE, at - SIZE));
            }
        }
        String floor = IntStream.range(0, SIZE)
                .mapToObj(row -> String.join(",", Arrays.copyOfRange(cells, row * SIZE, (row + 1) * SIZE)))
                .collect(Collectors.joining("\n"));
        Path folder = Files.createDirectories(Path.of("target/exploration"));
        Files.writeString(folder.resolve("maze.csv"), floor + "\n|" + floor.replaceAll("f[^,\n]*", ""));
        SpecRun run = SpecRun.spec(
                folder,
                "sut: {connector: lab-sim, with: {level: maze.csv, view-distance: " + (shortSighted ? 4 : 10) + "}}\n"
                        + "tests: [{name: t, goal: [explore, assert: \"" + ids + ".filter(id, !seen(id)) == []\"]}]");
        assertThat(run.verdict(0)).isEqualTo("passed");
        assertThat(run.events(0, Event.Sample.class))
                .noneMatch(sample -> sample.action().equals("unstuck"));
    }

    /** A false "unreachable" here would let a must-fail pass. */
    @Test
    void whatASwingingDoorHidesIsNotTakenForSeen(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("level.csv"), TextLevel.level("b1,A", "@..###", "...Ax#", ".1.###"));

        SpecRun run = SpecRun.spec(
                folder,
                "sut: {connector: lab-sim, with: {level: level.csv}}\ntests: [{name: t, goal: [{interact: b1}, {observe: Finish}]}]");

        assertThat(run.verdict(0)).isEqualTo("passed");
    }
}
