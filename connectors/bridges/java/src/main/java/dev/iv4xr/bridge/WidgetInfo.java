package dev.iv4xr.bridge;

import org.jspecify.annotations.Nullable;

/** A part of the user interface that is showing. Its id must be unique and stable, and no entity's. */
public final class WidgetInfo extends ProtocolObject {
    final String id;
    private final boolean isField;
    private boolean enabled = true;
    private boolean covered;

    private WidgetInfo(String id, String kind, String text) {
        this.id = id;
        isField = kind.equals("field");
        put("id", id);
        put("kind", kind);
        put("text", text);
    }

    /** Whatever reacts to a click. */
    public static WidgetInfo button(String id, String text) {
        return new WidgetInfo(id, "button", text);
    }

    /** @param text what has been typed into it */
    public static WidgetInfo field(String id, String text) {
        return new WidgetInfo(id, "field", text);
    }

    public static WidgetInfo label(String id, String text) {
        return new WidgetInfo(id, "label", text);
    }

    /** The game's name for its class. */
    public WidgetInfo type(String name) {
        put("type", name);
        return this;
    }

    public WidgetInfo enabled(boolean value) {
        enabled = value;
        put("enabled", value);
        return this;
    }

    /** Whether a click on it would reach something else. */
    public WidgetInfo covered(boolean value) {
        covered = value;
        put("covered", value);
        return this;
    }

    /** @param value a text, a number, a boolean, a point, or a list or map of those */
    public WidgetInfo property(String name, Object value) {
        putProperty(name, value);
        return this;
    }

    /** Why a player could not click it or type into it; null if one could. */
    @Nullable
    String obstacle(boolean typing) {
        if (!enabled || covered) {
            return enabled ? "it is covered" : "it is disabled";
        }
        return typing && !isField ? "it takes no text" : null;
    }
}
