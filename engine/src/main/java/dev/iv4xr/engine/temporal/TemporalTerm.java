package dev.iv4xr.engine.temporal;

import dev.iv4xr.engine.agent.Expression;
import java.util.List;
import java.util.stream.Collectors;

/** A formula in negation normal form, which can compute what it still requires of later cycles. */
interface TemporalTerm {

    /**
     * What the term still requires after the current cycle.
     *
     * @param since the cycle in which the enclosing obligation began
     */
    ResidualFormula begin(CycleConditions now, long since);

    /** The term as it appears in a failure message. */
    String describe();

    /** A term that can stay open over several cycles. Its instances are compared by identity. */
    interface Lasting extends TemporalTerm {
        /** Advances an open obligation by one cycle. */
        ResidualFormula resume(Obligation open, CycleConditions now, long since);

        /** Whether the end of the run fulfils it. */
        boolean mayStayOpen(Obligation open);

        /** Of two obligations of this term, whether fulfilling the first fulfils the second. */
        default boolean entails(Obligation first, Obligation second) {
            return first.equals(second);
        }
    }

    /** @param ifUnseen its value while it refers to an entity not yet seen */
    record Literal(Expression condition, boolean wanted, boolean ifUnseen) implements TemporalTerm {
        @Override
        public ResidualFormula begin(CycleConditions now, long since) {
            Boolean truth = now.truth(condition);
            if (truth == null && ifUnseen) {
                now.waive(condition);
            }
            return (truth == null ? ifUnseen : truth == wanted)
                    ? ResidualFormula.FULFILLED
                    : ResidualFormula.broken(new Violation(
                            since, () -> "`" + condition.text() + "` is " + (truth == null ? "not known" : truth)));
        }

        @Override
        public String describe() {
            return (wanted ? "`" : "not `") + condition.text() + "`";
        }
    }

    /** @param all true for "and", false for "or" */
    record Junction(boolean all, List<TemporalTerm> terms) implements TemporalTerm {
        @Override
        public ResidualFormula begin(CycleConditions now, long since) {
            ResidualFormula sum = terms.get(0).begin(now, since);
            for (int i = 1; i < terms.size() && !(all ? sum.isBroken() : sum.isFulfilled()); i++) {
                ResidualFormula next = terms.get(i).begin(now, since);
                sum = all ? sum.and(next) : sum.or(next);
            }
            return sum;
        }

        @Override
        public String describe() {
            return terms.stream()
                    .map(TemporalTerm::describe)
                    .collect(Collectors.joining(all ? " and " : " or ", "(", ")"));
        }
    }
}
