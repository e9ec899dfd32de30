package dev.iv4xr.engine.temporal;

import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.agent.ExpressionResult;
import dev.iv4xr.engine.agent.GoalScope;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The values of one property's conditions in the current cycle. Each is evaluated at most once. */
final class CycleConditions {
    private final GoalScope scope;
    private final List<Expression> asked = new ArrayList<>();
    private final IdentityHashMap<Expression, ExpressionResult> results = new IdentityHashMap<>();

    /** The conditions that were excused because their entity was unseen, and have never had a value when needed. */
    private final IdentityHashMap<Expression, ExpressionResult.Unseen> waived = new IdentityHashMap<>();

    private final Set<Expression> answered = Collections.newSetFromMap(new IdentityHashMap<>());

    CycleConditions(GoalScope scope) {
        this.scope = scope;
    }

    long cycle() {
        return scope.belief().cycle();
    }

    void advance() {
        results.clear();
        asked.clear();
    }

    /** The conditions that were read in this cycle, in order. */
    List<Expression> asked() {
        return asked;
    }

    ExpressionResult read(Expression condition) {
        return results.computeIfAbsent(condition, unused -> {
            asked.add(condition);
            return condition.read(scope);
        });
    }

    /** Null while the condition refers to an entity not yet seen. */
    @Nullable
    Boolean truth(Expression condition) {
        ExpressionResult result = read(condition);
        if (result instanceof ExpressionResult.Invalid) {
            throw condition.halt(scope, result);
        }
        if (!(result instanceof ExpressionResult.Value value)) {
            return null;
        }
        if (answered.add(condition)) {
            waived.remove(condition);
        }
        return condition.truth(scope, value.value());
    }

    /** Records that a condition counts as met only because its entity is unseen. */
    void waive(Expression condition) {
        if (!answered.contains(condition) && read(condition) instanceof ExpressionResult.Unseen unseen) {
            waived.put(condition, unseen);
        }
    }

    /** Explains why a condition has tested nothing, if it was only ever excused. */
    Optional<String> vacuity(Expression condition) {
        return Optional.ofNullable(waived.get(condition))
                .map(unseen -> "whenever `" + condition.text() + "` was asked, "
                        + Objects.requireNonNullElse(
                                unseen.reason(), "'" + unseen.id() + "' was not among the entities seen"));
    }

    boolean holds(Expression condition) {
        return Boolean.TRUE.equals(truth(condition));
    }
}
