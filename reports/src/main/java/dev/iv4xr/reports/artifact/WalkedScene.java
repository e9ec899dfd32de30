package dev.iv4xr.reports.artifact;

import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.world.Mesh;
import dev.iv4xr.reports.heatmap.GroundOverview;
import dev.iv4xr.reports.heatmap.Heatmap;
import dev.iv4xr.reports.heatmap.Projection;
import org.jspecify.annotations.Nullable;

/** Where the agents of a test went in one scene, and what they knew of it. Its heatmaps and its map are drawn from this. */
final class WalkedScene {
    private final Projection projection;
    private final Heatmap heatmap;
    private Event.SceneEnded known;
    private Event.@Nullable SceneEnded drawn;

    WalkedScene(Event.SceneEntered scene, int columns) {
        projection = Projection.of(scene.space(), scene.body());
        heatmap = new Heatmap(columns);
        known = scene.unexplored();
    }

    void on(Event event) {
        if (event instanceof Event.Sample sample) {
            heatmap.add(sample.moment().agent(), projection.project(sample.position()), sample.values());
        } else if (event instanceof Event.WorldReset) {
            heatmap.breakPaths();
        } else if (event instanceof Event.SceneEnded ended) {
            known = ended;
        }
    }

    Projection projection() {
        return projection;
    }

    Heatmap heatmap() {
        return heatmap;
    }

    /** The scene as it is drawn, once the test has ended. It is kept, since a large mesh is slow to simplify. */
    Event.SceneEnded drawn() {
        if (drawn == null) {
            drawn = drawnOn(known.ground());
        }
        return drawn;
    }

    Event.SceneEnded drawnOn(Mesh ground) {
        Event.SceneEnded flat = projection.project(new Event.SceneEnded(known.scene(), known.entities(), ground));
        return new Event.SceneEnded(flat.scene(), flat.entities(), GroundOverview.of(flat.ground(), heatmap.visited()));
    }
}
