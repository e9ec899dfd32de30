package dev.iv4xr.godot.cache;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/** A private folder that lasts as long as the runner, for a user without a writable home, as in some containers. */
final class TemporaryFolder {
    private static @Nullable Path folder;

    private TemporaryFolder() {}

    static synchronized Path get() throws IOException {
        if (folder == null) {
            Path created = Files.createTempDirectory("iv4xr-godot");
            Runtime.getRuntime().addShutdownHook(new Thread(() -> FileUtils.deleteQuietly(created.toFile())));
            folder = created;
        }
        return folder;
    }
}
