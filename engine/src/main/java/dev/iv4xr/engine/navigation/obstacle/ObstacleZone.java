package dev.iv4xr.engine.navigation.obstacle;

import dev.iv4xr.engine.world.Box;
import java.util.List;

/**
 * A space that an agent's centre should keep out of.
 *
 * @param entity the id of the entity that causes it
 */
public record ObstacleZone(String entity, Kind kind, Box space) {
    private static final double HAZARD_PENALTY = 40;
    private static final double SOLID_FACTOR = 9;

    public enum Kind {
        /** A solid entity that is not mobile, such as a door. */
        STATIC(true),
        /** A character, which may well have left by the time the agent gets there. */
        CHARACTER(false),
        /** A character that the agent has failed to get past. */
        BLOCKING_CHARACTER(true),
        /** Where the agent ran into something that it cannot see. */
        INVISIBLE(true),
        HAZARD(false),
        /**
         * Where an obstacle has been seen. It blocks nothing, and only keeps the ground divided there for an area map.
         */
        MARK(false);

        public final boolean blocks;

        Kind(boolean blocks) {
            this.blocks = blocks;
        }
    }

    /**
     * A solid multiplies the cost, so that within an enemy's reach, going around it is still cheaper than going
     * through.
     */
    public static double penalty(List<ObstacleZone> zones) {
        long hazards = zones.stream().filter(zone -> zone.kind == Kind.HAZARD).count();
        boolean solid = zones.stream().anyMatch(zone -> zone.kind != Kind.HAZARD && zone.kind != Kind.MARK);
        return (1 + HAZARD_PENALTY * hazards) * (solid ? SOLID_FACTOR : 1) - 1;
    }

    /** The penalty for the hazards alone. */
    public static double hazardPenalty(List<ObstacleZone> zones) {
        return zones.isEmpty()
                ? 0
                : HAZARD_PENALTY
                        * zones.stream()
                                .filter(zone -> zone.kind == Kind.HAZARD)
                                .count();
    }
}
