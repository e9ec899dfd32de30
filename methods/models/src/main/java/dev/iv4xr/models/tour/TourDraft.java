package dev.iv4xr.models.tour;

import dev.iv4xr.engine.model.EntityProperty;
import dev.iv4xr.engine.model.ExplorerAction;
import dev.iv4xr.engine.model.ModelTransition;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Builds one tour, adding the checks that go with each of its transitions. */
final class TourDraft {
    /**
     * A transition and the checks after it. A tour's first segment has only checks.
     *
     * @param gains the targets that it is the first to cover
     * @param effects the effects that it is the first to check
     */
    record Segment(List<TourStep> steps, Set<TourTarget> gains, Set<Effect> effects) {}

    /** An entity's values after an action, whether or not the action changed them. */
    record Effect(ExplorerAction action, String entity, Map<String, Object> values) {}

    private final TourPlanner suite;
    private final StateChecks stateChecks;
    private final List<Segment> segments = new ArrayList<>();
    private final Set<TourTarget> gains = new HashSet<>();
    private final Set<Effect> effects = new HashSet<>();

    /** Each fixture's values when it was last near. */
    private final Map<String, @Nullable Map<String, Object>> known = new HashMap<>();

    private @Nullable ModelTransition last;
    private int state;

    TourDraft(TourPlanner suite, StateChecks stateChecks, int start) {
        this.suite = suite;
        this.stateChecks = stateChecks;
        state = start;
        arrive(new Segment(new ArrayList<>(), new HashSet<>(), new HashSet<>()), new TreeSet<>());
    }

    int state() {
        return state;
    }

    @Nullable
    ModelTransition last() {
        return last;
    }

    List<Segment> segments() {
        return segments;
    }

    boolean wants(TourTarget target) {
        return suite.wants(target) && !gains.contains(target);
    }

    void take(ModelTransition transition) {
        Segment segment =
                new Segment(new ArrayList<>(List.of(new TourStep.Take(transition))), new HashSet<>(), new HashSet<>());
        gain(TourTarget.of(transition), segment);
        if (last != null) {
            gain(TourTarget.of(last, transition), segment);
        }
        last = transition;
        state = transition.to();
        String used = transition.action().entity();
        List<String> fixtures = stateChecks.fixtures(state);
        Set<String> looks = new TreeSet<>();
        suite.reliable.state(state).values().entities().forEach((id, values) -> {
            Map<String, Object> before = stateChecks.values(transition.from(), id);
            boolean changed = before != null && !before.equals(values);
            boolean near = stateChecks.isNear(state, id) || (changed && values.containsKey(EntityProperty.EXISTS));
            Effect effect = new Effect(transition.action(), id, values);
            boolean isNew = !suite.hasChecked(effect) && !effects.contains(effect);
            boolean own = id.equals(used) && !fixtures.contains(id);
            if (near && !values.isEmpty() && ((changed && !own) || (isNew && (own || fixtures.contains(id))))) {
                looks.add(id);
                effects.add(effect);
                segment.effects.add(effect);
            }
        });
        arrive(segment, looks);
    }

    private void arrive(Segment segment, Set<String> looks) {
        gain(new TourTarget(state, List.of()), segment);
        for (String id : nearFixtures()) {
            Map<String, Object> before = known.put(id, stateChecks.values(state, id));
            if (before != null && !before.equals(known.get(id))) {
                looks.add(id);
            }
        }
        Set<TourStep> checks = new LinkedHashSet<>();
        looks.forEach(id -> checks.add(new TourStep.CheckValues(state, id)));
        for (TourTarget target : suite.targetsAt(state)) {
            if (target.run().isEmpty() && gain(target, segment)) {
                checks.addAll(target.steps());
            }
        }
        checks.stream().filter(suite::mayMake).forEach(segment.steps::add);
        segments.add(segment);
    }

    private List<String> nearFixtures() {
        return stateChecks.fixtures(state).stream()
                .filter(id -> stateChecks.isNear(state, id))
                .toList();
    }

    private boolean gain(TourTarget target, Segment segment) {
        return wants(target) && gains.add(target) && segment.gains.add(target);
    }

    /** Ends the tour by checking all nearby fixtures, to catch any unintended change that was missed on the way. */
    void finish() {
        List<TourStep> made = segments.get(segments.size() - 1).steps;
        List<TourStep> rest = nearFixtures().stream()
                .<TourStep>map(id -> new TourStep.CheckValues(state, id))
                .filter(check -> suite.mayMake(check) && !made.contains(check))
                .toList();
        segments.add(new Segment(rest, Set.of(), Set.of()));
    }
}
