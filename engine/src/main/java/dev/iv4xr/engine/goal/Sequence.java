package dev.iv4xr.engine.goal;

import dev.iv4xr.engine.agent.GoalScope;
import java.util.Iterator;
import java.util.List;

/** Succeeds when all its goals have, in order. Fails with the first that fails. */
public record Sequence(List<Goal> goals) implements Goal {

    public static Sequence of(Goal... goals) {
        return new Sequence(List.of(goals));
    }

    @Override
    public GoalAttempt start(GoalScope scope) {
        Iterator<Goal> rest = goals.iterator();
        return new GoalLoop(() -> rest.hasNext() ? rest.next().start(scope) : null);
    }
}
