package dev.iv4xr.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.iv4xr.commands.RootCommand;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SolvedPuzzlesTest {
    @Test
    void solveAgreesWithTheExhaustiveSearch(@TempDir Path folder) throws IOException {
        SolvedPuzzles puzzles = new SolvedPuzzles(15, 1);
        PrintWriter quiet = new PrintWriter(Writer.nullWriter());
        Path out = folder.resolve("out");

        RootCommand.run(
                Reader.nullReader(), quiet, quiet, "run", puzzles.write(folder).toString(), "--out", out.toString());

        JsonNode results =
                new ObjectMapper().readTree(out.resolve("results.json").toFile());
        assertThat(puzzles.wrongVerdicts(results.path("tests"))).isEmpty();
    }

    @Test
    void aSeedGivesTheSamePuzzlesAndEveryThirdHasNoSolution() {
        for (int number = 0; number < 30; number++) {
            RoomPuzzle puzzle = RoomPuzzle.generate(7, number);

            assertThat(puzzle).isEqualTo(RoomPuzzle.generate(7, number)).isNotEqualTo(RoomPuzzle.generate(8, number));
            assertThat(puzzle.columns() * puzzle.rows()).isBetween(6, 16);
            assertThat(puzzle.fewestPresses() < 0).isEqualTo(number % 3 == 2);
        }
    }

    @Test
    void theSearchKnowsThatADoorMayShutBehindTheAgent() {
        List<RoomPuzzle.Door> doors = List.of(new RoomPuzzle.Door(0, 1, false), new RoomPuzzle.Door(1, 2, true));
        RoomPuzzle.Button both = new RoomPuzzle.Button(0, 0, 0b11);

        assertThat(new RoomPuzzle(3, 1, doors, List.of(both), 2).fewestPresses())
                .isEqualTo(-1);
        assertThat(new RoomPuzzle(3, 1, doors, List.of(both, new RoomPuzzle.Button(1, 0, 0b11)), 2).fewestPresses())
                .isEqualTo(2);
    }
}
