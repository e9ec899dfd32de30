package dev.iv4xr.engine.world;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/**
 * A part of the user interface that is showing, such as a button or a text.
 *
 * @param type the game's own name for its class
 * @param text what it shows; in a field, what has been typed
 * @param covered whether a click on it would reach something else
 * @param properties the game's own values, as for an {@link Entity}
 */
public record Widget(
        String id,
        String type,
        Kind kind,
        String text,
        boolean enabled,
        boolean covered,
        Map<String, Object> properties) {
    public enum Kind {
        /** It reacts to a click. */
        BUTTON,
        /** It takes typed text. */
        FIELD,
        /** It only shows something. */
        LABEL;

        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public Widget {
        properties = Map.copyOf(WholeNumbers.canonical(properties));
    }

    /** Whether a player could click it or type into it now. */
    public boolean isActionable() {
        return enabled && !covered;
    }

    /** The widget as expressions read it: an entity with no extent. */
    public Entity asEntity() {
        Map<String, Object> values = new HashMap<>(properties);
        values.putAll(Map.of("kind", kind.label(), "text", text, "enabled", enabled, "covered", covered));
        return new Entity(id, type, Vec3.ZERO, new Box(Vec3.ZERO, Vec3.ZERO), Set.of(), values, List.of());
    }
}
