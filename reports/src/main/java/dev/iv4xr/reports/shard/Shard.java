package dev.iv4xr.reports.shard;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One of the parts of a run, counted from 1. */
public record Shard(int index, int count) {
    static final int MAX = 10_000;

    public Shard {
        if (index < 1 || index > count || count > MAX) {
            throw new IllegalArgumentException(
                    index + "/" + count + " is no shard: I counts from 1 to N, and N is at most " + MAX);
        }
    }

    /** @throws IllegalArgumentException unless the text is as in 2/3 */
    public static Shard parse(String text) {
        Matcher parts = Pattern.compile("(\\d{1,9})/(\\d{1,9})").matcher(text.strip());
        if (!parts.matches()) {
            throw new IllegalArgumentException("'" + text + "' is not I/N, as in 2/3");
        }
        return new Shard(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
    }

    @Override
    public String toString() {
        return index + "/" + count;
    }
}
