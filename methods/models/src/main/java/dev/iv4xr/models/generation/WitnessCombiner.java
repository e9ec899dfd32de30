package dev.iv4xr.models.generation;

import dev.iv4xr.models.machine.MachineConfiguration;
import dev.iv4xr.models.machine.MachineTransition;
import dev.iv4xr.models.machine.StateMachine;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Combines many witness runs into a few tests. Each begins as a witness, and continues to the nearest uncovered target.
 */
final class WitnessCombiner {
    /** How many configurations are searched for the next target before a test ends. */
    private static final int MAX_SEARCHED = 2_000;

    /** The cost of restarting the game, in steps. */
    private static final int RESTART = 5;

    /** @param last the number of the edge that led there, if the targets depend on it */
    private record Place(MachineConfiguration at, int last) {}

    private final StateMachine machine;
    private final CoverageTargets targets;
    private final Map<Integer, TransitionPath> witnesses;
    private final int longest;

    /** @param longest the most steps in a run, unless a witness has more */
    WitnessCombiner(
            StateMachine machine, CoverageTargets targets, Map<Integer, TransitionPath> witnesses, int longest) {
        this.machine = machine;
        this.targets = targets;
        this.witnesses = witnesses;
        this.longest = longest;
    }

    /**
     * Taking near targets first saves steps, and far ones first saves restarts, so it tries both and keeps the smaller
     * suite.
     */
    List<TransitionPath> smallest() {
        Comparator<Map.Entry<Integer, TransitionPath>> nearFirst =
                Comparator.comparingInt(witness -> witness.getValue().length);
        return Stream.of(nearFirst, nearFirst.reversed())
                .map(order -> withoutSpares(tours(order.thenComparing(Map.Entry.comparingByKey()))))
                .min(Comparator.comparingLong(runs ->
                        runs.stream().mapToLong(run -> RESTART + run.length).sum()))
                .orElseThrow();
    }

    private List<TransitionPath> tours(Comparator<Map.Entry<Integer, TransitionPath>> order) {
        BitSet left = new BitSet();
        witnesses.keySet().forEach(left::set);
        List<TransitionPath> tours = new ArrayList<>();
        for (Map.Entry<Integer, TransitionPath> witness :
                witnesses.entrySet().stream().sorted(order).toList()) {
            if (left.get(witness.getKey())) {
                TransitionPath tour = witness.getValue();
                left.andNot(targets.coveredBy(tour));
                for (TransitionPath next = nearest(tour, left); next != null; next = nearest(tour, left)) {
                    tour = next;
                    targets.hit(tour, left::clear);
                }
                tours.add(tour);
            }
        }
        return tours;
    }

    private @Nullable TransitionPath nearest(TransitionPath from, BitSet left) {
        Set<Place> seen = new HashSet<>();
        Deque<TransitionPath> due = new ArrayDeque<>(List.of(from));
        for (TransitionPath at = due.poll(); at != null && at.length < longest && !left.isEmpty(); at = due.poll()) {
            TransitionPath found = null;
            for (MachineTransition edge : machine.enabled(at.end)) {
                TransitionPath next = at.then(edge);
                // A self-loop comes first, as there may be no way back to this state.
                if (covers(next, left)
                        && (found == null || (edge.to() == edge.from() && found.end.state() != edge.from()))) {
                    found = next;
                }
                if (seen.size() < MAX_SEARCHED
                        && seen.add(new Place(next.end, targets.arePairs() ? edge.number() : -1))) {
                    due.add(next);
                }
            }
            if (found != null) {
                return found;
            }
        }
        return null;
    }

    private boolean covers(TransitionPath run, BitSet wanted) {
        boolean[] any = {false};
        targets.hit(run, target -> any[0] |= wanted.get(target));
        return any[0];
    }

    /** Cuts each run back to its last step that covers a target that no other step covers. */
    private List<TransitionPath> withoutSpares(List<TransitionPath> tours) {
        int[] times = new int[targets.all.size()];
        for (TransitionPath tour : tours) {
            for (TransitionPath run = tour; run != null; run = run.before) {
                targets.hit(run, target -> times[target]++);
            }
        }
        BitSet once = new BitSet();
        IntStream.range(0, times.length).filter(target -> times[target] == 1).forEach(once::set);
        List<TransitionPath> kept = new ArrayList<>();
        for (TransitionPath tour : tours) {
            TransitionPath run = tour;
            while (run != null && !covers(run, once)) {
                targets.hit(run, target -> once.set(target, --times[target] == 1));
                run = run.before;
            }
            if (run != null && run.length > 0) {
                kept.add(run);
            }
        }
        return kept;
    }
}
