package dev.iv4xr.labrecruits.level;

import dev.iv4xr.engine.connector.GameException;
import dev.iv4xr.engine.connector.Preview;
import dev.iv4xr.labrecruits.LabOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Keeps the last few levels, since a suite plays the same ones many times. A file that has changed is read again. */
public final class LevelCache {
    private static final int MOST = 4;

    private record Version(Path file, long size, FileTime modified) {}

    private final Map<Version, LabLevel> levels = new LinkedHashMap<>();

    public synchronized LabLevel level(Path file) {
        Version version;
        try {
            version = new Version(file, Files.size(file), Files.getLastModifiedTime(file));
        } catch (IOException missing) {
            return LevelReader.read(file);
        }
        LabLevel level = levels.remove(version);
        if (level == null) {
            level = LevelReader.read(file);
        }
        levels.put(version, level);
        if (levels.size() > MOST) {
            levels.remove(levels.keySet().iterator().next());
        }
        return level;
    }

    /** @throws GameException if the file has been spoilt since its spec was checked */
    public LabLevel playable(Path file) {
        LabLevel level = level(file);
        for (Preview.Problem problem : level.problems()) {
            if (problem.fatal()) {
                throw new GameException(GameException.Fault.UNAVAILABLE, problem.message(), null);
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
