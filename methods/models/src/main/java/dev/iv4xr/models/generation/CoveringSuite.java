package dev.iv4xr.models.generation;

import dev.iv4xr.models.machine.MachineTransition;
import dev.iv4xr.models.machine.StateMachine;
import java.time.Duration;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Generates and holds a set of runs that together cover a state machine.
 *
 * @param covered how many targets they cover
 * @param infeasible the names of the targets that no run can cover
 * @param undecided the names of the targets that were neither reached nor proved infeasible
 * @param exact whether every configuration was searched
 */
public record CoveringSuite(
        List<List<MachineTransition>> tests,
        int covered,
        List<String> infeasible,
        List<String> undecided,
        boolean exact) {
    /**
     * @param bound the most configurations for an exact search
     * @param time the most time for the evolutionary search
     * @param longest the most steps in a test, unless it takes more to get to a target
     */
    public record Limits(int bound, Duration time, long seed, int longest) {}

    /** A search for the remaining targets, followed by an attempt to prove them infeasible. */
    private record Round(int patience, int bound) {}

    /**
     * The search and the proof each waste time on targets that the other would settle, so both get a short turn first.
     */
    private static final List<Round> ROUNDS = List.of(new Round(1_000, 20_000), new Round(30_000, Integer.MAX_VALUE));

    public static CoveringSuite of(StateMachine machine, CoverageCriterion criterion, Limits limits) {
        CoverageTargets targets = new CoverageTargets(machine, criterion);
        ExactSearchResult searched = ExactSearchResult.of(machine, targets, limits.bound);
        Map<Integer, TransitionPath> witnesses = new HashMap<>(searched.witnesses());
        BitSet infeasible = new BitSet();
        Consumer<IntPredicate> refuteBy = proof -> IntStream.range(0, targets.all.size())
                .filter(target -> !witnesses.containsKey(target) && !infeasible.get(target) && proof.test(target))
                .forEach(infeasible::set);
        if (searched.complete()) {
            refuteBy.accept(target -> true);
        } else {
            EvolutionarySearch evolution =
                    new EvolutionarySearch(machine, targets, witnesses, limits.seed, limits.time);
            for (Round round : ROUNDS) {
                evolution.search(round.patience, infeasible);
                InfeasibilityProver prover =
                        new InfeasibilityProver(machine, targets, Math.min(limits.bound, round.bound));
                refuteBy.accept(target -> prover.refute(target, run -> witnesses.put(target, run)));
            }
        }
        List<TransitionPath> tours = new WitnessCombiner(machine, targets, witnesses, limits.longest).smallest();
        BitSet covered = targets.coveredBy(new TransitionPath(machine.start()));
        tours.forEach(tour -> covered.or(targets.coveredBy(tour)));
        Function<IntPredicate, List<String>> named = test -> IntStream.range(targets.firstNamed, targets.all.size())
                .filter(test)
                .mapToObj(targets::name)
                .toList();
        return new CoveringSuite(
                tours.stream().map(TransitionPath::edges).toList(),
                named.apply(covered::get).size(),
                named.apply(infeasible::get),
                named.apply(target -> !covered.get(target) && !infeasible.get(target)),
                searched.complete());
    }

    public int targets() {
        return covered + infeasible.size() + undecided.size();
    }
}
