package dev.iv4xr.reports.html;

import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.NavigableSet;
import java.util.Objects;

/** Copies a CSV file, leaving out rows evenly. No cell of ours holds a line break, so a row is a line. */
final class CsvThinning {
    /** This many cycles before a failure are all kept. */
    private static final int LEAD = 100;

    private CsvThinning() {}

    /** The n for which every n-th row fits in the allowance. */
    static long stride(Path file, long bytes) throws IOException {
        return 1 + Files.size(file) / bytes;
    }

    /** The rows of one cycle are kept or dropped together, and those of the last cycle are kept. */
    static void copy(Path file, long stride, NavigableSet<Long> failures, OutputStream out) throws IOException {
        if (stride == 1) {
            Files.copy(file, out);
            return;
        }
        Writer kept = new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8));
        try (BufferedReader lines = Files.newBufferedReader(file)) {
            String header = Objects.requireNonNullElse(lines.readLine(), "");
            boolean timed = header.startsWith("cycle,");
            kept.append(header).append('\n');
            StringBuilder skipped = new StringBuilder();
            long key = -1;
            long groups = 0;
            boolean keeping = true;
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                long next = timed ? cycle(line) : key + 1;
                if (next != key) {
                    key = next;
                    Long failure = timed ? failures.ceiling(key) : null;
                    keeping = groups++ % stride == 0 || (failure != null && failure - key <= LEAD);
                    skipped.setLength(0);
                }
                (keeping ? kept : skipped).append(line).append('\n');
            }
            kept.append(skipped).flush();
        }
    }

    private static long cycle(String row) throws IOException {
        try {
            return Long.parseLong(row, 0, Math.max(0, row.indexOf(',')), 10);
        } catch (NumberFormatException e) {
            throw new IOException("it is damaged", e);
        }
    }
}
