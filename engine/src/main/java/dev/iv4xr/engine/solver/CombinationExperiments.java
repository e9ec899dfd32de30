package dev.iv4xr.engine.solver;

import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.navigation.ObstacleAreaGraph;
import dev.iv4xr.engine.world.Entity;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Tries the usable entities that did nothing alone: in combinations, in different orders, and several times in a row.
 */
final class CombinationExperiments {
    private static final int MAX_ORDERED = 4;
    /** Switches show their state, so their order seldom matters. */
    private static final int MAX_SWITCHES_ORDERED = 3;

    private static final int MIN_REPEATS = 5;
    private static final int MAX_REPEATS = 30;

    enum Kind {
        COMBINATIONS,
        ORDERS,
        REPEATS
    }

    private record Experiment(Kind kind, List<String> usables) {}

    /** @param look whether to look for an effect after it */
    private record Step(String usable, boolean look) {}

    private final SolverKnowledge knowledge;
    private final MechanismClassifier classifier;
    private final Belief belief;
    private final SolveTarget target;
    private final Set<Experiment> made = new HashSet<>();
    private final Set<String> omitted = new LinkedHashSet<>();
    private final Set<String> dials = new LinkedHashSet<>();
    private final Deque<Step> steps = new ArrayDeque<>();
    private final Set<Object> states = new HashSet<>();
    private @Nullable Experiment experiment;
    private Collection<String> watched = List.of();
    private boolean using;
    private int usesBefore;
    private int repeats;

    CombinationExperiments(SolverKnowledge knowledge, Belief belief, SolveTarget target) {
        this.knowledge = knowledge;
        classifier = new MechanismClassifier(knowledge);
        this.belief = belief;
        this.target = target;
    }

    /** Describes the experiments that were left out because there were too many. */
    Set<String> omitted() {
        return omitted;
    }

    boolean isCombining() {
        return experiment != null && experiment.kind == Kind.COMBINATIONS;
    }

    /** Forgets what has been tried, because it may now turn out differently. */
    void reset() {
        made.clear();
        omitted.clear();
        abandon();
    }

    void abandon() {
        steps.clear();
        experiment = null;
        using = false;
    }

    /** Moves on if the requested use has been made, and returns whether it has. */
    boolean advance() {
        if (!using || experiment == null) {
            return false;
        }
        Step step = steps.element();
        if (knowledge.lastUseOf(step.usable) <= usesBefore) {
            return false;
        }
        using = false;
        steps.remove();
        boolean changed = experiment.kind == Kind.REPEATS && repeatWhileItChanges(step);
        if (step.look || changed || steps.isEmpty()) {
            knowledge.markStale(watched);
        }
        return true;
    }

    private boolean repeatWhileItChanges(Step step) {
        boolean fresh = states.add(stateOf(step.usable));
        if (fresh
                && states.size() > 2
                && classifier.hasState(step.usable)
                && dials.add(step.usable)
                && dials.size() > 1) {
            omitted.add("the settings of " + UnsolvableEvidence.listed(dials) + " were not tried in every combination");
        }
        if (++repeats < MIN_REPEATS || (fresh && repeats < MAX_REPEATS)) {
            steps.add(step);
        } else if (fresh) {
            omitted.add(step.usable + " still changed something at its " + MAX_REPEATS + "th use in a row");
        }
        return fresh;
    }

    private Object stateOf(String usable) {
        List<Object> state = new ArrayList<>(List.of(knowledge.changes.steadyState()));
        for (Entity entity : belief.entities()) {
            if (entity.id().equals(usable) || entity.id().equals(target.entity()) || watched.contains(entity.id())) {
                state.add(classifier.steadyProperties(entity));
            }
        }
        return state;
    }

    /** The next use to make, or null if all experiments are over. */
    Subgoal.@Nullable Use next(ObstacleAreaGraph areaMap) {
        if (steps.isEmpty() && !begin(areaMap)) {
            experiment = null;
            return null;
        }
        usesBefore = using ? usesBefore : knowledge.history.size();
        using = true;
        return new Subgoal.Use(steps.element().usable);
    }

    private boolean begin(ObstacleAreaGraph areaMap) {
        for (Map.Entry<List<String>, Set<String>> group : groups(areaMap).entrySet()) {
            List<String> switches =
                    group.getKey().stream().filter(classifier::isPlain).toList();
            List<String> others = group.getKey().stream()
                    .filter(id -> !classifier.isPlain(id))
                    .toList();
            watched = group.getValue();
            boolean done = knowledge.available().size() <= EffectPredictor.FEW && belief.knows(target.entity());
            if ((!done && combine(group.getKey(), switches))
                    || order(others)
                    || (!classifier.hasWorkingSwitch() && switches.size() <= MAX_SWITCHES_ORDERED && order(switches))) {
                return true;
            }
        }
        watched = knowledge.unchangedObstacles();
        for (Entity usable : knowledge.available()) {
            String id = usable.id();
            if (knowledge.used().contains(id) && !classifier.isPlain(id) && start(Kind.REPEATS, List.of(id))) {
                repeats = 0;
                states.clear();
                states.add(stateOf(id));
                return steps.add(new Step(id, false));
            }
        }
        return false;
    }

    /**
     * The usable entities to try together, with the obstacles that they may control. If single switches are known to
     * work, only those in a room next to an obstacle are treated as its combination lock.
     */
    private Map<List<String>, Set<String>> groups(ObstacleAreaGraph areaMap) {
        List<String> idle = classifier.ineffective().stream()
                .filter(id -> !knowledge.obstacles().contains(id))
                .toList();
        Set<String> suspects = new LinkedHashSet<>(knowledge.unchangedObstacles());
        if (!classifier.hasWorkingSwitch()) {
            return Map.of(idle, suspects);
        }
        if (target instanceof SolveTarget.Satisfy) {
            suspects.add(target.entity());
        }
        Map<List<String>, Set<String>> groups = new LinkedHashMap<>();
        for (String id : suspects) {
            for (int room : roomsAt(id, areaMap)) {
                List<String> there = idle.stream()
                        .filter(usable -> areaMap.places(usable).stream().anyMatch(place -> place.area() == room))
                        .toList();
                groups.computeIfAbsent(there, unused -> new LinkedHashSet<>()).add(id);
            }
        }
        return groups;
    }

    private static List<Integer> roomsAt(String entity, ObstacleAreaGraph areaMap) {
        List<ObstacleAreaGraph.Area> areas = areaMap.areas();
        IntStream before = IntStream.range(0, areas.size())
                .filter(area -> areas.get(area).exits().stream()
                        .flatMap(exit -> areas.get(exit.area()).covers().stream())
                        .anyMatch(shape -> shape.entity().equals(entity)));
        return IntStream.concat(before, areaMap.places(entity).stream().mapToInt(ObstacleAreaGraph.Place::area))
                .distinct()
                .boxed()
                .toList();
    }

    private boolean start(Kind kind, List<String> usables) {
        Experiment next = new Experiment(kind, usables);
        experiment = next;
        return made.add(next);
    }

    /** Uses a Gray code, so that each use gives a new combination. */
    private boolean combine(List<String> group, List<String> switches) {
        List<String> all = group.size() <= ObservedVariable.MAX_COMBINED ? group : switches;
        if (all.size() > ObservedVariable.MAX_COMBINED) {
            omitted.add("not every combination of " + UnsolvableEvidence.listed(all) + " was tried");
        } else if (all.size() > 1 && start(Kind.COMBINATIONS, all)) {
            IntStream.range(1, 1 << all.size())
                    .forEach(i -> steps.add(new Step(all.get(Integer.numberOfTrailingZeros(i)), true)));
        }
        return !steps.isEmpty();
    }

    private boolean order(List<String> usables) {
        if (usables.size() > MAX_ORDERED) {
            omitted.add("not every order of " + UnsolvableEvidence.listed(usables) + " was tried");
        } else if (usables.size() > 1 && start(Kind.ORDERS, usables)) {
            permute(List.of(), usables);
        }
        return !steps.isEmpty();
    }

    /** Each order is tried twice, as the first time may only reset a lock that was partway through another sequence. */
    private void permute(List<String> chosen, List<String> usables) {
        for (int i = 0; chosen.size() == usables.size() && i < 2 * chosen.size(); i++) {
            steps.add(new Step(chosen.get(i % chosen.size()), i == 2 * chosen.size() - 1));
        }
        for (String usable : usables) {
            if (!chosen.contains(usable)) {
                List<String> longer = new ArrayList<>(chosen);
                longer.add(usable);
                permute(longer, usables);
            }
        }
    }
}
