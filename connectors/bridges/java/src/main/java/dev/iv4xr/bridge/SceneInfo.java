package dev.iv4xr.bridge;

import java.util.Arrays;

/** The agents and the ground of a scene. */
public final class SceneInfo extends ProtocolObject {
    public SceneInfo(String... agents) {
        put("agents", Arrays.asList(agents));
    }

    /** Says that it is flat, with points from {@link Point#side}. If the game's y is down, those take minus y. */
    public SceneInfo side(boolean yDown) {
        return flat("side", yDown);
    }

    /** Says that it is flat, with points from {@link Point#topDown}. */
    public SceneInfo topDown(boolean yDown) {
        return flat("top-down", yDown);
    }

    private SceneInfo flat(String space, boolean yDown) {
        put("space", space);
        put("yDown", yDown);
        return this;
    }

    public SceneInfo body(BodyInfo body) {
        put("body", body);
        return this;
    }

    /** Its kind must be one that the game's {@link GameInfo} declares. */
    public SceneInfo layout(LayoutInfo layout) {
        put(word(layout.kind), layout);
        return this;
    }

    /** A line for {@code iv4xr inspect} to show. */
    public SceneInfo note(String line) {
        list("notes").add(line);
        return this;
    }
}
