package dev.iv4xr.models.checking;

import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.temporal.Formula;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;

/**
 * A complete run that evaluates formulas by their definitions, as a reference for the automaton.
 *
 * @param loop the nodes that repeat for ever after the stem; empty if the run ends
 */
record ReferenceRun(List<Integer> stem, List<Integer> loop, BiPredicate<Expression, Integer> truth) {
    private int at(int place) {
        return place < stem.size() ? stem.get(place) : loop.get((place - stem.size()) % loop.size());
    }

    private boolean has(long place) {
        return !loop.isEmpty() || place < stem.size();
    }

    /** The positions from this one until the run starts to repeat. */
    private IntStream from(int place) {
        return IntStream.range(place, Math.max(place, stem.size()) + loop.size());
    }

    boolean satisfies(Formula formula, int place) {
        if (formula instanceof Formula.Condition condition) {
            return truth.test(condition.expression(), at(place));
        } else if (formula instanceof Formula.Not not) {
            return !satisfies(not.that(), place);
        } else if (formula instanceof Formula.And and) {
            return and.all().stream().allMatch(part -> satisfies(part, place));
        } else if (formula instanceof Formula.Or or) {
            return or.any().stream().anyMatch(part -> satisfies(part, place));
        } else if (formula instanceof Formula.Implies implies) {
            return !satisfies(implies.premise(), place) || satisfies(implies.consequence(), place);
        }
        return temporal(formula, place);
    }

    private boolean temporal(Formula formula, int place) {
        if (formula instanceof Formula.Next next) {
            return has(place + 1L) && satisfies(next.that(), place + 1);
        } else if (formula instanceof Formula.Always always) {
            return from(place).allMatch(later -> satisfies(always.that(), later));
        } else if (formula instanceof Formula.Eventually eventually) {
            return from(place).anyMatch(later -> satisfies(eventually.that(), later));
        } else if (formula instanceof Formula.Within within) {
            return IntStream.rangeClosed(place, place + (int) within.cycles())
                    .anyMatch(later -> has(later) && satisfies(within.that(), later));
        } else if (formula instanceof Formula.Until until) {
            OptionalInt settled = from(place)
                    .filter(later -> satisfies(until.release(), later) || !satisfies(until.kept(), later))
                    .findFirst();
            return settled.isEmpty() ? until.weak() : satisfies(until.release(), settled.getAsInt());
        }
        return stretches((Formula.Between) formula, place);
    }

    private boolean stretches(Formula.Between between, int place) {
        for (int now = place; now < Math.max(place, stem.size()) + 3 * loop.size(); now++) {
            if (truth.test(between.from(), at(now))) {
                OptionalInt close = from(now)
                        .filter(later -> truth.test(between.to(), at(later)))
                        .findFirst();
                if (close.isEmpty()) {
                    return satisfies(between.that(), now);
                }
                List<Integer> stretch = IntStream.rangeClosed(now, close.getAsInt())
                        .mapToObj(this::at)
                        .toList();
                if (!new ReferenceRun(stretch, List.of(), truth).satisfies(between.that(), 0)) {
                    return false;
                }
                now = close.getAsInt();
            }
        }
        return true;
    }
}
