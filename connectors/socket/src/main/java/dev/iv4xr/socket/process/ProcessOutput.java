package dev.iv4xr.socket.process;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * Passes a game's output to the log, through a file. A pipe would block a game that prints while no test is reading,
 * and Java would close it for the children of a wrapper that has exited.
 */
final class ProcessOutput implements AutoCloseable {
    private static final int CHUNK = 1 << 16;
    private static final int MAX_DRAIN_BYTES = 4 << 20;
    private static final long MAX_FILE_BYTES = 64L << 20;

    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
    private final Path path;
    private final FileChannel file;
    private final Consumer<String> lines;
    private final ByteBuffer buffer = ByteBuffer.allocate(CHUNK);

    ProcessOutput(Path path, Consumer<String> lines) throws IOException {
        this.path = path;
        // Not DELETE_ON_CLOSE: on Windows, no process could then open the file to append to it.
        file = FileChannel.open(path, StandardOpenOption.READ, StandardOpenOption.WRITE);
        this.lines = lines;
        // This drains the output of an idle game between tests.
        var unused = timer.scheduleWithFixedDelay(this::drain, 1, 1, TimeUnit.SECONDS);
    }

    /** Passes on the new lines. It skips to the end of a flood of output, which would otherwise stall the test. */
    synchronized void drain() {
        try {
            long size = file.isOpen() ? file.size() : 0;
            if (size > 0 && size - file.position() > MAX_DRAIN_BYTES) {
                flush();
                lines.accept("[iv4xr: " + (size - CHUNK - file.position()) + " bytes left out of a flood of output]");
                file.position(size - CHUNK);
            }
            while (size > 0 && file.position() < size && file.read(buffer) > 0) {
                split();
            }
            if (size > MAX_FILE_BYTES) {
                file.truncate(0);
            }
        } catch (IOException e) {
            lines.accept("[iv4xr: cannot read the game's output: " + e + "]");
        }
    }

    private void split() {
        int start = 0;
        for (int i = 0; i < buffer.position(); i++) {
            if (buffer.get(i) == '\n') {
                emit(start, i > start && buffer.get(i - 1) == '\r' ? i - 1 : i);
                start = i + 1;
            }
        }
        buffer.flip().position(start).compact();
        if (!buffer.hasRemaining()) {
            flush();
        }
    }

    private void emit(int from, int to) {
        lines.accept(new String(buffer.array(), from, to - from, StandardCharsets.UTF_8));
    }

    private void flush() {
        if (buffer.position() > 0) {
            emit(0, buffer.position());
            buffer.clear();
        }
    }

    @Override
    public synchronized void close() throws IOException {
        timer.shutdown();
        drain();
        flush();
        file.close();
        if (!path.toFile().delete()) {
            // Windows keeps a file for a moment after the process that held it has ended.
            path.toFile().deleteOnExit();
        }
    }
}
