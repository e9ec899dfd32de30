package dev.iv4xr.engine.navigation.obstacle;

import dev.iv4xr.engine.world.Box;
import java.util.List;

/**
 * A space that an agent's centre should keep out of.
 *
 * @param entity the id of its cause
 */
public record ObstacleZone(String entity, Kind kind, Box space) {
    private static final double HAZARD_PENALTY = 40;
    private static final double SOLID_FACTOR = 9;

    public enum Kind {
        /** Something solid that stays put, such as a door. */
        FIXTURE(true),
        /** A character: it may well have left by the time the agent gets there. */
        CHARACTER(false),
        /** A character that the agent has failed to get past. */
        STANDING(true),
        /** Where the agent ran into something that it cannot see. */
        BUMP(true),
        HAZARD(false),
        /** Where a fixture has been seen. It only keeps the ground cut there, for an area map. */
        MARK(false);

        public final boolean blocks;

        Kind(boolean blocks) {
            this.blocks = blocks;
        }
    }

    /** Something solid multiplies the cost, so that within an enemy's reach the way round it still beats the way through. */
    public static double penalty(List<ObstacleZone> zones) {
        long hazards = zones.stream().filter(zone -> zone.kind == Kind.HAZARD).count();
        boolean solid = zones.stream().anyMatch(zone -> zone.kind != Kind.HAZARD && zone.kind != Kind.MARK);
        return (1 + HAZARD_PENALTY * hazards) * (solid ? SOLID_FACTOR : 1) - 1;
    }

    /** The penalty for the hazards alone. */
    public static double harm(List<ObstacleZone> zones) {
        return zones.isEmpty()
                ? 0
                : HAZARD_PENALTY
                        * zones.stream()
                                .filter(zone -> zone.kind == Kind.HAZARD)
                                .count();
    }
}
