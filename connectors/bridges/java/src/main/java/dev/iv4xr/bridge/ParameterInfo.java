package dev.iv4xr.bridge;

/** An option of the game, or an argument of one of its actions. It is required unless it has a default. */
public final class ParameterInfo extends ProtocolObject {
    /** A duration is in seconds, and a path is absolute. */
    public enum Type {
        TEXT,
        NUMBER,
        BOOLEAN,
        DURATION,
        PATH,
        POSITION
    }

    public ParameterInfo(String name, Type type) {
        put("name", name);
        put("type", word(type));
    }

    public ParameterInfo orElse(Object value) {
        put("default", value);
        return this;
    }

    public ParameterInfo description(String text) {
        put("description", text);
        return this;
    }
}
