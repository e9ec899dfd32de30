package dev.iv4xr.engine.agent;

import dev.iv4xr.engine.connector.Source;
import dev.iv4xr.engine.event.Failure;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A formula over an agent's belief. The language that it is written in is not the engine's concern. */
public interface Expression {

    Reading read(Scope scope);

    /** The values that it sees now, each as "name = value". */
    List<String> explain(Scope scope);

    String text();

    @Nullable
    Source source();

    /** Its value; an entity not yet seen stops the test. */
    default Object value(Scope scope) {
        Reading reading = read(scope);
        if (reading instanceof Reading.Value value) {
            return value.value();
        }
        throw halt(scope, reading);
    }

    /** The members of {@code world} that it reads, if it reads nothing else of the game; otherwise empty. */
    default Set<String> worldOnly() {
        return Set.of();
    }

    /** Whether it reads an emotion. */
    default boolean isFelt() {
        return false;
    }

    /** Its value, which must be a finite number; an entity not yet seen stops the test. */
    default double number(Scope scope) {
        Object value = value(scope);
        if (value instanceof Number number && Double.isFinite(number.doubleValue())) {
            return number.doubleValue();
        }
        throw mistake(scope, "it gives " + value + ", not a finite number");
    }

    /** Whether it holds; an entity not yet seen stops the test. */
    default boolean holds(Scope scope) {
        return truth(scope, value(scope));
    }

    /** Whether it holds, as a guard: it is false while it is about an entity not yet seen. */
    default boolean allows(Scope scope) {
        Reading reading = read(scope);
        if (reading instanceof Reading.Unseen unseen) {
            scope.mentions().accept(unseen.id());
            return false;
        }
        if (reading instanceof Reading.Value value) {
            return truth(scope, value.value());
        }
        throw halt(scope, reading);
    }

    default boolean truth(Scope scope, Object value) {
        if (value instanceof Boolean truth) {
            return truth;
        }
        throw mistake(scope, "it gives " + value + ", not true or false");
    }

    /** Stops the test for a reading that has no value. */
    default Halt halt(Scope scope, Reading reading) {
        return mistake(
                scope,
                reading instanceof Reading.Unseen unseen
                        ? unseen.describe(scope.belief())
                        : ((Reading.Broken) reading).message());
    }

    default Halt mistake(Scope scope, String problem) {
        return new Halt(scope.failure(Failure.Kind.CHECK, "cannot work out `" + text() + "`: " + problem, this)
                .asUnanswered());
    }
}
