package dev.iv4xr.engine.exploration;

import dev.iv4xr.engine.agent.Scope;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.goal.Attempt;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.goal.Status;
import dev.iv4xr.engine.model.Deed;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Does one deed after another, each named by what came of the last, and keeps the trail. It ends when none is named. */
final class Errands {
    private record Running(Attempt attempt, BooleanSupplier served, Consumer<Optional<Failure>> then) {}

    private final Scope scope;
    private final Function<Deed, Goal> goals;
    private final List<Trail.Leg> legs = new ArrayList<>();
    private Failure.@Nullable Kind lastFailure;
    private @Nullable Runnable next;
    private @Nullable Running running;

    Errands(Scope scope, Function<Deed, Goal> goals, Runnable first) {
        this.scope = scope;
        this.goals = goals;
        next = first;
    }

    /**
     * @param served true once the rest of the deed can be left out
     * @param then told why the deed failed, if it did
     */
    void run(Deed deed, BooleanSupplier served, Consumer<Optional<Failure>> then) {
        legs.add(new Trail.Leg(deed, false));
        running = new Running(goals.apply(deed).start(scope), served, then);
    }

    /** Goes on with no deed, and without deepening the stack. */
    void then(Runnable work) {
        next = work;
    }

    Status tick() {
        while (running != null || next != null) {
            Running current = running;
            if (current == null) {
                Runnable work = Objects.requireNonNull(next);
                next = null;
                work.run();
                continue;
            }
            Status status = current.served.getAsBoolean() ? Status.SUCCEEDED : current.attempt.tick();
            if (status instanceof Status.Acting) {
                return status;
            }
            running = null;
            scope.frame().abandonChildren("succeeded", scope.agent().journal());
            Failure failure = status instanceof Status.Failed failed ? failed.failure() : null;
            lastFailure = failure == null ? null : failure.kind();
            legs.add(new Trail.Leg(legs.remove(legs.size() - 1).deed(), failure != null));
            current.then.accept(Optional.ofNullable(failure));
        }
        return Status.SUCCEEDED;
    }

    List<Trail.Leg> legs() {
        return List.copyOf(legs);
    }

    boolean lastFailedAs(Failure.Kind kind) {
        return lastFailure == kind;
    }

    int count() {
        return legs.size();
    }
}
