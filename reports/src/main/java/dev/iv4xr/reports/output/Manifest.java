package dev.iv4xr.reports.output;

import java.io.Closeable;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.channels.OverlappingFileLockException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;

/**
 * The list of the files that a run has written. It is locked while the run lasts, so that no other run deletes them.
 * The system frees the lock of a process that is killed.
 */
final class Manifest implements Closeable {
    static final String NAME = ".iv4xr-files";
    private static final String HEADER = "iv4xr files, version 1";

    /**
     * Closing any handle of a file frees the process's lock, so all access goes through this one. Unlike a channel, it
     * is not closed by an interrupt.
     */
    private final RandomAccessFile file;

    /** @throws IOException also if another run has it */
    Manifest(Path folder) throws IOException {
        Path path = folder.resolve(NAME);
        // This gives a clearer error than RandomAccessFile if the file cannot be written.
        Files.newOutputStream(path, StandardOpenOption.CREATE, StandardOpenOption.APPEND)
                .close();
        file = new RandomAccessFile(path.toFile(), "rw");
        boolean locked = false;
        try {
            // The locked range is far past the end, since on Windows nobody can read locked bytes.
            locked = file.getChannel().tryLock(Long.MAX_VALUE - 1, 1, false) != null;
        } catch (OverlappingFileLockException ours) {
            throw inUse(folder);
        } finally {
            if (!locked) {
                file.close();
            }
        }
        if (!locked) {
            throw inUse(folder);
        }
    }

    private static IOException inUse(Path folder) {
        return new FileSystemException(
                folder.toString(),
                null,
                "another run is writing its results there; wait for it, or choose another --out");
    }

    List<String> names() throws IOException {
        byte[] bytes = new byte[Math.toIntExact(file.length())];
        file.seek(0);
        file.readFully(bytes);
        return new String(bytes, StandardCharsets.UTF_8).lines().toList();
    }

    void clear() throws IOException {
        file.setLength(0);
        add(HEADER);
    }

    void add(String name) throws IOException {
        file.seek(file.length());
        file.write((name + "\n").getBytes(StandardCharsets.UTF_8));
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
