package dev.iv4xr.reports.artifact;

import dev.iv4xr.engine.event.Event;
import java.util.Map;

/**
 * A file whose whole content comes in one event.
 *
 * @param key its name in results.json; empty if it is not listed there
 */
record SingleEventArtifact(String key, String name) implements Artifact {
    static Opener of(String key, String file, byte[] content) {
        return (folder, prefix, title) -> {
            folder.write(prefix + file, out -> out.write(content));
            return new SingleEventArtifact(key, prefix + file);
        };
    }

    @Override
    public void on(Event event) {}

    @Override
    public Map<String, String> finish() {
        return key.isEmpty() ? Map.of() : Map.of(key, name);
    }
}
