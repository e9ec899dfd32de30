package dev.iv4xr.godot;

import dev.iv4xr.cli.fuzz.FuzzedParser;
import dev.iv4xr.godot.cache.ProjectCache;
import dev.iv4xr.godot.cache.WorkingCopy;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** Reads the input both as a project.godot and as the engine's output. */
public final class GodotFuzzer {
    private GodotFuzzer() {}

    public static FuzzedParser in(Path folder) throws IOException {
        Path project = Files.createDirectories(folder.resolve("project"));
        Files.writeString(project.resolve(GodotProject.FILE), "");
        WorkingCopy copy = ProjectCache.of(
                        Map.of("XDG_CACHE_HOME", folder.toAbsolutePath().toString()))
                .checkOut(project, "4.6", (imported, home) -> {}, () -> false);
        // The log needs only its paths.
        copy.close();
        return input -> {
            Files.write(project.resolve(GodotProject.FILE), input);
            GodotProject.read(project);
            GodotLog log = new GodotLog(line -> {}, copy, project);
            FuzzedParser.text(input).lines().forEach(log::log);
            log.release();
        };
    }
}
