package dev.iv4xr.models.generation;

import dev.iv4xr.models.machine.MachineTransition;
import dev.iv4xr.models.machine.StateGraph;
import dev.iv4xr.models.machine.StateMachine;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Numbers the targets that a coverage criterion sets for one state machine. */
final class CoverageTargets {
    /** A state to reach, and the edges to take from there. */
    record Target(int state, List<MachineTransition> edges) {}

    final List<Target> all = new ArrayList<>();

    /**
     * The first target that is reported. For pairs, the single edges come before it, since an edge may be in no pair.
     */
    final int firstNamed;

    private final StateMachine machine;
    private final CoverageCriterion criterion;

    /** For each edge, the number of the first pair that begins with it, and its index among its state's exits. */
    private final int[] firstPair;

    private final int[] place;

    CoverageTargets(StateMachine machine, CoverageCriterion criterion) {
        this.machine = machine;
        this.criterion = criterion;
        firstPair = new int[machine.edges().size()];
        place = new int[firstPair.length];
        if (criterion == CoverageCriterion.STATES) {
            IntStream.range(0, machine.states().size()).forEach(state -> all.add(new Target(state, List.of())));
        } else {
            machine.edges().forEach(edge -> all.add(new Target(edge.from(), List.of(edge))));
        }
        firstNamed = arePairs() ? all.size() : 0;
        for (MachineTransition first : arePairs() ? machine.edges() : List.<MachineTransition>of()) {
            firstPair[first.number()] = all.size();
            for (MachineTransition second : machine.exits().get(first.to())) {
                place[second.number()] = all.size() - firstPair[first.number()];
                all.add(new Target(first.from(), List.of(first, second)));
            }
        }
    }

    boolean arePairs() {
        return criterion == CoverageCriterion.PAIRS;
    }

    /** The indexes of these arcs' edges among their state's exits. It is only valid for pairs. */
    BitSet places(List<StateGraph.Arc> arcs) {
        BitSet places = new BitSet();
        arcs.forEach(arc -> places.set(place[arc.label()]));
        return places;
    }

    /** Reports the targets that the last step of a run covers. */
    void hit(TransitionPath run, IntConsumer covered) {
        if (criterion == CoverageCriterion.STATES) {
            covered.accept(run.end.state());
        } else if (run.last != null) {
            covered.accept(run.last.number());
            if (arePairs() && run.before != null && run.before.last != null) {
                covered.accept(firstPair[run.before.last.number()] + place[run.last.number()]);
            }
        }
    }

    BitSet coveredBy(TransitionPath whole) {
        BitSet covered = new BitSet();
        for (TransitionPath run = whole; run != null; run = run.before) {
            hit(run, covered::set);
        }
        return covered;
    }

    String name(int number) {
        Target target = all.get(number);
        return target.edges.isEmpty()
                ? machine.states().get(target.state)
                : target.edges.stream().map(MachineTransition::name).collect(Collectors.joining(", then "));
    }
}
