package dev.iv4xr.reports.run;

import dev.iv4xr.reports.shard.ShardAssignment;
import org.jspecify.annotations.Nullable;

/**
 * The flags of a run that its reports depend on.
 *
 * @param assignment null unless the run is a shard
 */
public record RunSettings(
        long seed,
        int repeat,
        boolean failFast,
        boolean failOnFlaky,
        @Nullable ShardAssignment assignment) {}
