package dev.iv4xr.engine.tactic;

import dev.iv4xr.engine.agent.GoalScope;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The tactic {@code seq}. Each tactic acts in turn, for as long as it is busy; after the last it starts again. */
public record SequenceTactic(List<Tactic> tactics) implements Tactic {

    @Override
    public ActiveTactic start(GoalScope scope) {
        return new ActiveTactic() {
            private int index;
            private @Nullable ActiveTactic current;

            @Override
            public TacticChoice choose(CycleState cycleState) {
                for (; index < tactics.size(); moveOn()) {
                    if (current == null) {
                        current = tactics.get(index).start(scope);
                    }
                    ActiveTactic step = current;
                    TacticChoice choice = step.choose(cycleState);
                    if (choice instanceof TacticChoice.Act && !step.isBusy()) {
                        moveOn();
                        index %= tactics.size();
                    }
                    if (choice != TacticChoice.None.FINISHED) {
                        return choice;
                    }
                }
                index = 0;
                return TacticChoice.None.FINISHED;
            }

            private void moveOn() {
                index++;
                current = null;
            }

            @Override
            public boolean isBusy() {
                return index > 0 || (current != null && current.isBusy());
            }
        };
    }
}
