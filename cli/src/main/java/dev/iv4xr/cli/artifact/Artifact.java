package dev.iv4xr.cli.artifact;

import dev.iv4xr.cli.output.OutputFolder;
import dev.iv4xr.engine.event.Event;
import java.io.Closeable;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;

/** Writes files as a test runs. */
public interface Artifact extends Closeable {

    void on(Event event) throws IOException;

    /** Completes its files, and returns their paths by their names in results.json. */
    Map<String, String> finish() throws IOException;

    /** Lets go of what is unfinished. */
    @Override
    default void close() throws IOException {}

    /** Makes one artifact. */
    interface Opener {
        /** @param prefix the test's folder within the results, ending in a slash */
        Artifact open(OutputFolder folder, String prefix, String title) throws IOException;
    }

    /** Whether the event is a file of its own, however many of its type there are. */
    static boolean isFile(Event event) {
        return event instanceof Event.Document || event instanceof Event.Picture;
    }

    /** Those that begin with the first event of this one's type, or with each that is a file. */
    static List<Opener> begunBy(Event event) {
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
        if (event instanceof Event.ActionChosen choice) {
            return List.of((folder, prefix, title) -> new StepsCsv(folder, prefix, choice));
        }
        if (event instanceof Event.EpisodeScored) {
            return List.of(LearningCurveFiles::new);
        }

        if (event instanceof Event.Document document) {
            return List.of(CompleteFile.of(
                    document.key(), document.file(), document.text().getBytes(StandardCharsets.UTF_8)));
        }
        return event instanceof Event.Picture picture
                ? List.of(CompleteFile.of(picture.key(), picture.file(), picture.png()))
                : List.of();
    }
}
