package dev.iv4xr.engine.goal;

import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.event.Failure;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Tries its goals in order until one succeeds. If all fail, the failure lists their reasons. */
public record FirstOf(List<Goal> goals) implements Goal {
    private static final Set<Failure.Kind> UNPROVEN =
            Set.of(Failure.Kind.BUDGET, Failure.Kind.STUCK, Failure.Kind.INCONCLUSIVE);

    public FirstOf {
        if (goals.isEmpty()) {
            throw new IllegalArgumentException("first-of needs a goal");
        }
    }

    @Override
    public GoalAttempt start(GoalScope scope) {
        Iterator<Goal> rest = goals.iterator();
        List<Failure> failures = new ArrayList<>();
        return new GoalAttempt() {
            private GoalAttempt current = next();

            private GoalAttempt next() {
                Goal goal = rest.next();
                return goal.start(rest.hasNext() ? scope.tolerant() : scope);
            }

            @Override
            public GoalStatus tick() {
                GoalStatus status = current.tick();
                while (status instanceof GoalStatus.Failed failed) {
                    failures.add(failed.failure());
                    if (!rest.hasNext()) {
                        return failures.size() == 1 ? status : new GoalStatus.Failed(allFailed(scope, failures));
                    }
                    current = next();
                    status = current.tick();
                }
                return BlockingWait.caught(status);
            }
        };
    }

    private static Failure allFailed(GoalScope scope, List<Failure> failures) {
        // The whole is shown to be impossible only if every alternative is.
        Failure.Kind kind = failures.stream()
                .map(Failure::kind)
                .filter(UNPROVEN::contains)
                .findFirst()
                .orElse(failures.get(failures.size() - 1).kind());
        String reasons = failures.stream().limit(5).map(Failure::message).collect(Collectors.joining("; "));
        return scope.failure(
                kind,
                "all " + failures.size() + " alternatives failed: " + reasons + (failures.size() > 5 ? "; ..." : ""));
    }
}
