package dev.iv4xr.reports.artifact;

import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.world.Mesh;
import dev.iv4xr.reports.heatmap.GroundOverview;
import dev.iv4xr.reports.heatmap.Heatmap;
import dev.iv4xr.reports.heatmap.HeatmapCsv;
import dev.iv4xr.reports.heatmap.HeatmapPicture;
import dev.iv4xr.reports.heatmap.HeatmapScale;
import dev.iv4xr.reports.heatmap.Projection;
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
    private final Heatmap heatmap;
    private final Projection projection;
    private Event.SceneEnded known;

    HeatmapFiles(
            OutputFolder folder, String prefix, String title, Event.EpisodeStarted started, Event.SceneEntered scene) {
        this.folder = folder;
        this.prefix = prefix;
        this.title = title;
        this.started = started;
        heatmap = new Heatmap(started.columns().size());
        known = scene.unexplored();
        projection = Projection.of(scene.space(), scene.body());
    }

    @Override
    public void on(Event event) {
        if (event instanceof Event.Sample sample) {
            heatmap.add(sample.moment().agent(), projection.project(sample.position()), sample.values());
        } else if (event instanceof Event.WorldReset) {
            heatmap.breakPaths();
        } else if (event instanceof Event.SceneEnded ended) {
            known = ended;
        }
    }

    @Override
    public Map<String, String> finish() throws IOException {
        HeatmapCsv.write(folder, prefix + "heatmap.csv", started.columns(), heatmap, projection);
        known = projection.project(known);
        Map<String, String> paths = new HashMap<>(Map.of("heatmap", prefix + "heatmap.csv"));
        // Simplified once for all pictures, since that is slow for a large mesh.
        Mesh ground = GroundOverview.of(known.ground(), heatmap.cells().keySet());
        paths.put("heatmapImage", draw("heatmap.png", ground, HeatmapScale.ofVisits(heatmap)));
        for (int column : started.mapped()) {
            String name = started.columns().get(column);
            // Any other name may be invalid for a file, or differ from another only in case.
            String slug = name.matches("[a-z][a-z0-9_-]{0,39}") ? name : String.valueOf(column + 1);
            if (heatmap.isNumeric(column)) {
                paths.put(
                        "heatmapImage-" + slug,
                        draw("heatmap-" + slug + ".png", ground, HeatmapScale.ofColumn(heatmap, column, name)));
            }
        }
        return paths;
    }

    private String draw(String file, Mesh ground, HeatmapScale scale) throws IOException {
        folder.write(
                prefix + file,
                new HeatmapPicture(title, heatmap, ground, known.entities(), scale, projection)::writePng);
        return prefix + file;
    }
}
