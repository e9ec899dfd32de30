package dev.iv4xr.models.generation;

import dev.iv4xr.models.machine.MachineTransition;
import dev.iv4xr.models.machine.StateMachine;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * A run as the evolutionary search represents it. Its genes are the edges that change variables, joined by shortest
 * paths along the edges that do not. So every genome is feasible, and a long walk costs no genes.
 */
final class Genome {
    private final StateMachine machine;
    private final @Nullable Genome parent;
    final TransitionPath run;
    final int size;

    Genome(StateMachine machine) {
        this(machine, null, new TransitionPath(machine.start()));
    }

    private Genome(StateMachine machine, @Nullable Genome parent, TransitionPath run) {
        this.machine = machine;
        this.parent = parent;
        this.run = run;
        size = parent == null ? 0 : parent.size + 1;
    }

    /** The states that are reachable without changing a variable, each with the run that leads there. */
    Map<Integer, TransitionPath> surroundings() {
        Map<Integer, TransitionPath> runs = new LinkedHashMap<>(Map.of(run.end.state(), run));
        Deque<TransitionPath> due = new ArrayDeque<>(List.of(run));
        for (TransitionPath at = due.poll(); at != null; at = due.poll()) {
            for (MachineTransition edge : machine.exits().get(at.end.state())) {
                if (edge.updates().isEmpty() && !runs.containsKey(edge.to()) && edge.allows(at.end.store())) {
                    TransitionPath next = at.then(edge);
                    runs.put(edge.to(), next);
                    due.add(next);
                }
            }
        }
        return runs;
    }

    /** Appends a gene, or returns this genome if the gene's edge cannot be reached. */
    Genome plus(MachineTransition gene) {
        TransitionPath there =
                gene.from() == run.end.state() ? run : surroundings().get(gene.from());
        return there == null || !gene.allows(there.end.store()) ? this : new Genome(machine, this, there.then(gene));
    }

    Genome plus(List<MachineTransition> genes) {
        Genome genome = this;
        for (MachineTransition gene : genes) {
            genome = genome.plus(gene);
        }
        return genome;
    }

    Genome plusAny(RandomGenerator random) {
        List<MachineTransition> genes = surroundings().values().stream()
                .flatMap(there -> machine.exits().get(there.end.state()).stream())
                .filter(edge -> !edge.updates().isEmpty() && edge.allows(run.end.store()))
                .toList();
        return genes.isEmpty() ? this : plus(genes.get(random.nextInt(genes.size())));
    }

    Genome first(int count) {
        Genome genome = this;
        while (genome.size > count) {
            genome = Objects.requireNonNull(genome.parent);
        }
        return genome;
    }

    /** The genes from this index on. */
    List<MachineTransition> from(int place) {
        List<MachineTransition> genes = new ArrayList<>();
        for (Genome genome = this; genome.size > place; genome = Objects.requireNonNull(genome.parent)) {
            genes.add(Objects.requireNonNull(genome.run.last));
        }
        Collections.reverse(genes);
        return genes;
    }
}
