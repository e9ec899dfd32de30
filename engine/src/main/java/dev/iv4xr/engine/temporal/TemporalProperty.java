package dev.iv4xr.engine.temporal;

import dev.iv4xr.engine.connector.Source;
import org.jspecify.annotations.Nullable;

/**
 * A formula that a test must satisfy.
 *
 * @param agent the agent whose belief it is checked on; null for every agent
 */
public record TemporalProperty(
        String name,
        Formula formula,
        @Nullable String agent,
        boolean mayBeVacuous,
        @Nullable Source source) {}
