package dev.iv4xr.engine.episode;

import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.agent.ExpressionResult;
import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.event.Event;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Evaluates the trace's columns in each cycle. */
final class TraceSampler {
    private final Map<String, Expression> columns;
    private final GoalScope scope;
    /** The columns that have had no value yet, each with the entity that it waits for. */
    private final Map<String, ExpressionResult.Unseen> waiting = new LinkedHashMap<>();

    private final Set<String> filled = new HashSet<>();

    TraceSampler(Map<String, Expression> columns, GoalScope scope) {
        this.columns = columns;
        this.scope = scope;
    }

    /** A column with an invalid expression stops the test. */
    Event.Sample sample(String goal, String action) {
        List<@Nullable Object> values = new ArrayList<>(columns.size());
        columns.forEach((name, expression) -> values.add(value(name, expression)));
        return new Event.Sample(scope.log().moment(), scope.belief().position(), goal, action, values);
    }

    private @Nullable Object value(String name, Expression expression) {
        ExpressionResult result = expression.read(scope);
        if (result instanceof ExpressionResult.Value value) {
            if (filled.add(name)) {
                waiting.remove(name);
            }
            return value.value();
        }
        if (!(result instanceof ExpressionResult.Unseen unseen)) {
            throw expression.halt(scope, result);
        }
        if (!filled.contains(name)) {
            waiting.put(name, unseen);
        }
        return null;
    }

    void warnOfEmptyColumns() {
        waiting.forEach((name, unseen) -> scope.log()
                .warn("trace column '" + name + "'", "it stayed empty, because " + unseen.describe(scope.belief())));
    }
}
