package dev.iv4xr.engine.goal;

import dev.iv4xr.engine.agent.Scope;
import dev.iv4xr.engine.event.Failure;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Succeeds with the first of its goals that does. Fails as the last one did, and names the earlier failures too. */
public record FirstOf(List<Goal> goals) implements Goal {
    private static final Set<Failure.Kind> UNPROVEN =
            Set.of(Failure.Kind.BUDGET, Failure.Kind.STUCK, Failure.Kind.INCONCLUSIVE);

    public FirstOf {
        if (goals.isEmpty()) {
            throw new IllegalArgumentException("first-of needs a goal");
        }
    }

    @Override
    public Attempt start(Scope scope) {
        Iterator<Goal> rest = goals.iterator();
        List<Failure> failures = new ArrayList<>();
        return new Attempt() {
            private Attempt current = next();

            private Attempt next() {
                Goal goal = rest.next();
                return goal.start(rest.hasNext() ? scope.tolerant() : scope);
            }

            @Override
            public Status tick() {
                Status status = current.tick();
                while (status instanceof Status.Failed failed) {
                    failures.add(failed.failure());
                    if (!rest.hasNext()) {
                        return failures.size() == 1 ? status : new Status.Failed(allFailed(scope, failures));
                    }
                    current = next();
                    status = current.tick();
                }
                return Wait.caught(status);
            }
        };
    }

    private static Failure allFailed(Scope scope, List<Failure> failures) {
        // If one alternative was not shown impossible, neither is the whole.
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
