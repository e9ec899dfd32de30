package dev.iv4xr.labrecruits.level;

import dev.iv4xr.engine.world.Vec3;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The object that a code in a level file stands for. Sizes and offsets from the cell's origin are at yaw 0. */
public enum LevelObjectType {
    FLOOR("f"),
    WALL("w", "wf", "ce", "cl"),
    RAMP("r"),
    TABLE(new Vec3(1, 1, 1), new Vec3(0, 0.49, 0), "t"),
    CHAIR(new Vec3(0.9, 1.39, 0.89), new Vec3(0.11, 0.7, -0.01), "c"),
    DESK(new Vec3(0.82, 1.53, 1.77), new Vec3(0.02, 0.81, -0.5), "p2"),
    BOOKCASE(new Vec3(0.36, 2.07, 1.85), new Vec3(0, 1.03, 0.42), "bc"),
    ORNAMENT("p", "p3"),
    FIRE(new Vec3(0.5, 0.5, 0.5), new Vec3(0, 0.375, 0), "dhf"),
    IDLE_HAZARD(new Vec3(0.75, 1, 0.75), new Vec3(0, 0.5, 0), "dhn"),
    AGENT("a"),
    BUTTON(new Vec3(1, 0.3, 1), new Vec3(0, 0.08, 0), "b"),
    COLOUR_BUTTON(new Vec3(1, 0.3, 1), new Vec3(0, 0.08, 0), "cb"),
    DOOR("d"),
    OPEN_DOOR("od"),
    SCREEN(new Vec3(2.2, 2.2, 0.4), new Vec3(0, 0.9, 0), "cs"),
    FLAG(new Vec3(0.371, 1.237, 0.371), new Vec3(0, 0.618, 0), "g"),
    ENEMY("m"),
    NPC("npc"),
    OLD_NPC("npc3", "npc5"),
    MARKER("ng");

    private static final Map<String, LevelObjectType> BY_SYMBOL = new TreeMap<>();

    static {
        for (LevelObjectType code : values()) {
            code.symbols.forEach(symbol -> BY_SYMBOL.put(symbol, code));
        }
    }

    @SuppressWarnings("ImmutableEnumChecker") // Vec3 and List.of are immutable, though not marked so.
    private final List<String> symbols;

    @SuppressWarnings("ImmutableEnumChecker")
    private final Vec3 size;

    @SuppressWarnings("ImmutableEnumChecker")
    private final Vec3 offset;

    LevelObjectType(String... symbols) {
        this(Vec3.ZERO, Vec3.ZERO, symbols);
    }

    LevelObjectType(Vec3 size, Vec3 offset, String... symbols) {
        this.size = size;
        this.offset = offset;
        this.symbols = List.of(symbols);
    }

    static @Nullable LevelObjectType of(String symbol) {
        return BY_SYMBOL.get(symbol);
    }

    static Set<String> allSymbols() {
        return BY_SYMBOL.keySet();
    }

    public Vec3 size() {
        return size;
    }

    Vec3 offset() {
        return offset;
    }

    public boolean isFurniture() {
        return this == TABLE || this == CHAIR || this == DESK || this == BOOKCASE;
    }

    boolean isGround() {
        return this == FLOOR || this == WALL || this == RAMP;
    }

    boolean isButton() {
        return this == BUTTON || this == COLOUR_BUTTON;
    }

    boolean isDoor() {
        return this == DOOR || this == OPEN_DOOR;
    }

    boolean isNpc() {
        return this == NPC || this == OLD_NPC;
    }

    /** Whether a link from this type to the target has an effect. */
    boolean canControl(LevelObjectType target) {
        return isNpc()
                || (isButton() && (target.isDoor() || target == ENEMY))
                || (this == COLOUR_BUTTON && target == SCREEN);
    }

    boolean needsId() {
        return compareTo(AGENT) >= 0;
    }

    String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
