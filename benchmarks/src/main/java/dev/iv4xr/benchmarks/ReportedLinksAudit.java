package dev.iv4xr.benchmarks;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * What a solved task reported, set against the true wiring. A solution relies on a link if it fails once that is cut.
 *
 * @param wrong the links reported as certain that the level does not have
 * @param onlyPossible those that the solution relies on and that are reported as possible
 * @param missing those that it relies on and that are not reported at all
 */
record ReportedLinksAudit(
        int presses,
        int certain,
        Set<LevelWiring.Wire> wrong,
        Set<LevelWiring.Wire> onlyPossible,
        Set<LevelWiring.Wire> missing) {
    private static final Pattern PRESS = Pattern.compile("- interact: (\\S+)");

    /** @param folder a new one, for the levels that it makes */
    static ReportedLinksAudit of(PublishedTask task, JsonNode test, String solution, Path folder)
            throws IOException, InterruptedException {
        LevelWiring wiring = LevelWiring.of(task.level());
        Set<LevelWiring.Wire> certain = wires(test.path("links"));
        Set<LevelWiring.Wire> possible = wires(test.path("possibleLinks"));
        List<String> presses =
                PRESS.matcher(solution).results().map(press -> press.group(1)).toList();
        List<LevelWiring.Wire> cuts = wiring.wires().stream()
                .filter(wire -> presses.contains(wire.button()) && !certain.contains(wire))
                .toList();
        Files.createDirectories(folder);
        Files.writeString(folder.resolve("whole.yaml"), solution);
        for (int i = 0; i < cuts.size(); i++) {
            Path level = Files.writeString(folder.resolve(i + ".csv").toAbsolutePath(), wiring.without(cuts.get(i)));
            Files.writeString(
                    folder.resolve(i + ".yaml"), solution.replace(task.level().toString(), level.toString()));
        }
        Set<LevelWiring.Wire> reliedOn = new HashSet<>();
        for (JsonNode replay :
                TimedRun.judging(folder.toString(), "--jobs", "2").tests()) {
            String name = Path.of(replay.path("file").asText()).getFileName().toString();
            boolean failed = !replay.path("status").asText().equals("passed");
            if (failed && name.equals("whole.yaml")) {
                throw new IOException("the solution of " + task.name() + " fails: " + replay.path("failure"));
            } else if (failed) {
                reliedOn.add(cuts.get(Integer.parseInt(name.replace(".yaml", ""))));
            }
        }
        return new ReportedLinksAudit(
                presses.size(),
                certain.size(),
                those(certain, wire -> !wiring.wires().contains(wire)),
                those(reliedOn, possible::contains),
                those(reliedOn, wire -> !possible.contains(wire)));
    }

    private static Set<LevelWiring.Wire> those(Set<LevelWiring.Wire> wires, Predicate<LevelWiring.Wire> test) {
        return wires.stream().filter(test).collect(Collectors.toSet());
    }

    private static Set<LevelWiring.Wire> wires(JsonNode links) {
        Set<LevelWiring.Wire> wires = new HashSet<>();
        links.forEach(link -> wires.add(new LevelWiring.Wire(
                link.path("use").asText(), link.path("changes").asText())));
        return wires;
    }
}
