package dev.iv4xr.models.tour;

import dev.iv4xr.engine.model.ModelSnapshot;
import dev.iv4xr.engine.model.ModelTransition;
import dev.iv4xr.models.generation.CoverageCriterion;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Plans the tours (tests) that cover an inferred model. Each heads for the furthest uncovered target, and then the
 * nearest.
 */
public final class TourPlanner {
    /** The limit for one criterion. A suite for more targets would be larger than a spec may be. */
    public static final int MAX_TARGETS = 20_000;

    /** Planning ends when this many steps have failed, as the model is evidently not of this game. */
    public static final int MAX_FAILED = 200;

    /** The most states to search for the next target before starting a new tour instead. */
    private static final int WIDEST_SEARCH = 2_000;

    final ReliableTransitions reliable;
    private final StateChecks stateChecks;
    private final List<TourTarget> asked;
    private final int longest;
    private final boolean oneWorld;
    private final List<List<TourStep>> tours = new ArrayList<>();
    private final Set<TourTarget> met = new HashSet<>();
    private final Set<TourDraft.Effect> checked = new HashSet<>();
    private final Map<TourStep, String> failed = new LinkedHashMap<>();

    /** The uncovered targets, furthest first. */
    private final Set<TourTarget> open = new LinkedHashSet<>();

    private Map<Integer, List<TourTarget>> byState = Map.of();

    /**
     * @param snapshot must have a start state
     * @param longest the number of transitions after which a tour looks for no more targets
     * @param oneWorld whether the game cannot be restarted, so that there can be only one tour
     */
    public TourPlanner(ModelSnapshot snapshot, CoverageCriterion criterion, int longest, boolean oneWorld) {
        this.longest = longest;
        this.oneWorld = oneWorld;
        reliable = new ReliableTransitions(snapshot);
        stateChecks = new StateChecks(reliable);
        asked = reliable.targets(criterion).limit(MAX_TARGETS + 1L).toList();
    }

    public boolean isTooLarge() {
        return asked.size() > MAX_TARGETS;
    }

    /** Call this only once. */
    public TourPlan plan(TourValidator validator) {
        reopen();
        while (!open.isEmpty() && failed.size() < MAX_FAILED && (!oneWorld || tours.isEmpty())) {
            List<TourDraft.Segment> segments = draft();
            Optional<TourValidator.FailedStep> failedStep = validator.play(steps(segments));
            if (failedStep.isEmpty()) {
                keep(segments);
            } else {
                salvage(segments, failedStep.get());
            }
        }
        Map<TourTarget, TourPlan.Gap> gaps = new LinkedHashMap<>();
        asked.stream().filter(target -> !met.contains(target)).forEach(target -> gaps.put(target, gap(target)));
        return new TourPlan(tours, asked.size(), gaps, failed, reliable.untried());
    }

    private TourPlan.Gap gap(TourTarget target) {
        if (target.run().stream().anyMatch(reliable::isUnsure)) {
            return TourPlan.Gap.UNSURE;
        }
        if (target.steps().stream().anyMatch(failed::containsKey)) {
            return TourPlan.Gap.FAILED;
        }
        return reliable.isOpen(target) ? TourPlan.Gap.NO_WORLD : TourPlan.Gap.NO_WAY;
    }

    private void reopen() {
        Comparator<TourTarget> nearest = Comparator.comparingInt(
                target -> reliable.pathTo(target.state()).size());
        open.clear();
        Stream.concat(asked.stream(), stateChecks.targets(met, failed.keySet()).stream())
                .filter(target -> !met.contains(target) && reliable.isOpen(target))
                .sorted(oneWorld ? nearest : nearest.reversed())
                .forEach(open::add);
        byState = open.stream().collect(Collectors.groupingBy(TourTarget::state));
    }

    private List<TourDraft.Segment> draft() {
        TourTarget first = open.iterator().next();
        TourDraft draft = new TourDraft(this, stateChecks, reliable.merged.start());
        reliable.pathTo(first.state()).forEach(draft::take);
        first.run().forEach(draft::take);
        for (List<ModelTransition> path = onward(draft); !path.isEmpty(); path = onward(draft)) {
            path.forEach(draft::take);
        }
        draft.finish();
        return draft.segments();
    }

    /** The path to and through the nearest target; empty if the tour should end. */
    private List<ModelTransition> onward(TourDraft draft) {
        int room = oneWorld ? Integer.MAX_VALUE : longest - (draft.segments().size() - 1);
        ModelTransition last = draft.last();
        for (ModelTransition next : reliable.exits(draft.state())) {
            if (room > 0 && last != null && draft.wants(TourTarget.of(last, next))) {
                return List.of(next);
            }
        }
        Map<Integer, List<ModelTransition>> paths = new HashMap<>(Map.of(draft.state(), List.of()));
        Deque<Integer> queue = new ArrayDeque<>(List.of(draft.state()));
        for (Integer at = queue.poll(); at != null; at = queue.poll()) {
            List<ModelTransition> path = Objects.requireNonNull(paths.get(at));
            for (TourTarget target : targetsAt(at)) {
                if (draft.wants(target) && path.size() + target.run().size() <= room) {
                    return joined(path, target.run());
                }
            }
            if (path.size() < room && (oneWorld || paths.size() < WIDEST_SEARCH)) {
                reliable.exits(at).stream()
                        .filter(exit -> paths.putIfAbsent(exit.to(), joined(path, List.of(exit))) == null)
                        .forEach(exit -> queue.add(exit.to()));
            }
        }
        return List.of();
    }

    private static List<ModelTransition> joined(List<ModelTransition> one, List<ModelTransition> other) {
        return Stream.concat(one.stream(), other.stream()).toList();
    }

    private static List<TourStep> steps(List<TourDraft.Segment> segments) {
        return segments.stream().flatMap(segment -> segment.steps().stream()).toList();
    }

    private void keep(List<TourDraft.Segment> segments) {
        if (!steps(segments).isEmpty()) {
            tours.add(steps(segments));
        }
        for (TourDraft.Segment segment : segments) {
            met.addAll(segment.gains());
            segment.gains().forEach(open::remove);
            checked.addAll(segment.effects());
        }
    }

    /**
     * Keeps the part before the failure, and leaves the rest to later tours. If that part covered nothing new, the
     * failed step was on a shortest path, and is given up.
     */
    private void salvage(List<TourDraft.Segment> segments, TourValidator.FailedStep failedStep) {
        int sound = 0;
        int steps = 0;
        for (int i = 0; i < segments.size(); i++) {
            steps += segments.get(i).steps().size();
            sound = steps <= failedStep.index() && !segments.get(i).gains().isEmpty() ? i + 1 : sound;
        }
        if (sound > 0) {
            keep(segments.subList(0, sound));
            return;
        }
        TourStep tourStep = steps(segments).get(failedStep.index());
        failed.put(tourStep, failedStep.why());
        if (tourStep instanceof TourStep.Take take) {
            reliable.close(take.transition());
        }
        reopen();
    }

    boolean wants(TourTarget target) {
        return open.contains(target);
    }

    List<TourTarget> targetsAt(int state) {
        return byState.getOrDefault(state, List.of());
    }

    boolean hasChecked(TourDraft.Effect effect) {
        return checked.contains(effect);
    }

    boolean mayMake(TourStep tourStep) {
        return !failed.containsKey(tourStep);
    }
}
