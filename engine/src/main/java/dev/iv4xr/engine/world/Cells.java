package dev.iv4xr.engine.world;

import java.util.Map;

/**
 * What an agent sees of a {@link Grid}.
 *
 * @param kinds only those that are new or changed are needed
 * @param flying whether it can move through the air just now
 */
public record Cells(Map<Grid.Cell, Kind> kinds, boolean flying) {
    public static final Cells NONE = new Cells(Map.of(), false);

    /** How a cell affects a body whose feet are in it. */
    public enum Kind {
        /** It fits and stays there: on a floor, on a ladder or in water. */
        OPEN,
        /** It fits, but would fall. */
        AIR,
        /** It does not fit. */
        BLOCKED
    }
}
