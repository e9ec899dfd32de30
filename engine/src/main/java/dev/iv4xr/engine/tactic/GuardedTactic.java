package dev.iv4xr.engine.tactic;

import dev.iv4xr.engine.agent.GoalScope;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A tactic with {@code when} and {@code until}.
 *
 * @param when it may start only while this holds
 * @param until if given, it keeps going once started, whatever {@code when} says, and is finished while this holds
 */
public record GuardedTactic(
        Predicate<GoalScope> when, @Nullable Predicate<GoalScope> until, Tactic tactic) implements Tactic {

    @Override
    public ActiveTactic start(GoalScope scope) {
        return new ActiveTactic() {
            private @Nullable ActiveTactic inner;
            private boolean persisting;

            @Override
            public TacticChoice choose(CycleState cycleState) {
                if (until != null && until.test(scope)) {
                    persisting = false;
                    inner = null;
                    return TacticChoice.None.FINISHED;
                }
                if (!persisting && !when.test(scope)) {
                    return TacticChoice.None.DISABLED;
                }
                // Started only now, as its arguments may need what the guard has just found.
                if (inner == null) {
                    inner = tactic.start(scope);
                }
                TacticChoice choice = inner.choose(cycleState);
                persisting |= until != null && choice instanceof TacticChoice.Act;
                return until != null && choice == TacticChoice.None.FINISHED ? TacticChoice.None.DISABLED : choice;
            }

            @Override
            public boolean isBusy() {
                return persisting || (inner != null && inner.isBusy());
            }
        };
    }
}
