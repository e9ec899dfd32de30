package dev.iv4xr.engine.solver;

import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.navigation.ObstacleAreaGraph;
import dev.iv4xr.engine.world.Entity;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds out which use satisfied the solver's condition, if several came before the entity was seen. It undoes one use
 * and looks again. If that was the cause, the solver redoes it like any other known step.
 */
final class CauseConfirmation {
    /** The game seconds that confirming may take beyond the time that solving took. */
    private static final double GRACE = 20;

    /** Walk estimates are rough, and running out of budget here would fail a test that has already passed. */
    private static final double MARGIN = 4;

    private record Experiment(String usable, double seconds, double chance) {}

    private final GoalScope scope;
    private final SolveTarget target;
    private final SolverKnowledge knowledge;
    private final double began;
    private final Set<String> tried = new HashSet<>();
    private double due = Double.NaN;
    private @Nullable String undoing;
    private int usesBefore;

    CauseConfirmation(GoalScope scope, SolveTarget target, SolverKnowledge knowledge) {
        this.scope = scope;
        this.target = target;
        this.knowledge = knowledge;
        began = scope.belief().time();
    }

    /** Starts an experiment if one is worth making, and returns whether it did. */
    boolean begin(ObstacleAreaGraph areaMap, EffectPredictor predictor) {
        if (!(target instanceof SolveTarget.Satisfy) || !knowledge.goal.causes().isEmpty()) {
            return false;
        }
        double now = scope.belief().time();
        due = Double.isNaN(due) ? now + (now - began) + GRACE : due;
        double cycle = now / Math.max(1, scope.belief().cycle());
        double left = Math.min(due - now, (scope.deadline() - scope.belief().cycle()) * cycle / MARGIN);
        WalkCosts from = new WalkCosts(areaMap, areaMap.start(), shape -> predictor.riskOf(shape, knowledge.toggles()));
        undoing = knowledge.available().stream()
                .map(Entity::id)
                .filter(id -> !tried.contains(id) && isCandidate(id))
                .flatMap(id -> experiment(id, from, areaMap, predictor).stream())
                .filter(experiment -> experiment.seconds <= left)
                .min(Comparator.comparingDouble(experiment -> experiment.seconds / experiment.chance))
                .map(Experiment::usable)
                .orElse(null);
        usesBefore = knowledge.history.size();
        return undoing != null && tried.add(undoing);
    }

    private boolean isCandidate(String usable) {
        int use = knowledge.number(usable);
        return knowledge.toggles().get(use) && knowledge.goal.link(use).isEmpty() && knowledge.isSwitch(usable);
    }

    /** Empty if the entity would be unreachable once the use is undone. */
    private Optional<Experiment> experiment(
            String usable, WalkCosts from, ObstacleAreaGraph areaMap, EffectPredictor predictor) {
        BitSet undone = ToggleSets.flipped(knowledge.toggles(), knowledge.number(usable));
        return from.nearest(areaMap.places(usable)).flatMap(place -> {
            WalkCosts back = new WalkCosts(areaMap, place, shape -> predictor.riskOf(shape, undone));
            return back.nearest(areaMap.places(target.entity()))
                    .map(end -> new Experiment(
                            usable,
                            4 * place.distanceTo(end) / scope.body().speed(),
                            predictor.chance(usable, target.entity())));
        });
    }

    boolean isUnderWay() {
        return undoing != null;
    }

    /** Whether it is only waiting to see if undoing the use has a delayed effect. */
    boolean isWatching() {
        return undoing != null
                && knowledge.history.size() > usesBefore
                && scope.belief().sees(target.entity());
    }

    /** The next part of the experiment, if one is under way. */
    @Nullable
    Subgoal subgoal() {
        if (undoing == null) {
            return null;
        }
        return knowledge.history.size() == usesBefore ? new Subgoal.Use(undoing) : new Subgoal.Finish();
    }

    void end() {
        undoing = null;
    }
}
