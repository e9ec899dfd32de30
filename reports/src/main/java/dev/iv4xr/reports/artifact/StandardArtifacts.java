package dev.iv4xr.reports.artifact;

import dev.iv4xr.engine.event.Event;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** The files that any kind of test may have. */
public final class StandardArtifacts implements ArtifactProvider {

    @Override
    public List<Artifact.Opener> begunBy(Event event) {
        if (event instanceof Event.EpisodeStarted started) {
            return List.of(
                    (folder, prefix, title) -> new TraceCsv(folder, prefix, started),
                    (folder, prefix, title) -> new EventsCsv(folder, prefix),
                    (folder, prefix, title) -> new GoalsFile(folder, prefix));
        }
        if (event instanceof Event.Log) {
            return List.of((folder, prefix, title) -> new GameLog(folder, prefix));
        }
        if (event instanceof Event.TestOrigin origin) {
            return List.of(
                    (folder, prefix, title) -> new RecordingFile(folder, prefix),
                    (folder, prefix, title) -> new SceneFiles(folder, prefix, title, origin));
        }
        if (event instanceof Event.Document document) {
            return List.of(SingleEventArtifact.of(
                    document.key(), document.file(), document.text().getBytes(StandardCharsets.UTF_8)));
        }
        return event instanceof Event.Picture picture
                ? List.of(SingleEventArtifact.of(picture.key(), picture.file(), picture.png()))
                : List.of();
    }
}
