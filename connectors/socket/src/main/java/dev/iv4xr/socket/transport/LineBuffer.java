package dev.iv4xr.socket.transport;

import dev.iv4xr.socket.json.BadMessageException;
import dev.iv4xr.socket.json.JsonLines;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.ReadableByteChannel;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Buffers incoming bytes, and splits them into lines. */
public final class LineBuffer {
    private static final int MAX_READ_BYTES = 1 << 18;

    private final int maxLineBytes;
    private byte[] bytes = new byte[1 << 14];
    private int start;
    private int scanned;
    private int end;

    /** @param maxLineBytes must be a whole number of megabytes */
    public LineBuffer(int maxLineBytes) {
        this.maxLineBytes = maxLineBytes;
    }

    /**
     * Reads once, and returns whether any bytes arrived.
     *
     * @throws EOFException once the peer has closed
     */
    public boolean fill(ReadableByteChannel channel) throws IOException {
        compact();
        if (end == bytes.length) {
            bytes = Arrays.copyOf(bytes, Math.min(2 * end, maxLineBytes + 1));
        }
        int count = channel.read(ByteBuffer.wrap(bytes, end, Math.min(MAX_READ_BYTES, bytes.length - end)));
        if (count < 0) {
            throw new EOFException();
        }
        end += count;
        return count > 0;
    }

    /** Adds one message of a transport that delivers them whole. It must hold no line feed. */
    public void add(String message) {
        byte[] line = (message + "\n").getBytes(StandardCharsets.UTF_8);
        if (line.length > maxLineBytes + 1) {
            throw tooLong(ByteBuffer.wrap(line));
        }
        compact();
        if (end + line.length > bytes.length) {
            bytes = Arrays.copyOf(bytes, end + line.length);
        }
        System.arraycopy(line, 0, bytes, end, line.length);
        end += line.length;
    }

    private void compact() {
        if (start > 0) {
            System.arraycopy(bytes, start, bytes, 0, end - start);
            end -= start;
            scanned -= start;
            start = 0;
        }
    }

    /**
     * Returns the next non-blank line, or null if none is complete. It is valid until more bytes are added.
     *
     * @throws BadMessageException if a line is too long
     */
    public @Nullable ByteBuffer next() {
        for (int i = scanned; i < end; i++) {
            if (bytes[i] == '\n') {
                int from = start;
                start = i + 1;
                if (i - from > 1 || (i > from && bytes[from] != '\r')) {
                    scanned = start;
                    return ByteBuffer.wrap(bytes, from, i - from);
                }
            }
        }
        scanned = end;
        if (end - start > maxLineBytes) {
            throw tooLong(incompleteLine());
        }
        return null;
    }

    private BadMessageException tooLong(ByteBuffer line) {
        return new BadMessageException(
                "a line runs past the limit of " + (maxLineBytes >> 20) + " MB: " + JsonLines.excerpt(line));
    }

    ByteBuffer incompleteLine() {
        return ByteBuffer.wrap(bytes, start, end - start);
    }
}
