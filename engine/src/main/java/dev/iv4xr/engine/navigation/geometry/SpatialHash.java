package dev.iv4xr.engine.navigation.geometry;

/** Keys for maps of grid squares. */
public final class SpatialHash {
    private SpatialHash() {}

    /** Spreads the bits, because a plain pair of small numbers hashes badly. */
    public static long key(int column, int row) {
        return (((long) column << 32) | (row & 0xFFFFFFFFL)) * 0x9E3779B97F4A7C15L;
    }
}
