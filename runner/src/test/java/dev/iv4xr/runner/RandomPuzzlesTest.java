package dev.iv4xr.runner;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.event.CausalLink;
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

        SpecRun run = SpecRun.spec(folder, spec.toString(), 1, 2);

        List<String> wrong = new ArrayList<>();
        for (int i = 0; i < PUZZLES; i++) {
            String verdict =
                    run.result(i).passed() ? "passed" : run.failure(i).kind().label();
            if (!verdict.equals(puzzles.get(i).isSolvable() ? "passed" : "unreachable")) {
                wrong.add("p" + i + " " + run.verdict(i));
            }
            for (CausalLink link : run.result(i).links()) {
                String wire = link.use() + "," + link.changes();
                if (link.certain() && !puzzles.get(i).links().contains(wire)) {
                    wrong.add("p" + i + " reports " + wire);
                }
            }
        }
        assertThat(wrong).isEmpty();
        assertThat(puzzles.stream().filter(Puzzle::isSolvable).count()).isBetween(PUZZLES / 4L, PUZZLES * 3 / 4L);
    }
}
