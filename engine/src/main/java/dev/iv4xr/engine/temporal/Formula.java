package dev.iv4xr.engine.temporal;

import dev.iv4xr.engine.agent.Expression;
import java.util.List;
import java.util.stream.Stream;

/**
 * A temporal formula about a run from some cycle on. A condition on an unseen entity neither violates an {@code always}
 * nor satisfies an {@code eventually}.
 */
public sealed interface Formula {

    /** A formula with one operand. */
    sealed interface Unary extends Formula {
        Formula that();
    }

    /** The expression holds in this cycle. */
    record Condition(Expression expression) implements Formula {}

    record Not(Formula that) implements Unary {}

    record And(List<Formula> all) implements Formula {}

    record Or(List<Formula> any) implements Formula {}

    record Implies(Formula premise, Formula consequence) implements Formula {}

    /** There is a next cycle, and the formula holds in it. */
    record Next(Formula that) implements Unary {}

    record Always(Formula that) implements Unary {}

    record Eventually(Formula that) implements Unary {}

    /** The formula holds now, or at most this many cycles later. */
    record Within(long cycles, Formula that) implements Unary {}

    /** @param weak whether the release need never come */
    record Until(Formula kept, Formula release, boolean weak) implements Formula {}

    /**
     * The formula holds for each stretch, taken as a run of its own. A stretch opens where {@code from} holds and none
     * is open, and closes where {@code to} first holds, or when the run ends. Both ends belong to it.
     */
    record Between(Expression from, Expression to, Formula that) implements Unary {}

    /** Its direct operands. */
    default List<Formula> parts() {
        if (this instanceof And and) {
            return and.all;
        }
        if (this instanceof Or or) {
            return or.any;
        }
        if (this instanceof Implies implies) {
            return List.of(implies.premise, implies.consequence);
        }
        if (this instanceof Until until) {
            return List.of(until.kept, until.release);
        }
        return this instanceof Unary unary ? List.of(unary.that()) : List.of();
    }

    /** This formula and every formula nested in it. */
    default Stream<Formula> nested() {
        return Stream.concat(Stream.of(this), parts().stream().flatMap(Formula::nested));
    }

    /** Whether it looks at any cycle but the present one. */
    default boolean isTemporal() {
        boolean logical = this instanceof Condition
                || this instanceof Not
                || this instanceof And
                || this instanceof Or
                || this instanceof Implies;
        return !logical || parts().stream().anyMatch(Formula::isTemporal);
    }

    /**
     * Wraps a formula in {@code always} unless it is temporal, as checking only the first cycle would test next to
     * nothing.
     */
    default Formula throughout() {
        return isTemporal() ? this : new Always(this);
    }
}
