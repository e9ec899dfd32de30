package dev.iv4xr.engine.temporal;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What a formula still requires of the rest of a run: any one of some alternatives, each a set of obligations. No
 * alternative entails another, and no obligation another in its set, so the size depends on the formula and not on the
 * run.
 */
final class ResidualFormula {
    /** Thrown when a formula has too many ways left to be fulfilled. */
    static final class TooWide extends RuntimeException {
        TooWide() {
            super(
                    "it has more open alternatives than the limit of 1,000; split it into several properties",
                    null,
                    false,
                    false);
        }
    }

    static final ResidualFormula FULFILLED = new ResidualFormula(List.of(Map.of()), null);
    private static final int MAX_ALTERNATIVES = 1000;

    /** Maps each obligation to the cycle in which it began, which is only needed for messages. */
    private final List<Map<Obligation, Long>> alternatives;

    private final @Nullable Violation violation;

    private ResidualFormula(List<Map<Obligation, Long>> alternatives, @Nullable Violation violation) {
        this.alternatives = alternatives;
        this.violation = violation;
    }

    static ResidualFormula broken(Violation violation) {
        return new ResidualFormula(List.of(), violation);
    }

    static ResidualFormula open(Obligation obligation, long since) {
        return new ResidualFormula(List.of(Map.of(obligation, since)), null);
    }

    boolean isBroken() {
        return alternatives.isEmpty();
    }

    boolean isFulfilled() {
        return !isBroken() && alternatives.get(0).isEmpty();
    }

    Violation violation() {
        return Objects.requireNonNull(violation);
    }

    ResidualFormula and(ResidualFormula other) {
        if (isBroken() || other.isFulfilled()) {
            return this;
        }
        if (other.isBroken() || isFulfilled()) {
            return other;
        }
        List<Map<Obligation, Long>> products = new ArrayList<>();
        alternatives.forEach(mine -> other.alternatives.forEach(theirs -> offer(joined(mine, theirs), products)));
        return new ResidualFormula(products, null);
    }

    /** If both are broken, the second's violation is kept, as it is the consequence of an implication. */
    ResidualFormula or(ResidualFormula other) {
        if (isBroken() || other.isBroken()) {
            return isBroken() ? other : this;
        }
        List<Map<Obligation, Long>> either = new ArrayList<>(alternatives);
        other.alternatives.forEach(alternative -> offer(alternative, either));
        return new ResidualFormula(either, null);
    }

    private static Map<Obligation, Long> joined(Map<Obligation, Long> first, Map<Obligation, Long> second) {
        Map<Obligation, Long> both = new LinkedHashMap<>(first);
        second.forEach((obligation, since) -> {
            both.computeIfPresent(obligation, (same, earlier) -> Math.min(earlier, since));
            if (!entails(both, obligation)) {
                both.keySet().removeIf(obligation::entails);
                both.put(obligation, since);
            }
        });
        return both;
    }

    private static void offer(Map<Obligation, Long> candidate, List<Map<Obligation, Long>> kept) {
        if (kept.stream().noneMatch(other -> entails(candidate, other))) {
            kept.removeIf(other -> entails(other, candidate));
            kept.add(candidate);
        }
        if (kept.size() > MAX_ALTERNATIVES) {
            throw new TooWide();
        }
    }

    private static boolean entails(Map<Obligation, Long> stronger, Map<Obligation, Long> weaker) {
        return weaker.keySet().stream().allMatch(obligation -> entails(stronger, obligation));
    }

    private static boolean entails(Map<Obligation, Long> set, Obligation obligation) {
        return set.keySet().stream().anyMatch(member -> member.entails(obligation));
    }

    /** Whether every run that fulfils this is known to fulfil the other. */
    boolean entails(ResidualFormula other) {
        return alternatives.stream()
                .allMatch(mine -> other.alternatives.stream().anyMatch(theirs -> entails(mine, theirs)));
    }

    /** The cycles in which its obligations began, in ascending order. */
    long[] cycles() {
        return alternatives.stream()
                .flatMap(alternative -> alternative.values().stream())
                .mapToLong(Long::longValue)
                .distinct()
                .sorted()
                .toArray();
    }

    ResidualFormula withCycles(LongUnaryOperator other) {
        List<Map<Obligation, Long>> changed = alternatives.stream()
                .<Map<Obligation, Long>>map(LinkedHashMap::new)
                .toList();
        changed.forEach(alternative -> alternative.replaceAll((obligation, since) -> other.applyAsLong(since)));
        return new ResidualFormula(changed, violation);
    }

    /** A cache key, which is equal for two formulas with the same obligations in the same order. */
    Object key() {
        return alternatives.stream()
                .map(alternative ->
                        alternative.entrySet().stream().map(Map.Entry::copyOf).toList())
                .toList();
    }

    /** What is left after one more cycle. */
    ResidualFormula resume(CycleConditions now) {
        ResidualFormula any = null;
        for (Map<Obligation, Long> alternative : alternatives) {
            ResidualFormula all = FULFILLED;
            for (Map.Entry<Obligation, Long> open : alternative.entrySet()) {
                all = all.isBroken() ? all : all.and(open.getKey().term().resume(open.getKey(), now, open.getValue()));
            }
            any = any == null ? all : any.or(all);
        }
        return any == null ? this : any;
    }

    /**
     * The verdict if no more cycles come: either fulfilled or broken.
     *
     * @param ending names what has ended, for the violation's message
     */
    ResidualFormula end(String ending) {
        ResidualFormula verdict = this;
        for (Map<Obligation, Long> alternative : alternatives) {
            Map.Entry<Obligation, Long> oldest = alternative.entrySet().stream()
                    .filter(open -> !open.getKey().term().mayStayOpen(open.getKey()))
                    .min(Map.Entry.comparingByValue())
                    .orElse(null);
            if (oldest == null) {
                return FULFILLED;
            }
            ResidualFormula stretch = oldest.getKey().stretch();
            verdict = stretch != null
                    ? stretch.end(ending)
                    : broken(new Violation(
                            oldest.getValue(),
                            () -> ending + " ended while it still waited for "
                                    + oldest.getKey().term().describe()));
        }
        return verdict;
    }
}
