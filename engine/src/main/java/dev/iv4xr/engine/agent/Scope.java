package dev.iv4xr.engine.agent;

import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.navigation.Trial;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Where a goal runs.
 *
 * @param bindings the names that enclosing goals have given, such as {@code it}
 * @param deadline the earliest cycle in which a budget round it can run out
 * @param mentions told the id of every entity that a goal needs, so that a negative test can spot a typo
 * @param trial null unless a goal round it gathers evidence that there is no way
 */
public record Scope(
        Agent agent,
        Frame frame,
        Map<String, Object> bindings,
        Consumer<String> mentions,
        long deadline,
        Evidence evidence,
        @Nullable Trial trial) {
    public static Scope of(Agent agent, Frame root) {
        return new Scope(agent, root, Map.of(), id -> {}, Long.MAX_VALUE, Evidence.FULL, null);
    }

    public Belief belief() {
        return agent.belief();
    }

    public Scope in(Frame inner) {
        return new Scope(agent, inner, bindings, mentions, deadline, evidence, trial);
    }

    public Scope binding(String name, Object value) {
        Map<String, Object> more = new HashMap<>(bindings);
        more.put(name, value);
        return new Scope(agent, frame, more, mentions, deadline, evidence, trial);
    }

    public Scope mentioning(Consumer<String> listener) {
        return new Scope(agent, frame, bindings, listener, deadline, evidence, trial);
    }

    public Scope within(long cycles) {
        long now = belief().cycle();
        return new Scope(agent, frame, bindings, mentions, now + Math.min(deadline - now, cycles), evidence, trial);
    }

    public Scope needing(Evidence other) {
        return new Scope(agent, frame, bindings, mentions, deadline, other, trial);
    }

    /** For a goal whose failure an enclosing one gets over. */
    public Scope tolerant() {
        return evidence.passesTest() ? this : needing(Evidence.LIGHT);
    }

    public Scope withTrial(@Nullable Trial other) {
        return new Scope(agent, frame, bindings, mentions, deadline, evidence, other);
    }

    /** Tells the trial, if there is one, where a walk found no route. */
    public void noteImpasse(Trial.Impasse impasse) {
        if (trial != null) {
            trial.note(impasse, belief().cycle());
        }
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
