package dev.iv4xr.models.machine;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A transition of a written state machine, with its guard and updates.
 *
 * @param guard null if it can always be taken
 */
public record MachineTransition(
        int number, String name, int from, int to, @Nullable MachineExpression guard, List<Update> updates) {
    public record Update(int variable, MachineExpression term) {}

    /** A guard whose value is unknown may hold. */
    public boolean allows(VariableStore store) {
        return guard == null || !guard.value(store::get).equals(false);
    }

    public double distance(VariableStore store) {
        return guard == null ? 0 : guard.distance(store::get);
    }
}
