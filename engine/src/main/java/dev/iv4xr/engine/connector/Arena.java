package dev.iv4xr.engine.connector;

import dev.iv4xr.engine.world.Layout;
import java.util.List;

/**
 * The agents and the ground of one scene.
 *
 * @param agents the ids of its agents, or none if the game does not tell
 */
public record Arena(List<String> agents, Body body, Layout layout) {}
