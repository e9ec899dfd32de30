package dev.iv4xr.labrecruits.level;

import dev.iv4xr.engine.connector.GameException;
import dev.iv4xr.engine.connector.Preview;
import dev.iv4xr.labrecruits.LabOptions;
import dev.iv4xr.socket.process.GameFaults;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.stream.Stream;

/** Caches parsed levels. A file that has changed is read again. */
public final class LevelCache {

    private record FileVersion(Path file, long size, FileTime modified) {}

    private final LruCache<FileVersion, LabLevel> levels = new LruCache<>();

    public LabLevel level(Path file) {
        try {
            return levels.get(
                    new FileVersion(file, Files.size(file), Files.getLastModifiedTime(file)),
                    () -> LevelReader.read(file));
        } catch (IOException missing) {
            return LevelReader.read(file);
        }
    }

    /** @throws GameException if the file has become unplayable since its spec was validated */
    public LabLevel playable(Path file) {
        LabLevel level = level(file);
        for (Preview.Problem problem : level.problems()) {
            if (problem.fatal()) {
                throw GameFaults.unavailable(problem.message());
            }
        }
        return level;
    }

    public Preview preview(LabOptions options) {
        LabLevel level = level(options.level());
        return new Preview(
                level.isPlayable() ? level.agents() : List.of(),
                Stream.concat(options.problems().stream(), level.problems().stream())
                        .toList());
    }
}
