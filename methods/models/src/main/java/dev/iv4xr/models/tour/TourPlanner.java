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

/** Plans the tours (tests) that cover an inferred model. Each heads for the furthest uncovered target, and then the nearest. */
public final class TourPlanner {
    /** The limit for one criterion. A suite for more targets would be larger than a spec may be. */
    public static final int MOST_AIMS = 20_000;

    /** Planning ends when this many steps have failed, as the model is evidently not of this game. */
    public static final int MOST_FAILED = 200;

    /** The most states to search for the next target before starting a new tour instead. */
    private static final int WIDEST_SEARCH = 2_000;

    final ReliableTransitions reliable;
    private final StateChecks checklist;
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
     *
     * @param longest the number of transitions after which a tour looks for no more targets
     *
     * @param oneWorld whether the game cannot be restarted, so that there can be only one tour
     */
    public TourPlanner(ModelSnapshot chart, CoverageCriterion criterion, int longest, boolean oneWorld) {
        this.longest = longest;
        this.oneWorld = oneWorld;
        reliable = new ReliableTransitions(chart);
        checklist = new StateChecks(reliable);
        asked = reliable.targets(criterion).limit(MOST_AIMS + 1L).toList();
    }

    public boolean isTooLarge() {
        return asked.size() > MOST_AIMS;
    }

    /** Call this only once. */
    public TourPlan plan(TourValidator validator) {
        reopen();
        while (!open.isEmpty() && failed.size() < MOST_FAILED && (!oneWorld || tours.isEmpty())) {
            List<TourDraft.Leg> legs = draft();
            Optional<TourValidator.FailedStep> flop = validator.play(stops(legs));
            if (flop.isEmpty()) {
                keep(legs);
            } else {
                salvage(legs, flop.get());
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
        if (target.stops().stream().anyMatch(failed::containsKey)) {
            return TourPlan.Gap.FAILED;
        }
        return reliable.isOpen(target) ? TourPlan.Gap.NO_WORLD : TourPlan.Gap.NO_WAY;
    }

    private void reopen() {
        Comparator<TourTarget> nearest =
                Comparator.comparingInt(target -> reliable.wayTo(target.state()).size());
        open.clear();
        Stream.concat(asked.stream(), checklist.targets(met, failed.keySet()).stream())
                .filter(target -> !met.contains(target) && reliable.isOpen(target))
                .sorted(oneWorld ? nearest : nearest.reversed())
                .forEach(open::add);
        byState = open.stream().collect(Collectors.groupingBy(TourTarget::state));
    }

    private List<TourDraft.Leg> draft() {
        TourTarget first = open.iterator().next();
        TourDraft draft = new TourDraft(this, checklist, reliable.whole.start());
        reliable.wayTo(first.state()).forEach(draft::take);
        first.run().forEach(draft::take);
        for (List<ModelTransition> way = onward(draft); !way.isEmpty(); way = onward(draft)) {
            way.forEach(draft::take);
        }
        draft.finish();
        return draft.legs();
    }

    /** The path to and through the nearest target; empty if the tour should end. */
    private List<ModelTransition> onward(TourDraft draft) {
        int room = oneWorld ? Integer.MAX_VALUE : longest - (draft.legs().size() - 1);
        ModelTransition last = draft.last();
        for (ModelTransition next : reliable.exits(draft.state())) {
            if (room > 0 && last != null && draft.wants(TourTarget.of(last, next))) {
                return List.of(next);
            }
        }
        Map<Integer, List<ModelTransition>> ways = new HashMap<>(Map.of(draft.state(), List.of()));
        Deque<Integer> queue = new ArrayDeque<>(List.of(draft.state()));
        for (Integer at = queue.poll(); at != null; at = queue.poll()) {
            List<ModelTransition> way = Objects.requireNonNull(ways.get(at));
            for (TourTarget target : aimsAt(at)) {
                if (draft.wants(target) && way.size() + target.run().size() <= room) {
                    return joined(way, target.run());
                }
            }
            if (way.size() < room && (oneWorld || ways.size() < WIDEST_SEARCH)) {
                reliable.exits(at).stream()
                        .filter(exit -> ways.putIfAbsent(exit.to(), joined(way, List.of(exit))) == null)
                        .forEach(exit -> queue.add(exit.to()));
            }
        }
        return List.of();
    }

    private static List<ModelTransition> joined(List<ModelTransition> one, List<ModelTransition> other) {
        return Stream.concat(one.stream(), other.stream()).toList();
    }

    private static List<TourStep> stops(List<TourDraft.Leg> legs) {
        return legs.stream().flatMap(leg -> leg.stops().stream()).toList();
    }

    private void keep(List<TourDraft.Leg> legs) {
        if (!stops(legs).isEmpty()) {
            tours.add(stops(legs));
        }
        for (TourDraft.Leg leg : legs) {
            met.addAll(leg.gains());
            leg.gains().forEach(open::remove);
            checked.addAll(leg.effects());
        }
    }

    /** Keeps the part before the failure, and leaves the rest to later tours. If that part covered nothing new, the failed step was on a shortest path, and is given up. */
    private void salvage(List<TourDraft.Leg> legs, TourValidator.FailedStep flop) {
        int sound = 0;
        int stops = 0;
        for (int i = 0; i < legs.size(); i++) {
            stops += legs.get(i).stops().size();
            sound = stops <= flop.stop() && !legs.get(i).gains().isEmpty() ? i + 1 : sound;
        }
        if (sound > 0) {
            keep(legs.subList(0, sound));
            return;
        }
        TourStep stop = stops(legs).get(flop.stop());
        failed.put(stop, flop.why());
        if (stop instanceof TourStep.Take take) {
            reliable.close(take.transition());
        }
        reopen();
    }

    boolean wants(TourTarget target) {
        return open.contains(target);
    }

    List<TourTarget> aimsAt(int state) {
        return byState.getOrDefault(state, List.of());
    }

    boolean hasChecked(TourDraft.Effect effect) {
        return checked.contains(effect);
    }

    boolean mayMake(TourStep stop) {
        return !failed.containsKey(stop);
    }
}
