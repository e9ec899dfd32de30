package dev.iv4xr.learning.report;

import dev.iv4xr.engine.event.Event;
import dev.iv4xr.reports.artifact.CsvArtifact;
import dev.iv4xr.reports.output.OutputFolder;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Writes learning.csv and learning.png, which show the score of each episode. */
final class LearningCurveFiles extends CsvArtifact {
    private final OutputFolder folder;
    private final String prefix;

    private final LearningCurvePicture picture;

    LearningCurveFiles(OutputFolder folder, String prefix, String title) throws IOException {
        super(
                folder,
                prefix,
                "learning",
                List.of("phase", "episode", "reward", "actions", "cycles", "won", "died", "exploration", "states"));
        this.folder = folder;
        this.prefix = prefix;
        picture = new LearningCurvePicture(title);
    }

    @Override
    public void on(Event event) throws IOException {
        if (event instanceof EpisodeScored scored) {
            csv.value(scored.phase())
                    .measure(scored.episode())
                    .value(scored.reward())
                    .measure(scored.actions());
            csv.value(scored.cycles()).value(scored.won()).value(scored.died());
            csv.measure(scored.chance()).measure(scored.states()).endRow();
            picture.add(scored.phase(), scored.reward());
        }
    }

    @Override
    public Map<String, String> finish() throws IOException {
        Map<String, String> files = new HashMap<>(super.finish());
        folder.write(prefix + "learning.png", picture::writePng);
        files.put("learningImage", prefix + "learning.png");
        return files;
    }
}
