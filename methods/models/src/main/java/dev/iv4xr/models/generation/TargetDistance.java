package dev.iv4xr.models.generation;

import dev.iv4xr.models.machine.MachineConfiguration;
import dev.iv4xr.models.machine.MachineTransition;
import dev.iv4xr.models.machine.StateMachine;
import dev.iv4xr.models.machine.VariableStore;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;

/**
 * The fitness function of the evolutionary search: the cheapest path from one configuration to each target, with the
 * variables as they are. An edge costs 0 if its guard holds, and otherwise 1 plus the guard's distance from holding.
 */
final class TargetDistance {
    /** The cost of an edge whose guard cannot be evaluated yet, because the edge before it is closed. */
    private static final double UNASKED = 2;

    private record Visit(int state, double cost) {}

    private final VariableStore store;
    private final double[] costs;

    TargetDistance(StateMachine machine, MachineConfiguration at) {
        store = at.store();
        costs = new double[machine.states().size()];
        Arrays.fill(costs, Double.POSITIVE_INFINITY);
        costs[at.state()] = 0;
        Queue<Visit> due = new PriorityQueue<>(Comparator.comparingDouble(Visit::cost));
        for (Visit visit = new Visit(at.state(), 0); visit != null; visit = due.poll()) {
            for (MachineTransition edge : visit.cost > costs[visit.state]
                    ? List.<MachineTransition>of()
                    : machine.exits().get(visit.state)) {
                double cost = visit.cost < costs[edge.to()] ? visit.cost + edgeCost(edge, store) : visit.cost;
                if (cost < costs[edge.to()]) {
                    costs[edge.to()] = cost;
                    due.add(new Visit(edge.to(), cost));
                }
            }
        }
    }

    private static double edgeCost(MachineTransition edge, VariableStore store) {
        double distance = edge.distance(store);
        return distance == 0 ? 0 : 1 + distance;
    }

    /**
     * @param atHand whether the target's state is reachable with these same values, so that its updates can be
     *     evaluated
     */
    double to(CoverageTargets.Target target, boolean atHand) {
        double cost = costs[target.state()];
        if (target.edges().isEmpty()) {
            return cost;
        }
        MachineTransition first = target.edges().get(0);
        double edgeCost = edgeCost(first, store);
        if (target.edges().size() == 1) {
            return cost + edgeCost;
        }
        return cost
                + edgeCost
                + (atHand && edgeCost == 0 ? edgeCost(target.edges().get(1), store.after(first.updates())) : UNASKED);
    }
}
