package dev.iv4xr.learning.qlearning;

import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.agent.ExpressionResult;
import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.WholeNumbers;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;

/**
 * Encodes an agent's state as a name. Equal states get the same name in every run, so a stored policy still applies.
 */
final class StateEncoder {
    /** A longer name is replaced by its digest, so that a policy does not grow with the size of the level. */
    private static final int LONGEST = 160;

    private StateEncoder() {}

    /** Encodes the values of the task's {@code state} expressions. */
    static String fromExpressions(LearningTask task, GoalScope scope) {
        List<String> values = new ArrayList<>();
        for (Expression part : task.state()) {
            ExpressionResult result = part.read(scope);
            if (result instanceof ExpressionResult.Invalid) {
                throw part.halt(scope, result);
            }
            values.add(result instanceof ExpressionResult.Value value ? text(value.value()) : "unseen");
        }
        String name = String.join(", ", values);
        return name.length() > LONGEST ? digest(name) : name;
    }

    /**
     * The default encoding: what the agent believes, can do and has done.
     *
     * @param done the actions taken so far, as a game may reward something only once without showing that
     */
    static String usual(LearningTask task, Belief belief, Collection<String> offered, Collection<String> done) {
        Map<String, Object> facts = new HashMap<>();
        for (Entity entity : belief.entities()) {
            Map<String, Object> kept = task.abstraction().of(entity);
            if (!entity.is(Role.MOBILE) && !kept.isEmpty()) {
                facts.put(entity.id(), kept);
            }
        }
        return digest(text(List.of(facts, task.abstraction().of(belief.now()), offered, done)));
    }

    private static String text(Object value) {
        if (value instanceof Map<?, ?> map) {
            return map.entrySet().stream()
                    .map(entry -> text(entry.getKey()) + ": " + text(entry.getValue()))
                    .sorted()
                    .collect(Collectors.joining(", ", "{", "}"));
        }
        if (value instanceof Collection<?> items) {
            return items.stream().map(StateEncoder::text).collect(Collectors.joining(", ", "[", "]"));
        }
        return value instanceof Number number
                ? WholeNumbers.text(number)
                : value instanceof Boolean
                        ? value.toString()
                        : "'" + value.toString().replace("'", "''") + "'";
    }

    private static String digest(String name) {
        return UUID.nameUUIDFromBytes(name.getBytes(StandardCharsets.UTF_8)).toString();
    }
}
