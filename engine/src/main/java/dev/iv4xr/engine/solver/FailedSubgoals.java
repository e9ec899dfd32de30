package dev.iv4xr.engine.solver;

import dev.iv4xr.engine.event.Failure;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Keeps plans from repeating subgoals that failed or taught nothing, until something new has been learned. */
final class FailedSubgoals {
    /** A subgoal that has failed with this many switch settings is not tried with the others. */
    private static final int MAX_FAILURES = 3;
    /** A plan may have to retrace the steps of one that was dropped. */
    private static final int MAX_REPEATS = 2;

    private record Attempt(Subgoal subgoal, BitSet toggles) {}

    private final Map<Subgoal, Set<BitSet>> barred = new HashMap<>();
    private final Map<Subgoal, @Nullable Failure> causes = new LinkedHashMap<>();
    private final Map<Attempt, Integer> repeats = new HashMap<>();

    /** @param cause null if the subgoal succeeded but led nowhere */
    void add(Subgoal subgoal, BitSet toggles, @Nullable Failure cause) {
        barred.computeIfAbsent(subgoal, unused -> new HashSet<>()).add(toggles);
        causes.put(subgoal, cause);
    }

    /** Counts a run of a subgoal, and bars it once it has run too often without result. */
    void noteDone(Subgoal subgoal, BitSet toggles) {
        if (repeats.merge(new Attempt(subgoal, toggles), 1, Integer::sum) > MAX_REPEATS) {
            add(subgoal, toggles, null);
        }
    }

    void noteProgress() {
        repeats.clear();
    }

    /** Call it when the world has changed since the failures. */
    void clear() {
        barred.clear();
        causes.clear();
        repeats.clear();
    }

    boolean contains(Subgoal subgoal) {
        return barred.containsKey(subgoal);
    }

    boolean contains(Subgoal subgoal, BitSet toggles) {
        Set<BitSet> settings = barred.isEmpty() ? null : barred.get(subgoal);
        return settings != null && (settings.size() >= MAX_FAILURES || settings.contains(toggles));
    }

    Map<Subgoal, @Nullable Failure> causes() {
        return causes;
    }
}
