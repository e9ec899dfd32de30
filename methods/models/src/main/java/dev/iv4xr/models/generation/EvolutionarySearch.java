package dev.iv4xr.models.generation;

import dev.iv4xr.models.machine.MachineTransition;
import dev.iv4xr.models.machine.StateMachine;
import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds runs to coverage targets by a many-objective evolutionary search in the style of MIO. Each remaining target has
 * a small population, every child competes in all of them, and parents come from the target that has gone the fewest
 * tries without progress.
 */
final class EvolutionarySearch {
    private static final int POPULATION = 10;
    private static final int MAX_GENES = 10_000;

    /** A witness with more genes takes too long to shorten. */
    private static final int MAX_SHORTENED = 40;

    private record Member(Genome genome, double cost) {}

    private static final class Population {
        final List<Member> members = new ArrayList<>();
        double best = Double.POSITIVE_INFINITY;
        long tries;
    }

    private final StateMachine machine;
    private final CoverageTargets targets;
    private final Map<Integer, TransitionPath> witnesses;
    private final RandomGenerator random;
    private final Genome root;
    private final Map<Integer, Population> populations = new TreeMap<>();
    private Duration timeLeft;
    private int stalled;

    /** @param witnesses the runs already known, by target; the search adds to them */
    EvolutionarySearch(
            StateMachine machine,
            CoverageTargets targets,
            Map<Integer, TransitionPath> witnesses,
            long seed,
            Duration time) {
        timeLeft = time;
        this.machine = machine;
        this.targets = targets;
        this.witnesses = witnesses;
        random = new SplittableRandom(seed);
        root = new Genome(machine);
        IntStream.range(0, targets.all.size())
                .filter(target -> !witnesses.containsKey(target))
                .forEach(target -> populations.put(target, new Population()));
        judge(root);
        // No path of edges leads to these targets at all.
        populations.values().removeIf(population -> population.members.isEmpty());
    }

    /**
     * Continues from where it last stopped, until its time is used up.
     *
     * @param patience it also stops after this many children in a row that came no closer to any target
     * @param hopeless the targets to give up
     */
    void search(int patience, BitSet hopeless) {
        long start = System.nanoTime();
        populations.keySet().removeIf(target -> hopeless.get(target) || witnesses.containsKey(target));
        while (!populations.isEmpty() && stalled++ < patience && System.nanoTime() - start < timeLeft.toNanos()) {
            Population population = Collections.min(populations.values(), Comparator.comparingLong(each -> each.tries));
            population.tries++;
            Genome child = bred(population);
            if (child.size <= MAX_GENES) {
                judge(child);
            }
        }
        timeLeft = timeLeft.minusNanos(System.nanoTime() - start);
    }

    private Genome parent(Population population) {
        return population.members.get(random.nextInt(population.members.size())).genome;
    }

    private Genome bred(Population population) {
        Genome parent = parent(population);
        int cut = random.nextInt(parent.size + 1);
        return switch (random.nextInt(8)) {
            case 0 -> grown(parent.first(cut));
            case 1 -> parent.first(cut).plusAny(random).plus(parent.from(cut));
            case 2 -> parent.first(cut).plus(parent.from(cut + 1));
            case 3 -> {
                Genome other = parent(population);
                yield parent.first(cut).plus(other.from(random.nextInt(other.size + 1)));
            }
            case 4 -> repeated(parent);
            default -> grown(parent);
        };
    }

    private Genome grown(Genome parent) {
        Genome child = parent.plusAny(random);
        while (random.nextBoolean()) {
            child = child.plusAny(random);
        }
        return child;
    }

    /** Repeats the last few genes many times, which is how a counter reaches a high value. */
    private Genome repeated(Genome parent) {
        List<MachineTransition> tail = parent.from(Math.max(0, parent.size - 1 - random.nextInt(3)));
        Genome child = parent;
        for (int rounds = 1 << random.nextInt(6); rounds > 0; rounds--) {
            child = child.plus(tail);
        }
        return child;
    }

    private void judge(Genome genome) {
        Map<Integer, TransitionPath> around = genome.surroundings();
        TargetDistance fitness = new TargetDistance(machine, genome.run.end);
        List<Integer> covered = new ArrayList<>();
        populations.forEach((number, population) -> {
            CoverageTargets.Target target = targets.all.get(number);
            double cost = fitness.to(target, around.containsKey(target.state()));
            if (cost == 0 && witness(around, number) != null) {
                covered.add(number);
            } else if (Double.isFinite(cost)) {
                offer(population, new Member(genome, cost));
            }
        });
        if (!covered.isEmpty()) {
            Map<Integer, TransitionPath> lean = shortened(genome, covered).surroundings();
            covered.forEach(number -> witnesses.put(number, Objects.requireNonNull(witness(lean, number))));
            covered.forEach(populations::remove);
            stalled = 0;
        }
    }

    private @Nullable TransitionPath witness(Map<Integer, TransitionPath> around, int number) {
        CoverageTargets.Target target = targets.all.get(number);
        TransitionPath there = around.get(target.state());
        TransitionPath run = there == null ? null : there.along(target.edges());
        return there != null
                        && run != null
                        && run.length == there.length + target.edges().size()
                ? run
                : null;
    }

    /** Removes the genes that these targets do not need. */
    private Genome shortened(Genome genome, List<Integer> covered) {
        Genome lean = genome;
        for (int place = genome.size > MAX_SHORTENED ? -1 : genome.size - 1; place >= 0; place--) {
            Genome without = lean.first(place).plus(lean.from(place + 1));
            Map<Integer, TransitionPath> around = without.surroundings();
            if (covered.stream().allMatch(number -> witness(around, number) != null)) {
                lean = without;
            }
        }
        return lean;
    }

    /**
     * A child that is as close as the worst member and hardly longer replaces it, so that a population drifts over a
     * plateau.
     */
    private void offer(Population population, Member child) {
        if (child.cost < population.best) {
            population.best = child.cost;
            population.tries = 0;
            stalled = 0;
        }
        Member worst = null;
        for (Member member : population.members) {
            if (member.genome.run.end.equals(child.genome.run.end)) {
                return;
            }
            if (worst == null
                    || member.cost > worst.cost
                    || (member.cost == worst.cost && member.genome.size > worst.genome.size)) {
                worst = member;
            }
        }
        if (worst == null || population.members.size() < POPULATION) {
            population.members.add(child);
        } else if (child.cost < worst.cost
                || (child.cost == worst.cost && child.genome.size <= worst.genome.size + 1)) {
            population.members.remove(worst);
            population.members.add(child);
        }
    }
}
