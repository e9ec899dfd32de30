package dev.iv4xr.engine.temporal;

import dev.iv4xr.engine.agent.Expression;
import java.util.List;
import java.util.stream.Stream;

/** A statement about a run from some cycle on. A condition that is unseen neither breaks a duty nor fulfils a wait. */
public sealed interface Formula {

    /** It is about one other formula. */
    sealed interface Unary extends Formula {
        Formula that();
    }

    /** It holds in this cycle. */
    record Condition(Expression expression) implements Formula {}

    record Not(Formula that) implements Unary {}

    record And(List<Formula> all) implements Formula {}

    record Or(List<Formula> any) implements Formula {}

    record Implies(Formula premise, Formula consequence) implements Formula {}

    /** There is a next cycle, and it holds there. */
    record Next(Formula that) implements Unary {}

    record Always(Formula that) implements Unary {}

    record Eventually(Formula that) implements Unary {}

    /** It holds now, or at most so many cycles later. */
    record Within(long cycles, Formula that) implements Unary {}

    /** @param weak whether the release need never come */
    record Until(Formula kept, Formula release, boolean weak) implements Formula {}

    /**
     * It holds for each stretch, taken as a run of its own. A stretch opens where {@code from} holds and none is open,
     * and closes where {@code to} first holds, or with the run. Both ends belong to it.
     */
    record Between(Expression from, Expression to, Formula that) implements Unary {}

    /** The formulas that it is made of. */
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

    /** Itself and every formula within it. */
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

    /** Itself if it is temporal. Otherwise it is meant for every cycle, as the first alone would test next to nothing. */
    default Formula throughout() {
        return isTemporal() ? this : new Always(this);
    }
}
