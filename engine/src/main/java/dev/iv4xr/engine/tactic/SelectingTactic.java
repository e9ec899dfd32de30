package dev.iv4xr.engine.tactic;

import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.agent.Selector;
import dev.iv4xr.engine.event.Failure;
import org.jspecify.annotations.Nullable;

/** A tactic that aims at a selector. It is disabled while nothing matches, and starts over when another match is nearest. */
public record SelectingTactic(Selector selector, Tactic tactic) implements Tactic {
    @Override
    public ActiveTactic start(GoalScope scope) {
        return new ActiveTactic() {
            private @Nullable ActiveTactic inner;
            private @Nullable String aim;

            @Override
            public TacticChoice choose(CycleState cycleState) {
                String nearest = selector.nearest(scope).orElse(null);
                selector.noteSearch(scope, nearest != null);
                if (nearest == null) {
                    inner = null;
                    cycleState.obstructed(Failure.Kind.INCONCLUSIVE, () -> selector.describeMiss(scope));
                    return TacticChoice.None.DISABLED;
                }
                if (inner == null || !nearest.equals(aim)) {
                    inner = tactic.start(scope);
                    aim = nearest;
                }
                return inner.choose(cycleState);
            }

            @Override
            public boolean isBusy() {
                return inner != null && inner.isBusy();
            }
        };
    }
}
