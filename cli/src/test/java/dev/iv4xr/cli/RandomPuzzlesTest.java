package dev.iv4xr.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.iv4xr.commands.CommandRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RandomPuzzlesTest {
    private static final int PUZZLES = Integer.getInteger("puzzles", 120);

    @Test
    void theVerdictAgreesWithASearchThatKnowsTheWiring(@TempDir Path folder) throws IOException {
        Random dice = new Random(5);
        List<Puzzle> puzzles =
                Stream.generate(() -> Puzzle.random(dice)).limit(PUZZLES).toList();
        StringBuilder spec = new StringBuilder("sut: {connector: lab-sim, with: {level: 0.csv}}\ntests:\n");
        for (int i = 0; i < PUZZLES; i++) {
            Files.writeString(folder.resolve(i + ".csv"), puzzles.get(i).level());
            spec.append("- {name: p%d, sut: {with: {level: %d.csv, view-distance: %d, step: %dms}}, goal: %s}\n"
                    .formatted(
                            i,
                            i,
                            i % 2 == 0 ? 4 : 10,
                            i % 3 == 0 ? 60 : 200,
                            puzzles.get(i).solve()));
        }

        JsonNode tests =
                CommandRun.spec(folder, spec.toString(), "--jobs", 2).json().get("tests");

        List<String> wrong = new ArrayList<>();
        for (int i = 0; i < PUZZLES; i++) {
            JsonNode test = tests.get(i);
            String verdict = test.at("/failure/kind").asText("passed");
            if (!verdict.equals(puzzles.get(i).isSolvable() ? "passed" : "unreachable")) {
                wrong.add("p" + i + " " + verdict + " "
                        + test.at("/failure/message").asText());
            }
            for (JsonNode link : test.get("links")) {
                String wire =
                        link.get("use").asText() + "," + link.get("changes").asText();
                if (!puzzles.get(i).links().contains(wire)) {
                    wrong.add("p" + i + " reports " + wire);
                }
            }
        }
        assertThat(wrong).isEmpty();
        assertThat(puzzles.stream().filter(Puzzle::isSolvable).count()).isBetween(PUZZLES / 4L, PUZZLES * 3 / 4L);
    }
}
