package dev.iv4xr.models.machine;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The immutable values of a state machine's variables, by number. */
public final class VariableStore {
    /** The value of a variable that a projection does not track. */
    public static final Object UNKNOWN = new Object();

    private final Object[] values;
    private final int hash;

    public VariableStore(List<Object> values) {
        this(values.toArray());
    }

    private VariableStore(Object[] values) {
        this.values = values;
        int mixed = 0;
        for (Object value : values) {
            // The usual factor of 31 would give many combinations of small counters the same hash.
            mixed = Integer.rotateLeft((mixed + value.hashCode()) * 0x9E3779B1, 13);
        }
        hash = mixed;
    }

    public Object get(int variable) {
        return values[variable];
    }

    /** Applies the updates in order, so that each sees those before it. */
    public VariableStore after(List<MachineTransition.Update> updates) {
        if (updates.isEmpty()) {
            return this;
        }
        Object[] changed = values.clone();
        for (MachineTransition.Update update : updates) {
            changed[update.variable()] = update.term().value(variable -> changed[variable]);
        }
        return new VariableStore(changed);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof VariableStore store && hash == store.hash && Arrays.equals(values, store.values);
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
