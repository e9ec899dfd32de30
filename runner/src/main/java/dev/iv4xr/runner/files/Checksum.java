package dev.iv4xr.runner.files;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.zip.CRC32C;
import java.util.zip.CheckedOutputStream;

/** The length and the CRC-32C of a file, as in "1234:0a1b2c3d". It detects accidents, not tampering. */
public final class Checksum extends CheckedOutputStream {
    private long length;

    /** Passes on what is written to it. */
    public Checksum(OutputStream out) {
        super(out, new CRC32C());
    }

    public static String of(Path file) throws IOException {
        try (Checksum sum = new Checksum(OutputStream.nullOutputStream())) {
            Files.copy(file, sum);
            return sum.text();
        }
    }

    @Override
    public void write(int value) throws IOException {
        super.write(value);
        length++;
    }

    @Override
    public void write(byte[] bytes, int from, int count) throws IOException {
        super.write(bytes, from, count);
        length += count;
    }

    public String text() {
        return length + ":" + HexFormat.of().toHexDigits((int) getChecksum().getValue());
    }
}
