package dev.iv4xr.scriptless.explorer;

import dev.iv4xr.engine.actions.ActionSettings;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * The limits and strategy of a scriptless test.
 *
 * @param actions the most actions in one sequence
 * @param duration wall-clock time for all sequences; null for half of the test's timeout
 */
public record ExplorationSettings(
        long sequences,
        long actions,
        ExplorationStrategy.Kind strategy,
        @Nullable Duration duration,
        ActionSettings offered,
        boolean mayBeVacuous) {}
