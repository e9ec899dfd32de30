package dev.iv4xr.models.machine;

import dev.iv4xr.engine.connector.Source;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** A guard, or the new value of a variable. The language that it is written in is not the engine's concern. */
public interface MachineExpression {
    /** A term has no value: it is wrong, or it needs a variable that is {@link VariableStore#UNKNOWN}. */
    final class Undefined extends RuntimeException {
        private final @Nullable Source source;

        public Undefined(@Nullable Source source, String message) {
            super(message, null, false, false);
            this.source = source;
        }

        public @Nullable Source source() {
            return source;
        }
    }

    String text();

    /** The numbers of the variables that it may look at. */
    List<Integer> reads();

    /** @throws Undefined if it has none */
    Object value(IntFunction<Object> variables);

    /** How far a guard is from holding: 0 if it does, and otherwise at most 1, even if it has no value. */
    double distance(IntFunction<Object> variables);
}
