package dev.iv4xr.benchmarks;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;

/**
 * A row of tasks.csv: get one door open, knowing nothing of the wiring.
 *
 * @param near three numbers with spaces between them, or empty
 */
record PublishedTask(
        String group,
        Path level,
        String agent,
        String door,
        double viewDistance,
        String near,
        int fewestPresses,
        int publishedSolved,
        double publishedTurns) {

    /** The levels lie beside the file. */
    static List<PublishedTask> read(Path file) throws IOException {
        CSVFormat format = CSVFormat.DEFAULT.builder().setHeader().get();
        try (CSVParser rows = CSVParser.parse(file, StandardCharsets.UTF_8, format)) {
            return rows.stream()
                    .map(row -> new PublishedTask(
                            row.get("group"),
                            file.toAbsolutePath().resolveSibling(row.get("level") + ".csv"),
                            row.get("agent"),
                            row.get("door"),
                            Double.parseDouble(row.get("view_distance")),
                            row.get("near"),
                            Integer.parseInt(row.get("fewest_presses")),
                            Integer.parseInt(row.get("published_solved_of_10")),
                            Double.parseDouble(row.get("published_mean_turns"))))
                    .toList();
        }
    }

    String levelName() {
        return level.getFileName().toString().replaceFirst("\\.csv$", "");
    }

    String name() {
        return levelName() + " " + door;
    }

    /** With the settings of the published runs. JSON is YAML too. */
    String spec() throws IOException {
        Map<String, Object> solve = new TreeMap<>(Map.of("entity", door, "that", "it.isOpen"));
        if (!near.isBlank()) {
            solve.put(
                    "near",
                    Stream.of(near.strip().split(" +")).map(Double::valueOf).toList());
        }
        Map<String, Object> with =
                Map.of("level", level.toString(), "agent-speed", 0.1, "view-distance", viewDistance, "step", "200ms");
        Map<String, Object> test = Map.of(
                "name",
                name(),
                "agent",
                agent,
                "budget",
                group.equals("small") ? 6_000 : 30_000,
                "goal",
                List.of(Map.of("solve", solve)));
        return new ObjectMapper()
                .writeValueAsString(Map.of(
                        "version", 1, "sut", Map.of("connector", "lab-sim", "with", with), "tests", List.of(test)));
    }
}
