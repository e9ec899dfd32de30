package dev.iv4xr.reports.artifact;

import dev.iv4xr.engine.event.Event;
import dev.iv4xr.reports.output.OutputFolder;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The heatmap, the map and the coverage of each scene. The files of the first have plain names, and those of the others
 * begin with {@code scene-2-} and so on.
 */
final class SceneFiles implements Artifact {
    /** @param mark the prefix of the names of its files, and of their keys */
    private record Scene(String mark, String title, WalkedScene walked, List<Artifact> files) {}

    private final OutputFolder folder;
    private final String prefix;
    private final String title;
    private final Event.TestOrigin origin;
    private final Map<String, Scene> scenes = new LinkedHashMap<>();
    private final Map<String, Scene> byAgent = new HashMap<>();
    private final Set<String> bodiless = new HashSet<>();
    private Event.@Nullable EpisodeStarted started;

    SceneFiles(OutputFolder folder, String prefix, String title, Event.TestOrigin origin) {
        this.folder = folder;
        this.prefix = prefix;
        this.title = title;
        this.origin = origin;
    }

    @Override
    public void on(Event event) throws IOException {
        if (event instanceof Event.Sample sample) {
            Scene scene = byAgent.get(sample.moment().agent());
            if (scene != null
                    && !(scene.walked.projection().isFlat()
                            && bodiless.contains(sample.moment().agent()))) {
                tell(scene, event);
            }
        } else if (event instanceof Event.Exchange exchange) {
            if (exchange.reply().observation().hasBody()) {
                bodiless.remove(exchange.moment().agent());
            } else {
                bodiless.add(exchange.moment().agent());
            }
        } else if (event instanceof Event.EpisodeStarted first) {
            started = first;
        } else if (event instanceof Event.SceneEntered entered) {
            enter(entered);
        } else if (event instanceof Event.SceneEnded ended) {
            tell(scenes.get(ended.scene()), event);
        } else if (event instanceof Event.GroundReached reached) {
            tell(scenes.get(reached.scene()), event);
        } else if (event instanceof Event.WorldReset) {
            byAgent.clear();
            for (Scene scene : scenes.values()) {
                tell(scene, event);
            }
        } else if (event instanceof Event.GroundCovered covered && scenes.containsKey(covered.scene())) {
            Scene scene = scenes.get(covered.scene());
            scene.files.add(
                    new CoverageFiles(folder, prefix + scene.mark, scene.title, covered, scene.walked.projection()));
        }
    }

    private void enter(Event.SceneEntered entered) throws IOException {
        String name = entered.scene();
        if (started != null && !scenes.containsKey(name) && scenes.size() < Event.SceneEnded.MAX_SCENES) {
            String mark = scenes.isEmpty() ? "" : "scene-" + (scenes.size() + 1) + "-";
            String caption = name.isEmpty() ? title : title + ", " + name;
            WalkedScene walked = new WalkedScene(entered, started.columns().size());
            scenes.put(
                    name,
                    new Scene(
                            mark,
                            caption,
                            walked,
                            new ArrayList<>(List.of(
                                    new HeatmapFiles(folder, prefix + mark, caption, started, walked),
                                    new MapFile(folder, prefix + mark, origin, entered, walked)))));
        }
        Scene scene = scenes.get(name);
        byAgent.compute(entered.moment().agent(), (agent, former) -> scene);
        // The agent's next sample does not continue from its last one in this scene.
        tell(scene, new Event.WorldReset());
    }

    private static void tell(@Nullable Scene scene, Event event) throws IOException {
        if (scene != null) {
            scene.walked.on(event);
            for (Artifact file : scene.files) {
                file.on(event);
            }
        }
    }

    @Override
    public Map<String, String> finish() throws IOException {
        Map<String, String> paths = new HashMap<>();
        for (Scene scene : scenes.values()) {
            for (Artifact file : scene.files) {
                file.finish().forEach((key, path) -> paths.put(scene.mark + key, path));
            }
        }
        return paths;
    }
}
