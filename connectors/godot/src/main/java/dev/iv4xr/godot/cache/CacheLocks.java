package dev.iv4xr.godot.cache;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Locks on the parts of the cache, which hold between threads and between runs. They are ranges of one file, so that no
 * lock file is ever deleted under a run that waits for it.
 */
final class CacheLocks {
    /** For each project, slot 0 is its mirror and the others are its working copies. */
    static final int SLOTS = 4096;

    /** They stay open, since closing any channel of a file may release all of the process's locks on it. */
    private static final Map<Path, CacheLocks> OPEN = new HashMap<>();

    private final FileChannel channel;

    private CacheLocks(FileChannel channel) {
        this.channel = channel;
    }

    static synchronized CacheLocks in(Path cache) throws IOException {
        Path file = cache.resolve("locks");
        CacheLocks locks = OPEN.get(file);
        // The user may have cleared the cache meanwhile.
        if (locks == null || Files.notExists(file)) {
            locks = new CacheLocks(FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE));
            OPEN.put(file, locks);
        }
        return locks;
    }

    /** Null if it is taken. The key is a number of at most 12 hexadecimal digits. */
    @Nullable
    FileLock tryLock(String key, int slot) throws IOException {
        return tryLock(key, slot, 1);
    }

    @Nullable
    FileLock tryLockAll(String key) throws IOException {
        return tryLock(key, 0, SLOTS);
    }

    private @Nullable FileLock tryLock(String key, int first, int count) throws IOException {
        try {
            return channel.tryLock(Long.parseLong(key, 16) * SLOTS + first, count, false);
        } catch (OverlappingFileLockException heldByAnotherThread) {
            return null;
        }
    }
}
