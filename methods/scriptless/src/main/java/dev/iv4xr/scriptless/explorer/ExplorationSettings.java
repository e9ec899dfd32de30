package dev.iv4xr.scriptless.explorer;

import dev.iv4xr.engine.actions.ActionRules;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * How a scriptless test is to play.
 *
 * @param actions the most in one sequence
 * @param duration on the wall clock, for all sequences; null for half of the test's timeout
 */
public record ExplorationSettings(
        long sequences,
        long actions,
        ExplorationStrategy.Kind strategy,
        @Nullable Duration duration,
        ActionRules offered,
        boolean mayBeVacuous) {}
