package dev.iv4xr.godot.cache;

import dev.iv4xr.socket.process.GameFaults;
import java.io.IOException;
import java.nio.channels.FileLock;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/**
 * The user's cache of imported projects. Godot writes into a project when it imports it, and a game may write to res://,
 * so each project has a {@link ProjectMirror} to import in, and each process a {@link WorkingCopy} of that.
 */
public final class ProjectCache {
    private static final int MAX_PROJECTS = 8;
    private static final int KEY_DIGITS = 12;
    private static final long POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(20);

    private final Path root;
    private final CacheLocks locks;

    /** Has the engine import a project. */
    @FunctionalInterface
    public interface Importer {
        /** @param home a folder for the editor's settings */
        void run(Path project, Path home);
    }

    private ProjectCache(Path folder) throws IOException {
        root = Files.createDirectories(folder).toRealPath();
        // It holds the user's source code.
        if (root.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            Files.setPosixFilePermissions(root, PosixFilePermissions.fromString("rwx------"));
        }
        locks = CacheLocks.in(root);
    }

    public static ProjectCache of(Map<String, String> environment) throws IOException {
        Path home = Path.of(environment.getOrDefault("HOME", System.getProperty("user.home")));
        Path caches = Stream.of("XDG_CACHE_HOME", "LOCALAPPDATA")
                .map(name -> Path.of(environment.getOrDefault(name, "")))
                .filter(Path::isAbsolute)
                .findFirst()
                .orElse(home.resolve(System.getProperty("os.name").startsWith("Mac") ? "Library/Caches" : ".cache"));
        try {
            return new ProjectCache(caches.resolve("iv4xr/godot"));
        } catch (IOException noWritableHome) {
            return new ProjectCache(TemporaryFolder.get());
        }
    }

    /** Brings the project's mirror up to date, and returns a copy of it that no other process uses until it is closed. */
    public WorkingCopy checkOut(Path project, String engineVersion, Importer importer, BooleanSupplier cancelled)
            throws IOException {
        Path source = project.toRealPath();
        String key = UUID.nameUUIDFromBytes((source + "\n" + engineVersion).getBytes(StandardCharsets.UTF_8))
                .toString()
                .replace("-", "")
                .substring(0, KEY_DIGITS);
        FileLock mirrorLock = awaitMirror(key, cancelled);
        try (mirrorLock) {
            Path folder = Files.createDirectories(root.resolve(key));
            Files.setLastModifiedTime(folder, FileTime.from(Instant.now()));
            evict();
            ProjectMirror mirror = new ProjectMirror(folder.resolve("mirror"));
            mirror.update(source, root, importer);
            for (int slot = 1; slot < CacheLocks.SLOTS; slot++) {
                FileLock lock = locks.tryLock(key, slot);
                if (lock != null) {
                    return WorkingCopy.of(mirror.project(), folder.resolve("copy-" + slot), lock);
                }
            }
            throw new IOException("too many games are running");
        }
    }

    /** The wait ends, since whoever holds the lock has a limit for its import. */
    private FileLock awaitMirror(String key, BooleanSupplier cancelled) throws IOException {
        while (!cancelled.getAsBoolean()) {
            FileLock lock = locks.tryLock(key, 0);
            if (lock != null) {
                return lock;
            }
            LockSupport.parkNanos(POLL_NANOS);
        }
        throw GameFaults.cancelled("waiting for another import of the project");
    }

    /** Removes the projects that were used longest ago, unless they are in use. */
    private void evict() throws IOException {
        Map<Path, Long> used = new HashMap<>();
        try (DirectoryStream<Path> folders = Files.newDirectoryStream(root, "[0-9a-f]".repeat(KEY_DIGITS))) {
            folders.forEach(folder -> used.put(folder, folder.toFile().lastModified()));
        }
        for (Path folder : used.entrySet().stream()
                .sorted(Map.Entry.<Path, Long>comparingByValue().reversed())
                .skip(MAX_PROJECTS)
                .map(Map.Entry::getKey)
                .toList()) {
            try (FileLock lock = locks.tryLockAll(folder.getFileName().toString())) {
                if (lock != null) {
                    new ProjectMirror(folder.resolve("mirror")).invalidate();
                    FileTree.delete(folder);
                }
            }
        }
    }
}
