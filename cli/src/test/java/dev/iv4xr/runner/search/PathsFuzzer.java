package dev.iv4xr.runner.search;

import dev.iv4xr.cli.fuzz.FuzzedParser;
import dev.iv4xr.runner.recording.RecordingFuzzer;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads kept paths, turns them into steps, and writes them again. */
public final class PathsFuzzer {
    private PathsFuzzer() {}

    public static FuzzedParser in(Path folder) {
        return input -> {
            PathFile file = PathFile.read(Files.write(folder.resolve("paths.json"), input));
            file.paths().forEach(path -> path.inputs().forEach(step -> step.toStep(RecordingFuzzer.OFFER)));
            file.text();
        };
    }
}
