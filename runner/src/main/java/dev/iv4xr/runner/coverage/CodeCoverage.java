package dev.iv4xr.runner.coverage;

import dev.iv4xr.specs.diagnostic.SourceExcerpt;
import dev.iv4xr.specs.language.JsonSchemas;
import dev.iv4xr.specs.plan.TrackingSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The lines of the game's own code that a test has run, over all the games that it had. */
public final class CodeCoverage {
    private final @Nullable Path file;
    private final Consumer<String> warnings;
    private final LineCoverage lines = new LineCoverage();

    /** The file's last known time of change, so that what an earlier run left there does not count. */
    private @Nullable FileTime stamp;

    private boolean written;

    /** @param file null if the game writes none */
    public CodeCoverage(@Nullable Path file, Consumer<String> warnings) {
        this.file = file;
        this.warnings = warnings;
        stamp = stamp();
    }

    private @Nullable FileTime stamp() {
        try {
            return file == null ? null : Files.getLastModifiedTime(file);
        } catch (IOException none) {
            return null;
        }
    }

    /** Reads the file, if the game has written it since the last call. */
    public synchronized void read() {
        FileTime now = stamp();
        if (file != null && now != null && !now.equals(stamp)) {
            stamp = now;
            written = true;
            try {
                lines.add(file);
            } catch (IOException e) {
                warnings.accept("cannot read the code coverage in " + SourceExcerpt.file(file) + ": " + e.getMessage());
            }
        }
    }

    public synchronized Map<String, Double> measures() {
        read();
        if (file != null && !written) {
            warnings.accept("the game did not write its code coverage to " + SourceExcerpt.file(file));
        }
        return lines.total() == 0
                ? Map.of()
                : JsonSchemas.numbers(
                        TrackingSettings.CODE,
                        Math.floor(1e4 * lines.hit() / lines.total()) / 1e4,
                        "lines",
                        lines.total(),
                        "linesRun",
                        lines.hit());
    }
}
