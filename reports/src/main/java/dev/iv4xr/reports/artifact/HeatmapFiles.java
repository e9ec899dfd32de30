package dev.iv4xr.reports.artifact;

import dev.iv4xr.engine.event.Event;
import dev.iv4xr.reports.heatmap.Heatmap;
import dev.iv4xr.reports.heatmap.HeatmapCsv;
import dev.iv4xr.reports.heatmap.HeatmapPicture;
import dev.iv4xr.reports.heatmap.HeatmapScale;
import dev.iv4xr.reports.output.OutputFolder;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;

/** heatmap.csv, heatmap.png, and a picture for each column that asks for one. */
final class HeatmapFiles implements Artifact {
    private final OutputFolder folder;
    private final String prefix;
    private final String title;
    private final Event.EpisodeStarted started;
    private final WalkedScene scene;

    HeatmapFiles(OutputFolder folder, String prefix, String title, Event.EpisodeStarted started, WalkedScene scene) {
        this.folder = folder;
        this.prefix = prefix;
        this.title = title;
        this.started = started;
        this.scene = scene;
    }

    @Override
    public void on(Event event) {}

    @Override
    public Map<String, String> finish() throws IOException {
        Heatmap heatmap = scene.heatmap();
        HeatmapCsv.write(folder, prefix + "heatmap.csv", started.columns(), heatmap, scene.projection());
        Map<String, String> paths = new HashMap<>(Map.of("heatmap", prefix + "heatmap.csv"));
        paths.put("heatmapImage", draw("heatmap.png", HeatmapScale.ofVisits(heatmap)));
        for (int column : started.mapped()) {
            String name = started.columns().get(column);
            // Any other name may be invalid for a file, or differ from another only in case.
            String slug = name.matches("[a-z][a-z0-9_-]{0,39}") ? name : String.valueOf(column + 1);
            if (heatmap.isNumeric(column)) {
                paths.put(
                        "heatmapImage-" + slug,
                        draw("heatmap-" + slug + ".png", HeatmapScale.ofColumn(heatmap, column, name)));
            }
        }
        return paths;
    }

    private String draw(String file, HeatmapScale scale) throws IOException {
        folder.write(
                prefix + file,
                new HeatmapPicture(
                        title,
                        scene.heatmap(),
                        scene.drawn().ground(),
                        scene.drawn().entities(),
                        scale,
                        scene.projection())::writePng);
        return prefix + file;
    }
}
