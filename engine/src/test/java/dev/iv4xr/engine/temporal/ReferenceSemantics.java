package dev.iv4xr.engine.temporal;

import static org.assertj.core.api.Assertions.within;

import dev.iv4xr.engine.agent.Expression;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Evaluates a formula over a whole trace, straight from its definition, to compare the monitor with. */
record ReferenceSemantics(List<Map<Expression, Boolean>> trace) {

    /** @param unseen what a condition without a value counts as */
    boolean holds(Formula formula, int at, boolean unseen) {
        if (formula instanceof Formula.Condition condition) {
            return trace.get(at).getOrDefault(condition.expression(), unseen);
        }
        if (formula instanceof Formula.Not not) {
            return !holds(not.that(), at, !unseen);
        }
        if (formula instanceof Formula.And and) {
            return and.all().stream().allMatch(each -> holds(each, at, unseen));
        }
        if (formula instanceof Formula.Or or) {
            return or.any().stream().anyMatch(each -> holds(each, at, unseen));
        }
        if (formula instanceof Formula.Implies implies) {
            return !holds(implies.premise(), at, !unseen) || holds(implies.consequence(), at, unseen);
        }
        if (formula instanceof Formula.Next next) {
            return at + 1 < trace.size() && holds(next.that(), at + 1, unseen);
        }
        return overTime(formula, at);
    }

    private boolean overTime(Formula formula, int at) {
        int end = trace.size();
        if (formula instanceof Formula.Always always) {
            return all(always.that(), at, end);
        }
        if (formula instanceof Formula.Eventually eventually) {
            return IntStream.range(at, end).anyMatch(i -> holds(eventually.that(), i, false));
        }
        if (formula instanceof Formula.Within within) {
            return IntStream.range(at, end).anyMatch(i -> i - at <= within.cycles() && holds(within.that(), i, false));
        }
        if (formula instanceof Formula.Until until) {
            return IntStream.range(at, end).anyMatch(i -> holds(until.release(), i, false) && all(until.kept(), at, i))
                    || (until.weak() && all(until.kept(), at, end));
        }
        return stretches((Formula.Between) formula, at).stream()
                .allMatch(stretch -> stretch.holds(((Formula.Between) formula).that(), 0, true));
    }

    private boolean all(Formula formula, int from, int to) {
        return IntStream.range(from, to).allMatch(i -> holds(formula, i, true));
    }

    private List<ReferenceSemantics> stretches(Formula.Between between, int at) {
        List<ReferenceSemantics> found = new ArrayList<>();
        int start = -1;
        for (int i = at; i < trace.size(); i++) {
            start = start < 0 && trace.get(i).getOrDefault(between.from(), false) ? i : start;
            if (start >= 0 && (trace.get(i).getOrDefault(between.to(), false) || i == trace.size() - 1)) {
                found.add(new ReferenceSemantics(trace.subList(start, i + 1)));
                start = -1;
            }
        }
        return found;
    }
}
