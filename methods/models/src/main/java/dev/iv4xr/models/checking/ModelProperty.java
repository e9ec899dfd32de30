package dev.iv4xr.models.checking;

import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.temporal.Formula;
import java.util.List;
import java.util.stream.Stream;

/** A property to check on a model: reachability, freedom from dead ends, or a temporal formula. */
public sealed interface ModelProperty {
    String name();

    default List<Expression> conditions() {
        if (this instanceof Temporal temporal) {
            return temporal.formula
                    .nested()
                    .flatMap(ModelProperty::conditionsOf)
                    .toList();
        }
        return List.of(this instanceof Reachable reachable ? reachable.goal : ((NoDeadEnd) this).goal);
    }

    private static Stream<Expression> conditionsOf(Formula formula) {
        if (formula instanceof Formula.Between between) {
            return Stream.of(between.from(), between.to());
        }
        return formula instanceof Formula.Condition condition ? Stream.of(condition.expression()) : Stream.empty();
    }

    /** Some run gets to a state where the condition holds. */
    record Reachable(String name, Expression goal) implements ModelProperty {}

    /** Until the condition has held, a state where it holds can always be reached. */
    record NoDeadEnd(String name, Expression goal) implements ModelProperty {}

    /** Every run satisfies the formula. A run goes on for ever, or to a state in which nothing can be done. */
    record Temporal(String name, Formula formula, boolean mayBeVacuous) implements ModelProperty {}
}
