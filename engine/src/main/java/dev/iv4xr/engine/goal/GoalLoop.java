package dev.iv4xr.engine.goal;

import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.agent.TestHaltException;
import dev.iv4xr.engine.event.Failure;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs goals one after another, each chosen when the one before has succeeded. A failure ends it. */
public final class GoalLoop implements GoalAttempt {
    /** Control steps take no game time, so no budget would end a loop made only of them. */
    private static final int MAX_WITHOUT_A_CYCLE = 100_000;

    private final Supplier<@Nullable GoalAttempt> source;
    private @Nullable GoalAttempt current;

    /** @param source gives the next attempt, or null when there are no more */
    public GoalLoop(Supplier<@Nullable GoalAttempt> source) {
        this.source = source;
    }

    /** Counts one iteration, and stops the test if too many have run without a cycle. */
    static void count(GoalScope scope) {
        if (scope.agent().countRound() > MAX_WITHOUT_A_CYCLE) {
            throw new TestHaltException(scope.failure(
                    Failure.Kind.BUDGET,
                    "loops went round more than " + MAX_WITHOUT_A_CYCLE
                            + " times without playing a cycle, which is the limit"));
        }
    }

    @Override
    public GoalStatus tick() {
        while (true) {
            if (current == null) {
                current = source.get();
                if (current == null) {
                    return GoalStatus.SUCCEEDED;
                }
            }
            GoalStatus status = current.tick();
            if (!(status instanceof GoalStatus.Succeeded)) {
                return status;
            }
            current = null;
        }
    }
}
