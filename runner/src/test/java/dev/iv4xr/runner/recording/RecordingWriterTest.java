package dev.iv4xr.runner.recording;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.engine.connector.Session;
import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Observation;
import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.specs.diagnostic.Secrets;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecordingWriterTest {
    @TempDir
    Path folder;

    private static Event turn(int cycle, String agent) {
        Entity self =
                new Entity(agent, "Agent", Vec3.ZERO, new Box(Vec3.ZERO, Vec3.ZERO), Set.of(), Map.of(), List.of());
        Observation view = new Observation(cycle, self, true, Map.of(), List.of(), Set.of());
        return new Event.Exchange(
                new Event.Moment(cycle, cycle, agent),
                Command.IDLE,
                new Session.Reply(Outcome.DONE, view),
                List.of(),
                List.of());
    }

    @Test
    void aStoppedRecordingEndsWithAWholeCycleAndSaysThatItIsPartial() throws IOException {
        try (OutputStream out = Files.newOutputStream(folder.resolve(RecordingWriter.FILE))) {
            RecordingWriter writer = new RecordingWriter(out, folder);
            writer.on(new Event.TestOrigin(1, Map.of(), "t", folder.resolve("spec.yaml")));
            writer.on(turn(1, "A"));
            writer.stop();
            for (Event later : List.of(turn(1, "B"), turn(2, "A"), turn(2, "B"))) {
                writer.on(later);
            }
            writer.end();
        }

        try (RecordingReader recording = new RecordingReader(folder, new Secrets())) {
            assertThat(recording.next()).hasSize(2);
            assertThat(recording.next()).isEmpty();
            assertThat(recording.isPartial()).isTrue();
        }
    }
}
