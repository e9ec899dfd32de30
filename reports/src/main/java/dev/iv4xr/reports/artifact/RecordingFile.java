package dev.iv4xr.reports.artifact;

import dev.iv4xr.engine.event.Event;
import dev.iv4xr.reports.output.OutputFolder;
import dev.iv4xr.reports.output.PendingFile;
import dev.iv4xr.runner.recording.RecordingWriter;
import java.io.IOException;
import java.util.Map;
import org.apache.commons.io.output.CountingOutputStream;

/** recording.jsonl, for {@code iv4xr replay}. */
final class RecordingFile implements GrowingArtifact {
    private final String name;
    private final PendingFile file;
    private final CountingOutputStream out;
    private final RecordingWriter writer;

    RecordingFile(OutputFolder folder, String prefix) throws IOException {
        name = prefix + RecordingWriter.FILE;
        file = folder.create(name);
        out = new CountingOutputStream(file.stream());
        writer = new RecordingWriter(out, folder.root().resolve(prefix));
    }

    @Override
    public void on(Event event) throws IOException {
        writer.on(event);
    }

    @Override
    public long size() {
        return out.getByteCount();
    }

    @Override
    public String stopGrowing() {
        writer.stop();
        return RecordingWriter.FILE + " ends there";
    }

    @Override
    public Map<String, String> finish() throws IOException {
        writer.end();
        file.commit();
        return Map.of("recording", name);
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
