package dev.iv4xr.engine.tactic;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Takes the choice of the first tactic that makes one. If none does, it is finished when all are or the busy one is.
 */
final class AlternativeTactics implements ActiveTactic {

    private final Function<@Nullable ActiveTactic, List<ActiveTactic>> order;
    private @Nullable ActiveTactic last;

    /** @param order gives the order in which to ask the tactics, from the one that is busy */
    AlternativeTactics(Function<@Nullable ActiveTactic, List<ActiveTactic>> order) {
        this.order = order;
    }

    @Override
    public TacticChoice choose(CycleState cycleState) {
        ActiveTactic busy = isBusy() ? last : null;
        last = null;
        boolean allFinished = true;
        boolean busyFinished = false;
        for (ActiveTactic active : order.apply(busy)) {
            TacticChoice choice = active.choose(cycleState);
            if (choice.decides()) {
                last = active;
                return choice;
            }
            allFinished &= choice == TacticChoice.None.FINISHED;
            busyFinished |= choice == TacticChoice.None.FINISHED && active.equals(busy);
        }
        return allFinished || busyFinished ? TacticChoice.None.FINISHED : TacticChoice.None.DISABLED;
    }

    @Override
    public boolean isBusy() {
        return last != null && last.isBusy();
    }
}
