package dev.iv4xr.spaceengineers.protocol;

import dev.iv4xr.engine.world.Vec3;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * One block of a {@link CubeGrid}.
 *
 * @param key the game's id, which differs from one load to the next
 * @param category such as {@code Door}
 * @param type the subtype, or the category where there is none
 * @param minCell the middle of one corner cell
 * @param maxCell the middle of the opposite one
 * @param handles the main action of each part that can be used
 */
public record CubeBlock(
        String key,
        String category,
        String type,
        Vec3 minCell,
        Vec3 maxCell,
        Vec3 forward,
        List<Integer> handles,
        Map<String, Object> properties) {
    /** The action that operates a block. The other actions open menus. */
    public static final int OPERATE = 1;

    /** Returns an empty string if the block has no name. */
    public String name() {
        return String.valueOf(properties.getOrDefault("customName", "")).strip();
    }

    public boolean isDoor() {
        return properties.get("open") instanceof Boolean;
    }

    public boolean isOpen() {
        return Objects.equals(properties.get("open"), true);
    }

    /** Whether this is a block such as a stair, which a player may pass although it occupies its cell. */
    public boolean mayBeWalkable() {
        return Stream.of("Stair", "Ramp", "Slope", "Ladder", "Catwalk", "Railing")
                .anyMatch(type::contains);
    }

    public boolean isSeat() {
        return category.equals("Cockpit") || category.equals("CryoChamber");
    }
}
