package dev.iv4xr.models.checking;

import dev.iv4xr.engine.temporal.Formula;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * An automaton that accepts the runs that satisfy a formula, built on demand. Each state is a set of pending clauses.
 */
final class Tableau {
    /** Thrown when a state has too many options. */
    static final class TooManyOptionsException extends RuntimeException {
        TooManyOptionsException() {
            super(null, null, false, false);
        }
    }

    /**
     * One way to satisfy the pending clauses of a state.
     *
     * @param pending what the next state must then satisfy
     * @param needsNext whether the run must not end here
     * @param postponed the untils that it leaves open. A run that postpones one for ever does not satisfy it.
     */
    record Option(BitSet pending, boolean needsNext, BitSet postponed) {
        Option and(Option other) {
            return new Option(
                    union(pending, other.pending), needsNext || other.needsNext, union(postponed, other.postponed));
        }

        boolean asksNoMoreThan(Option other) {
            return and(other).equals(other);
        }

        private static BitSet union(BitSet one, BitSet other) {
            BitSet both = (BitSet) one.clone();
            both.or(other);
            return both;
        }
    }

    private record ClauseKey(int clause, List<TruthValue> truths) {}

    private static final int MAX_OPTIONS = 500;
    private static final List<Option> MET = List.of(new Option(new BitSet(), false, new BitSet()));

    final NegationNormalForm clauses;
    private final boolean unknownMeets;
    private final Map<ClauseKey, List<Option>> known = new HashMap<>();

    /** @param unknownMeets whether an unknown condition satisfies both itself and its negation */
    Tableau(Formula formula, boolean unknownMeets) {
        clauses = new NegationNormalForm(formula);
        this.unknownMeets = unknownMeets;
    }

    BitSet start() {
        return only(clauses.root);
    }

    private static BitSet only(int clause) {
        BitSet set = new BitSet();
        set.set(clause);
        return set;
    }

    /** @param truths the value of each of the formula's conditions */
    List<Option> options(BitSet pending, List<TruthValue> truths) {
        return pending.stream().mapToObj(clause -> options(clause, truths)).reduce(MET, Tableau::both);
    }

    private List<Option> options(int number, List<TruthValue> truths) {
        ClauseKey clauseKey = new ClauseKey(number, truths);
        List<Option> options = known.get(clauseKey);
        if (options == null) {
            options = unfolded(number, truths);
            known.put(clauseKey, options);
        }
        return options;
    }

    private List<Option> unfolded(int number, List<TruthValue> truths) {
        NegationNormalForm.Clause clause = clauses.all.get(number);
        Supplier<List<Option>> first = () -> options(clause.first(), truths);
        Supplier<List<Option>> second = () -> options(clause.second(), truths);
        return switch (clause.kind()) {
            case TRUE -> MET;
            case FALSE -> List.of();
            case IS -> literal(truths.get(clause.first()), TruthValue.TRUE);
            case IS_NOT -> literal(truths.get(clause.first()), TruthValue.FALSE);
            case AND -> both(first.get(), second.get());
            case OR -> either(first.get(), second.get());
            case NEXT -> later(clause.first(), true, new BitSet());
            case WEAK_NEXT -> later(clause.first(), false, new BitSet());
            case UNTIL -> either(second.get(), both(first.get(), later(number, true, only(number))));
            case RELEASE -> both(second.get(), either(first.get(), later(number, false, new BitSet())));
        };
    }

    private List<Option> literal(TruthValue truth, TruthValue wanted) {
        return truth == wanted || (unknownMeets && truth == TruthValue.UNKNOWN) ? MET : List.of();
    }

    private static List<Option> later(int clause, boolean needsNext, BitSet postponed) {
        return List.of(new Option(only(clause), needsNext, postponed));
    }

    private static List<Option> both(List<Option> first, List<Option> second) {
        return least(first.stream().flatMap(one -> second.stream().map(one::and)));
    }

    private static List<Option> either(List<Option> first, List<Option> second) {
        return least(Stream.concat(first.stream(), second.stream()));
    }

    private static List<Option> least(Stream<Option> options) {
        List<Option> kept = new ArrayList<>();
        options.forEach(option -> {
            if (kept.stream().noneMatch(other -> other.asksNoMoreThan(option))) {
                kept.removeIf(option::asksNoMoreThan);
                kept.add(option);
            }
            if (kept.size() > MAX_OPTIONS) {
                throw new TooManyOptionsException();
            }
        });
        return kept;
    }
}
