package dev.iv4xr.cli.report;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.iv4xr.engine.event.TestResult;
import dev.iv4xr.engine.world.Numbers;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** The figures of a test that learns. Among its measures, they are those named {@code phase.figure}. */
final class LearningFigures {
    private LearningFigures() {}

    private static Map<String, Map<String, Double>> byPhase(TestResult result) {
        Map<String, Map<String, Double>> phases = new LinkedHashMap<>();
        result.measures().forEach((name, value) -> {
            String[] parts = name.split("\\.", 2);
            if (parts.length == 2) {
                phases.computeIfAbsent(parts[0], unused -> new LinkedHashMap<>())
                        .put(parts[1], value);
            }
        });
        return phases;
    }

    /** The measures that are about coverage. */
    static Map<String, Double> others(TestResult result) {
        Map<String, Double> others = new LinkedHashMap<>(result.measures());
        others.keySet().removeIf(name -> name.contains("."));
        return others;
    }

    static void write(TestResult result, JsonGenerator json) throws IOException {
        Map<String, Map<String, Double>> phases = byPhase(result);
        if (phases.isEmpty()) {
            return;
        }
        json.writeObjectFieldStart("learning");
        for (Map.Entry<String, Map<String, Double>> phase : phases.entrySet()) {
            json.writeObjectFieldStart(phase.getKey());
            for (Map.Entry<String, Double> figure : phase.getValue().entrySet()) {
                json.writeNumberField(figure.getKey(), figure.getValue());
            }
            json.writeEndObject();
        }
        json.writeEndObject();
    }

    /** For the console. */
    static Optional<String> line(TestResult result) {
        return byPhase(result).entrySet().stream()
                .filter(phase -> !phase.getKey().equals("training"))
                .map(phase -> phase.getKey() + " play earns "
                        + Numbers.text(phase.getValue().getOrDefault("reward", 0.0))
                        + Optional.ofNullable(phase.getValue().get("wins"))
                                .map(share -> " and wins " + Math.round(100 * share) + "%")
                                .orElse(""))
                .reduce((one, other) -> one + "; " + other);
    }
}
