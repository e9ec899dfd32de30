package dev.iv4xr.models.machine;

/** A state of a machine, with the values of its variables. */
public record MachineConfiguration(int state, VariableStore store) {
    public MachineConfiguration after(MachineTransition edge) {
        return new MachineConfiguration(edge.to(), store.after(edge.updates()));
    }
}
