package dev.iv4xr.engine.model;

import dev.iv4xr.engine.world.Vec3;
import java.util.Map;

/** The exact position and properties that an agent had when it chose an action in a model state. */
public record ConcreteState(int state, Vec3 position, Map<String, Object> agent) {}
