package dev.iv4xr.reports.output;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayDeque;
import java.util.Deque;

/**
 * Writes the rows or lines of a file that grows with a run. Once it must stop growing it leaves out the middle, since
 * the end is where a failure shows.
 */
public final class HeadAndTailWriter {
    static final int MAX_IN_TAIL = 1 << 20;

    private final OutputStream out;
    private final Deque<byte[]> tail = new ArrayDeque<>();
    private boolean growing = true;
    private long written;
    private long tailBytes;

    public HeadAndTailWriter(OutputStream out) {
        this.out = out;
    }

    /** @param records one or more complete rows or lines */
    public void write(byte[] records) throws IOException {
        if (growing) {
            out.write(records);
            written += records.length;
            return;
        }
        tail.add(records);
        tailBytes += records.length;
        while (tailBytes > MAX_IN_TAIL && tail.size() > 1) {
            tailBytes -= tail.remove().length;
        }
    }

    /** The bytes written so far. */
    public long size() {
        return written;
    }

    /** From now on only the latest records are kept, until {@link #writeTail}. */
    public void stopGrowing() {
        growing = false;
    }

    public void writeTail() throws IOException {
        while (!tail.isEmpty()) {
            out.write(tail.remove());
        }
    }
}
