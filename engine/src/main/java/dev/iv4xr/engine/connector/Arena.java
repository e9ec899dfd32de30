package dev.iv4xr.engine.connector;

import dev.iv4xr.engine.world.Layout;
import dev.iv4xr.engine.world.Space;
import java.util.List;

/**
 * The agents and the ground of one scene.
 *
 * @param agents the ids of its agents, or none if the game does not tell
 * @param notes what the connector found in the scene and why, as lines for {@code iv4xr inspect}
 */
public record Arena(List<String> agents, Body body, Layout layout, Space space, List<String> notes) {
    /** A 3D scene. */
    public Arena(List<String> agents, Body body, Layout layout) {
        this(agents, body, layout, Space.THREE_D, List.of());
    }
}
