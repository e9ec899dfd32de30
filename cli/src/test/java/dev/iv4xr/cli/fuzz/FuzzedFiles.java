package dev.iv4xr.cli.fuzz;

import com.fasterxml.jackson.databind.JsonNode;
import dev.iv4xr.engine.connector.Source;
import dev.iv4xr.engine.oracle.ErrorSignature;
import dev.iv4xr.goalmodels.outline.OutlineJson;
import dev.iv4xr.labrecruits.level.LabLevel;
import dev.iv4xr.labrecruits.level.LevelReader;
import dev.iv4xr.mcp.McpFuzzer;
import dev.iv4xr.reports.compare.Comparison;
import dev.iv4xr.reports.compare.ComparisonText;
import dev.iv4xr.reports.heatmap.Heatmap;
import dev.iv4xr.reports.heatmap.HeatmapCsv;
import dev.iv4xr.reports.heatmap.LevelMap;
import dev.iv4xr.reports.heatmap.Projection;
import dev.iv4xr.reports.history.History;
import dev.iv4xr.reports.merge.ShardFuzzer;
import dev.iv4xr.reports.output.Json;
import dev.iv4xr.reports.results.StoredResults;
import dev.iv4xr.reports.triage.FingerprintIndex;
import dev.iv4xr.runner.model.StoredModel;
import dev.iv4xr.specs.diagnostic.InvalidInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The readers of levels, logs, and the files that earlier runs wrote. */
final class FuzzedFiles {
    private static final String RUN = """
            {"started": "2026-01-02T00:00:00Z", "tests": [{"id": "spec.yaml::t", "status": "failed", "cycles": 9,
              "coverage": {"area": 0.5}, "frames": {"p95": 3}, "findings": [{"oracle": "fall", "severity": "failure",
              "fingerprint": "0123456789ab-cdef", "place": {"at": [1, 0, 2], "within": 3}, "failure": {"message": "fell"}}]}]}""";
    private static final Comparison.Tolerance TOLERANCE = new Comparison.Tolerance(0.1, 0.1);

    private FuzzedFiles() {}

    static void level(byte[] input) {
        LabLevel level = LevelReader.parse(Path.of("input.csv"), FuzzedParser.text(input));
        if (!level.isPlayable()) {
            throw new InvalidInputException(null, level.problems().get(0).message());
        }
    }

    static void gameLog(byte[] input) {
        ErrorSignature.ofLastError(FuzzedParser.text(input).lines().toList());
    }

    static FuzzedParser model(Path folder) {
        return input -> {
            StoredModel model = StoredModel.read(Files.write(folder.resolve("model.json"), input));
            model.mismatch(model);
        };
    }

    static FuzzedParser outline(Path folder) {
        Path file = folder.resolve("outline.json");
        return input -> OutlineJson.write(OutlineJson.read(Files.write(file, input), new Source(file, 1, 1, "")));
    }

    /** As {@code compare}, {@code merge} and the MCP server read it. */
    static FuzzedParser results(Path folder) throws IOException {
        JsonNode other = Json.parse(RUN);
        return input -> {
            JsonNode run = StoredResults.read(Files.write(folder.resolve(StoredResults.NAME), input))
                    .tree();
            for (Comparison comparison :
                    List.of(Comparison.of(other, run, TOLERANCE), Comparison.of(run, other, TOLERANCE))) {
                ComparisonText.markdown(comparison);
                comparison.json();
            }
            FingerprintIndex.align(run, List.of());
            if (run.has("shard")) {
                ShardFuzzer.read(folder);
            } else {
                McpFuzzer.digest(folder);
            }
        };
    }

    static FuzzedParser history(Path folder) {
        return input -> {
            Files.write(folder.resolve("history.json"), input);
            History.open(folder).record(Json.parse(RUN));
        };
    }

    static void map(byte[] input) throws IOException {
        LevelMap.of(Json.requireVersionUpTo(Json.parse(FuzzedParser.text(input)), LevelMap.VERSION))
                .json();
    }

    static FuzzedParser heatmap(Path folder) {
        return input -> {
            Path file = Files.write(folder.resolve("heatmap.csv"), input);
            List<String> columns = HeatmapCsv.columns(file);
            HeatmapCsv.addTo(new Heatmap(columns.size()), columns, file, Projection.THREE_D);
        };
    }
}
