package dev.iv4xr.engine.goal;

import dev.iv4xr.engine.agent.Evidence;
import dev.iv4xr.engine.agent.Halt;
import dev.iv4xr.engine.agent.Scope;
import dev.iv4xr.engine.event.Failure;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** A negative test: succeeds if its goal fails in one of the given ways, and fails if it succeeds or fails otherwise. */
public record MustFail(Goal goal, Set<Failure.Kind> kinds, boolean mayBeUnseen) implements Goal {

    @Override
    public Attempt start(Scope scope) {
        Set<String> mentioned = new LinkedHashSet<>();
        Scope inner = scope.mentioning(mentioned::add)
                .needing(mayBeUnseen ? Evidence.FOR_UNSEEN_TARGET : Evidence.FOR_MUST_FAIL);
        if (kinds.contains(Failure.Kind.DIED) && !scope.belief().now().alive()) {
            throw new Halt(
                    scope.failure(Failure.Kind.VACUOUS, "the agent was dead already, so its death shows nothing"));
        }

        Attempt attempt = new Sequence(List.of(goal)).start(inner);
        return () -> {
            Status status = tickOrDie(attempt, scope);
            if (status instanceof Status.Failed failed
                    && kinds.contains(failed.failure().kind())) {
                requireSeen(mentioned, scope);
                scope.agent().journal().failedAsRequired(scope.frame().label(), failed.failure());
                return Status.SUCCEEDED;
            }
            if (status instanceof Status.Acting) {
                return kinds.contains(Failure.Kind.DIED) ? Wait.opened(status) : Wait.caught(status);
            }
            mentioned.forEach(scope.mentions());
            return status instanceof Status.Failed failed
                    ? wrongKind(failed.failure(), scope)
                    : new Status.Failed(scope.failure(Failure.Kind.GOAL, "the goal succeeded, but it must fail"));
        };
    }

    private Status tickOrDie(Attempt attempt, Scope scope) {
        try {
            Status status = attempt.tick();
            if (status instanceof Status.Acting acting) {
                Mortal.requireAlive(acting.scope());
            }
            return status;
        } catch (Halt halt) {
            if (halt.failure().kind() != Failure.Kind.DIED || !kinds.contains(Failure.Kind.DIED)) {
                throw halt;
            }
            scope.frame().abandonChildren("failed: died", scope.agent().journal());
            return new Status.Failed(halt.failure());
        }
    }

    private void requireSeen(Set<String> mentioned, Scope scope) {
        for (String id : mentioned) {
            if (!mayBeUnseen && !scope.belief().everSaw(id)) {
                throw new Halt(scope.failure(
                        Failure.Kind.VACUOUS,
                        "the goal failed, but that shows nothing: "
                                + scope.belief().describeUnknown(id) + "; add may-be-unseen: true if the id is right"));
            }
        }
    }

    private Status wrongKind(Failure failure, Scope scope) {
        String wanted = kinds.stream().sorted().map(Failure.Kind::label).collect(Collectors.joining(" or "));
        return new Status.Failed(scope.failure(
                failure.kind(),
                "the goal must fail as " + wanted + ", but it failed as "
                        + failure.kind().label() + ": " + failure.message()));
    }
}
