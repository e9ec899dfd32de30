package dev.iv4xr.engine.text;

/** Counts in messages. */
public final class Plurals {
    private Plurals() {}

    /** As in "1 cycle" or "3 cycles". The noun's plural must end in a plain s. */
    public static String counted(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }
}
