package dev.iv4xr.runner.recording;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.engine.connector.Session;
import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Observation;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.specs.diagnostic.Secrets;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CrowdRecordingTest {
    private static final int WALKERS = 1000;
    private static final int MOVING_CYCLES = 30;

    @TempDir
    Path folder;

    private static Entity at(String id, Vec3 feet, Map<String, Object> properties) {
        return new Entity(
                id, "walker", feet, Box.around(feet, new Vec3(1, 2, 1)), Set.of(Role.MOBILE), properties, List.of());
    }

    /** The crowd walks and then stands. One far walker waves in cycle 7. */
    private static Observation view(int cycle, double drift) {
        List<Entity> crowd = IntStream.range(0, WALKERS)
                .mapToObj(i -> at(
                        "w" + i,
                        new Vec3(i, 0, Math.min(cycle, MOVING_CYCLES) * (i == 600 ? 0.1 + drift : 0.1)),
                        Map.of("waves", i == 900 && cycle == 7)))
                .toList();
        return new Observation(cycle, at("me", Vec3.ZERO, Map.of()), true, Map.of(), crowd, Set.of());
    }

    private List<JsonNode> record() throws IOException {
        try (OutputStream out = Files.newOutputStream(folder.resolve(RecordingWriter.FILE))) {
            RecordingWriter writer = new RecordingWriter(out, folder);
            writer.on(new Event.TestOrigin(1, Map.of(), "t", folder.resolve("spec.yaml")));
            Belief belief = new Belief(view(0, 0));
            for (int cycle = 0; cycle < 40; belief.merge(view(++cycle, 0))) {
                writer.on(new Event.Exchange(
                        new Event.Moment(cycle, cycle, "me"),
                        cycle == 0 ? null : Command.IDLE,
                        new Session.Reply(Outcome.DONE, belief.now()),
                        belief.changed(),
                        belief.removed()));
            }
            writer.end();
        }
        try (RecordingReader recording = new RecordingReader(folder, new Secrets())) {
            return IntStream.range(0, 40)
                    .mapToObj(cycle -> recording.next().get(0))
                    .toList();
        }
    }

    private static List<String> ids(JsonNode line) {
        return line.path("saw").findValuesAsText("id");
    }

    private static Optional<String> replay(List<JsonNode> lines, double drift) {
        BeliefComparison comparison = new BeliefComparison(view(0, drift), true, 1, true);
        for (int cycle = 0; cycle < lines.size(); comparison.merge(view(++cycle, drift))) {
            Optional<String> difference = comparison.compare(lines.get(cycle));
            if (difference.isPresent()) {
                return difference;
            }
        }
        return Optional.empty();
    }

    @Test
    void farMovesTakeTurnsWhileNearMovesAndOtherChangesKeepTheirCycle() throws IOException {
        List<JsonNode> lines = record();

        assertThat(lines.subList(1, MOVING_CYCLES)).allSatisfy(line -> {
            assertThat(ids(line)).contains("w3").hasSizeLessThanOrEqualTo(2 * CrowdSampler.MOVES);
            assertThat(line.path("lag").asInt()).isBetween(1, WALKERS / CrowdSampler.MOVES);
        });
        assertThat(ids(lines.get(7))).contains("w900");
        assertThat(ids(lines.get(8))).contains("w900");
        assertThat(lines.get(39).has("lag")).isFalse();
    }

    @Test
    void aReplayPassesOnTheSameCrowdAndFindsAFarWalkerThatStrays() throws IOException {
        List<JsonNode> lines = record();

        assertThat(replay(lines, 0)).isEmpty();
        assertThat(replay(lines, 0.01))
                .hasValueSatisfying(text -> assertThat(text).contains("'w600' is at"));
    }
}
