package dev.iv4xr.engine.tactic;

import dev.iv4xr.engine.agent.GoalScope;
import java.util.List;

/** The tactic {@code first-of}. It asks from the top in every cycle, so an urgent action interrupts a long one. */
public record PriorityTactic(List<Tactic> tactics) implements Tactic {

    public static PriorityTactic of(Tactic... tactics) {
        return new PriorityTactic(List.of(tactics));
    }

    @Override
    public ActiveTactic start(GoalScope scope) {
        List<ActiveTactic> activeTactics =
                tactics.stream().map(tactic -> tactic.start(scope)).toList();
        return new AlternativeTactics(busy -> activeTactics);
    }
}
