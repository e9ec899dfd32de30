package dev.iv4xr.engine.agent;

import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.event.Failure;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Where a goal runs.
 *
 * @param bindings the names that enclosing goals have given, such as {@code it}
 * @param deadline the earliest cycle in which a budget round it can run out
 * @param mentions told the id of every entity that a goal needs, so that a negative test can spot a typo
 */
public record Scope(Agent agent, Frame frame, Map<String, Object> bindings, Consumer<String> mentions, long deadline) {
    public static Scope of(Agent agent, Frame root) {
        return new Scope(agent, root, Map.of(), id -> {}, Long.MAX_VALUE);
    }

    public Belief belief() {
        return agent.belief();
    }

    public Scope in(Frame inner) {
        return new Scope(agent, inner, bindings, mentions, deadline);
    }

    public Scope binding(String name, Object value) {
        Map<String, Object> more = new HashMap<>(bindings);
        more.put(name, value);
        return new Scope(agent, frame, more, mentions, deadline);
    }

    public Scope mentioning(Consumer<String> listener) {
        return new Scope(agent, frame, bindings, listener, deadline);
    }

    public Scope within(long cycles) {
        long now = belief().cycle();
        return new Scope(agent, frame, bindings, mentions, now + Math.min(deadline - now, cycles));
    }

    /** A failure here and now. */
    public Failure failure(Failure.Kind kind, String message) {
        return new Failure(
                kind, message, frame.source(), frame.path(), List.of(), belief().cycle(), belief().position());
    }

    /** A failure here and now that is about an expression. */
    public Failure failure(Failure.Kind kind, String message, Expression expression) {
        return new Failure(
                kind,
                message,
                expression.source(),
                frame.path(),
                expression.explain(this),
                belief().cycle(),
                belief().position());
    }
}
