package dev.iv4xr.engine.agent;

import java.util.Map;

/** A message from one agent to another. */
public record Message(String from, String name, Map<String, Object> values) {}
