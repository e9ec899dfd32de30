package dev.iv4xr.engine.tactic;

import dev.iv4xr.engine.agent.GoalScope;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A seeded random choice among the enabled tactics. One that is busy keeps its turn. */
public record RandomTactic(List<Tactic> tactics) implements Tactic {

    @Override
    public ActiveTactic start(GoalScope scope) {
        List<ActiveTactic> activeTactics = new ArrayList<>(
                tactics.stream().map(tactic -> tactic.start(scope)).toList());
        return new AlternativeTactics(busy -> {
            Collections.shuffle(activeTactics, scope.agent().random());
            if (busy != null) {
                Collections.swap(activeTactics, 0, activeTactics.indexOf(busy));
            }
            return activeTactics;
        });
    }
}
