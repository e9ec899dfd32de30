package dev.iv4xr.engine.solver;

import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.library.TravelGoals;
import dev.iv4xr.engine.solver.items.ItemObjective;
import dev.iv4xr.engine.tactic.MoveTarget;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A {@link SolveTarget} as one agent sees it. */
record TargetObjective(SolveTarget target, GoalScope scope) implements ItemObjective {
    @Override
    public boolean isMet() {
        if (target instanceof SolveTarget.Until until) {
            return until.holds(scope);
        }
        return target instanceof SolveTarget.Satisfy make
                ? scope.belief().sees(target.entity()) && make.holds(scope)
                : TravelGoals.isAt(new MoveTarget.OfEntity(target.entity(), null), scope);
    }

    @Override
    public @Nullable String subject() {
        return target instanceof SolveTarget.Until until ? until.toLookAt(scope) : target.entity();
    }

    @Override
    public boolean needsVisit() {
        return target instanceof SolveTarget.Reach;
    }

    @Override
    public boolean mayLieElsewhere() {
        String subject = subject();
        return subject == null
                ? target instanceof SolveTarget.Until until
                        && !until.condition().worldOnly().isEmpty()
                : !scope.belief().knows(subject);
    }

    /** The event that says how it was met. */
    Event.Solved solved(
            List<Event.SolutionStep> steps,
            List<List<Event.SolutionStep>> candidates,
            List<Event.SolutionStep> likeliest) {
        String condition = target instanceof SolveTarget.Satisfy make
                ? make.condition().text()
                : target instanceof SolveTarget.Until until ? until.condition().text() : null;
        return new Event.Solved(
                (int) steps.stream().filter(step -> step.within() == null).count(),
                candidates,
                likeliest,
                target instanceof SolveTarget.Until ? null : target.entity(),
                condition);
    }

    /** As a clause in the past tense. */
    String describe() {
        if (target instanceof SolveTarget.Until until) {
            return "`" + until.condition().text() + "` held";
        }
        return target instanceof SolveTarget.Satisfy make
                ? "`" + make.condition().text() + "` was seen to hold for " + make.entity()
                : target.entity() + " was reached";
    }
}
