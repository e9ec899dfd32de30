package dev.iv4xr.runner.files;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;

/** Lets processes take turns to read, extend and replace one file. */
public final class FileLocks {
    public interface Update {
        void run() throws IOException;
    }

    private static final Duration PATIENCE = Duration.ofMinutes(2);
    private static final long POLL_MILLIS = 10;

    private FileLocks() {}

    /**
     * The lock is on a file beside it, since the file itself gets replaced. A process holds a lock for all its threads,
     * so those take turns here. The system frees the lock of a process that is killed.
     */
    public static synchronized void whileLocked(Path file, Update update) throws IOException {
        Path target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
        Files.createDirectories(target.resolveSibling(""));
        Path lock = target.resolveSibling("." + target.getFileName() + ".lock");
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (!tryOnce(lock, update)) {
            if (System.nanoTime() - deadline > 0) {
                throw new FileSystemException(lock.toString(), null, "another run has held this lock for two minutes");
            }
            try {
                Thread.sleep(POLL_MILLIS);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new IOException("interrupted while waiting for " + lock, e);
            }
        }
    }

    private static boolean tryOnce(Path lock, Update update) throws IOException {
        try (FileChannel channel = FileChannel.open(lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            if (channel.tryLock() == null || channel.size() > 0) {
                return false;
            }
            try {
                update.run();
            } finally {
                // A process that has already opened the lock file must not use it any more, and sees that by this byte.
                Files.delete(lock);
                channel.write(ByteBuffer.allocate(1));
            }
            return true;
        }
    }
}
