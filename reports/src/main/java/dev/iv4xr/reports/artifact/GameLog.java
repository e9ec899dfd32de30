package dev.iv4xr.reports.artifact;

import dev.iv4xr.engine.event.Event;
import dev.iv4xr.reports.output.HeadAndTailWriter;
import dev.iv4xr.reports.output.OutputFolder;
import dev.iv4xr.reports.output.PendingFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;

/** game.log: what the game printed or logged. */
final class GameLog implements GrowingArtifact {
    private final String name;
    private final PendingFile file;
    private final HeadAndTailWriter lines;

    GameLog(OutputFolder folder, String prefix) throws IOException {
        name = prefix + "game.log";
        file = folder.create(name);
        lines = new HeadAndTailWriter(file.stream());
    }

    @Override
    public void on(Event event) throws IOException {
        if (event instanceof Event.Log log) {
            write(log.line());
        }
    }

    private void write(String line) throws IOException {
        lines.write((line + "\n").getBytes(StandardCharsets.UTF_8));
    }

    @Override
    public long size() {
        return lines.size();
    }

    @Override
    public String stopGrowing() throws IOException {
        write("[iv4xr: the test's files have reached their limit, so only the end of the log follows]");
        lines.stopGrowing();
        return "game.log gets only its last lines";
    }

    @Override
    public Map<String, String> finish() throws IOException {
        lines.writeTail();
        file.commit();
        return Map.of("log", name);
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
