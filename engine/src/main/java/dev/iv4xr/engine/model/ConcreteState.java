package dev.iv4xr.engine.model;

import dev.iv4xr.engine.world.Vec3;
import java.util.Map;

/** A concrete state: where the agent stood in a navigable state when it chose an action, with all its properties. */
public record ConcreteState(int state, Vec3 position, Map<String, Object> agent) {}
