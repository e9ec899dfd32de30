package dev.iv4xr.models.checking;

import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.temporal.Formula;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntBinaryOperator;

/**
 * A temporal formula in negation normal form, with negation only at its conditions. Equal clauses share a number, and a
 * clause's negation has that number with the lowest bit flipped.
 */
final class NegationNormalForm {
    enum Kind {
        TRUE,
        FALSE,
        IS,
        IS_NOT,
        AND,
        OR,
        NEXT,
        WEAK_NEXT,
        UNTIL,
        RELEASE
    }

    /** @param first the number of a clause; or of a condition, for {@code IS} and {@code IS_NOT} */
    record Clause(Kind kind, int first, int second) {}

    private static final int TRUE = 0;
    private static final int FALSE = 1;

    final List<Clause> all = new ArrayList<>();
    final List<Expression> conditions = new ArrayList<>();
    final int root;
    private final Map<Clause, Integer> numbers = new HashMap<>();

    NegationNormalForm(Formula formula) {
        number(Kind.TRUE, Kind.FALSE, 0, 0);
        root = clause(formula, FALSE);
    }

    private int number(Kind kind, Kind dual, int first, int second) {
        return numbers.computeIfAbsent(new Clause(kind, first, second), clause -> {
            all.add(clause);
            all.add(new Clause(dual, kind == Kind.IS ? first : not(first), not(second)));
            return all.size() - 2;
        });
    }

    private static int not(int clause) {
        return clause ^ 1;
    }

    private int is(Expression condition) {
        if (!conditions.contains(condition)) {
            conditions.add(condition);
        }
        return number(Kind.IS, Kind.IS_NOT, conditions.indexOf(condition), 0);
    }

    private int and(int first, int second) {
        return first == TRUE ? second : second == TRUE ? first : number(Kind.AND, Kind.OR, first, second);
    }

    private int or(int first, int second) {
        return not(and(not(first), not(second)));
    }

    private int next(int that, int end) {
        return and(not(end), number(Kind.NEXT, Kind.WEAK_NEXT, that, 0));
    }

    private int until(int kept, int release, int end) {
        return number(Kind.UNTIL, Kind.RELEASE, and(kept, not(end)), release);
    }

    private int weakUntil(int kept, int release, int end) {
        return not(until(not(release), and(not(kept), not(release)), end));
    }

    private int always(int that, int end) {
        return not(until(TRUE, not(that), end));
    }

    /** Splits the list in halves, so that a long one does not nest deeply. */
    private int joined(List<Formula> parts, int end, IntBinaryOperator join) {
        int half = parts.size() / 2;
        return half == 0
                ? clause(parts.get(0), end)
                : join.applyAsInt(
                        joined(parts.subList(0, half), end, join),
                        joined(parts.subList(half, parts.size()), end, join));
    }

    /** @param end the clause that holds in the last state of the interval that the formula applies to */
    private int clause(Formula formula, int end) {
        if (formula instanceof Formula.Condition condition) {
            return is(condition.expression());
        }
        if (formula instanceof Formula.Not not) {
            return not(clause(not.that(), end));
        }
        if (formula instanceof Formula.And || formula instanceof Formula.Or) {
            return joined(formula.parts(), end, formula instanceof Formula.And ? this::and : this::or);
        }
        if (formula instanceof Formula.Implies implies) {
            return or(not(clause(implies.premise(), end)), clause(implies.consequence(), end));
        }
        return formula instanceof Formula.Between between ? between(between, end) : temporal(formula, end);
    }

    private int temporal(Formula formula, int end) {
        int that = clause(formula.parts().get(0), end);
        if (formula instanceof Formula.Until until) {
            int release = clause(until.release(), end);
            return until.weak() ? weakUntil(that, release, end) : until(that, release, end);
        }
        if (formula instanceof Formula.Within within) {
            int soon = that;
            for (long step = 0; step < within.cycles(); step++) {
                soon = or(that, next(soon, end));
            }
            return soon;
        }
        if (formula instanceof Formula.Next) {
            return next(that, end);
        }
        return formula instanceof Formula.Always ? always(that, end) : until(TRUE, that, end);
    }

    /** No interval is open at the start or after a {@code to}, so each interval begins at the next {@code from}. */
    private int between(Formula.Between between, int end) {
        int from = is(between.from());
        int to = is(between.to());
        int nextStretch = weakUntil(not(from), and(from, clause(between.that(), or(end, to))), end);
        return and(nextStretch, always(not(and(to, next(not(nextStretch), end))), end));
    }
}
