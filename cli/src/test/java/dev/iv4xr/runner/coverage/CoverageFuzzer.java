package dev.iv4xr.runner.coverage;

import dev.iv4xr.cli.fuzz.FuzzedParser;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads a report of code coverage. */
public final class CoverageFuzzer {
    private CoverageFuzzer() {}

    public static FuzzedParser in(Path folder) {
        return input -> new LineCoverage().add(Files.write(folder.resolve("coverage"), input));
    }
}
