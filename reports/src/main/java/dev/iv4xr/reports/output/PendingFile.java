package dev.iv4xr.reports.output;

import dev.iv4xr.runner.files.Checksum;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.function.Consumer;

/** A file that appears whole, on {@link #commit}, or not at all. */
public final class PendingFile implements Closeable {
    private final Path file;
    private final OutputStream stream;

    private final Checksum checksum;
    private final Consumer<String> committed;

    /** @param committed receives the checksum of the finished file */
    PendingFile(Path file, Consumer<String> committed) throws IOException {
        this.committed = committed;
        this.file = file;
        checksum = new Checksum(Files.newOutputStream(draftOf(file)));
        stream = new BufferedOutputStream(checksum, 1 << 16);
    }

    static Path draftOf(Path file) {
        return file.resolveSibling("." + file.getFileName() + ".part");
    }

    public OutputStream stream() {
        return stream;
    }

    public void commit() throws IOException {
        stream.close();
        Files.move(draftOf(file), file, StandardCopyOption.ATOMIC_MOVE);
        committed.accept(checksum.text());
    }

    @Override
    public void close() throws IOException {
        try {
            stream.close();
        } finally {
            Files.deleteIfExists(draftOf(file));
        }
    }
}
