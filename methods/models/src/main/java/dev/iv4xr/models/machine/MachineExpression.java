package dev.iv4xr.models.machine;

import dev.iv4xr.engine.connector.Source;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** A state machine's guard, or the new value of one of its variables, in any expression language. */
public interface MachineExpression {
    /** Thrown when an expression is wrong, or needs a variable that is {@link VariableStore#UNKNOWN}. */
    final class UndefinedValueException extends RuntimeException {
        private final @Nullable Source source;

        public UndefinedValueException(@Nullable Source source, String message) {
            super(message, null, false, false);
            this.source = source;
        }

        public @Nullable Source source() {
            return source;
        }
    }

    String text();

    /** The numbers of the variables that it may read. */
    List<Integer> reads();

    /** @throws UndefinedValueException if it has no value */
    Object value(IntFunction<Object> variables);

    /** How far a guard is from holding: 0 if it does, and otherwise at most 1, even if it has no value. */
    double distance(IntFunction<Object> variables);
}
