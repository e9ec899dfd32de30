package dev.iv4xr.engine.temporal;

import dev.iv4xr.engine.agent.Expression;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Translates a formula into terms for one run, and lists the parts that may turn out to be vacuous. */
final class FormulaTranslator {

    final Set<Expression> conditions = new LinkedHashSet<>();
    final List<ImplicationTerm> implications = new ArrayList<>();
    final List<BetweenTerm> stretches = new ArrayList<>();
    private boolean tracks = true;

    /** Whether any term counts cycles. */
    boolean counts;

    /**
     * @param wanted false for the formula's negation
     * @param ifUnseen what an unseen condition in the result counts as, unless a temporal operator says otherwise
     */
    TemporalTerm term(Formula formula, boolean wanted, boolean ifUnseen) {

        if (formula instanceof Formula.Condition condition) {
            conditions.add(condition.expression());
            return new TemporalTerm.Literal(condition.expression(), wanted, ifUnseen);
        }
        if (formula instanceof Formula.Not not) {
            return term(not.that(), !wanted, ifUnseen);
        }
        if (formula instanceof Formula.And and) {
            return new TemporalTerm.Junction(wanted, terms(and.all(), wanted, ifUnseen));
        }
        if (formula instanceof Formula.Or or) {
            return new TemporalTerm.Junction(!wanted, terms(or.any(), wanted, ifUnseen));
        }
        return formula instanceof Formula.Implies implies
                ? implication(implies, wanted, ifUnseen)
                : temporal(formula, wanted, ifUnseen);
    }

    private List<TemporalTerm> terms(List<Formula> formulas, boolean wanted, boolean ifUnseen) {
        return formulas.stream().map(formula -> term(formula, wanted, ifUnseen)).toList();
    }

    private TemporalTerm implication(Formula.Implies implies, boolean wanted, boolean ifUnseen) {
        TemporalTerm either = term(
                new Formula.Or(List.of(new Formula.Not(implies.premise()), implies.consequence())), wanted, ifUnseen);
        if (!wanted || !tracks) {
            return either;
        }
        // This copy only tracks whether the premise held, so its own parts are not checked for vacuity.
        FormulaTranslator copy = new FormulaTranslator();
        copy.tracks = false;
        TemporalTerm premise = copy.term(implies.premise(), true, false);
        ImplicationTerm implication =
                new ImplicationTerm(premise, either, implies.premise().isTemporal());
        implications.add(implication);
        return implication;
    }

    private TemporalTerm temporal(Formula formula, boolean wanted, boolean ifUnseen) {
        if (formula instanceof Formula.Next next) {
            return new NextTerm(term(next.that(), wanted, ifUnseen), wanted);
        }
        if (formula instanceof Formula.Always always) {
            return span(always.that(), wanted, wanted, Obligation.NO_DEADLINE);
        }
        if (formula instanceof Formula.Eventually eventually) {
            return span(eventually.that(), wanted, !wanted, Obligation.NO_DEADLINE);
        }
        if (formula instanceof Formula.Within within) {
            return span(within.that(), wanted, !wanted, within.cycles());
        }
        if (formula instanceof Formula.Until until) {
            TemporalTerm kept = term(until.kept(), wanted, wanted);
            TemporalTerm release = term(until.release(), wanted, !wanted);
            // `a until b` fails if b stays false up to and including a cycle in which a is false.
            return wanted
                    ? new UntilTerm(kept, release, until.weak())
                    : new UntilTerm(release, new TemporalTerm.Junction(true, List.of(kept, release)), !until.weak());
        }
        Formula.Between between = (Formula.Between) formula;
        conditions.addAll(List.of(between.from(), between.to()));
        BetweenTerm term = new BetweenTerm(between.from(), between.to(), term(between.that(), wanted, wanted), wanted);
        stretches.add(term);
        return term;
    }

    private TemporalTerm span(Formula that, boolean wanted, boolean every, long cycles) {
        counts |= cycles != Obligation.NO_DEADLINE;
        return new IntervalTerm(term(that, wanted, every), every, cycles);
    }
}
