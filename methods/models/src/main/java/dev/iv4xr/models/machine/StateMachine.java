package dev.iv4xr.models.machine;

import java.util.ArrayList;
import java.util.List;

/**
 * An extended finite state machine. States, variables and edges are identified by their indexes in the lists.
 *
 * @param exits for each state, the edges that leave it
 */
public record StateMachine(
        List<String> states,
        List<String> variables,
        MachineConfiguration start,
        List<MachineTransition> edges,
        List<List<MachineTransition>> exits) {
    public static StateMachine of(
            List<String> states, List<String> variables, MachineConfiguration start, List<MachineTransition> edges) {
        List<List<MachineTransition>> exits = new ArrayList<>();
        states.forEach(state -> exits.add(new ArrayList<>()));
        edges.forEach(edge -> exits.get(edge.from()).add(edge));
        return new StateMachine(states, variables, start, edges, exits);
    }

    public List<MachineTransition> enabled(MachineConfiguration at) {
        List<MachineTransition> enabled = new ArrayList<>(exits.get(at.state()));
        enabled.removeIf(edge -> !edge.allows(at.store()));
        return enabled;
    }
}
