package dev.iv4xr.models.checkable;

import dev.iv4xr.engine.model.ExplorerAction;
import dev.iv4xr.engine.model.ModelSnapshot;
import dev.iv4xr.engine.model.ModelTransition;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Says which actions have a known, single outcome in each state of an inferred model. States are given by number. */
final class ActionOutcomes {
    /** A push against an entity with these values. The explorer tries each once, in the first state where it can. */
    private record PushAttempt(String entity, Optional<Map<String, Object>> values) {}

    private final ModelSnapshot snapshot;
    private final List<Map<ExplorerAction, List<ModelTransition>>> seen = new ArrayList<>();
    private final Set<PushAttempt> held = new HashSet<>();

    /** The entities that a push has moved, or got past. */
    private final Set<String> yielding = new HashSet<>();

    ActionOutcomes(ModelSnapshot snapshot) {
        this.snapshot = snapshot;
        snapshot.states().forEach(state -> seen.add(new LinkedHashMap<>()));
        for (ModelTransition transition : snapshot.transitions().keySet()) {
            seen.get(transition.from())
                    .computeIfAbsent(transition.action(), unused -> new ArrayList<>())
                    .add(transition);
            if (transition.action() instanceof ExplorerAction.Push push) {
                if (transition.refused()) {
                    held.add(pushAttempt(transition.from(), push));
                } else {
                    yielding.add(push.entity());
                }
            }
        }
    }

    private PushAttempt pushAttempt(int state, ExplorerAction.Push push) {
        return new PushAttempt(
                push.entity(),
                Optional.ofNullable(
                        snapshot.states().get(state).values().entities().get(push.entity())));
    }

    /** The transitions of the actions that have always had the same outcome. No run can rely on the others. */
    List<ModelTransition> sure(int state) {
        return seen.get(state).values().stream()
                .filter(outcomes -> outcomes.size() == 1)
                .map(outcomes -> outcomes.get(0))
                .toList();
    }

    /** A message if an action has had several outcomes in this state. */
    Optional<String> ambiguity(int state) {
        return seen.get(state).entrySet().stream()
                .filter(action -> action.getValue().size() > 1)
                .findFirst()
                .map(action -> "in s" + state + ", " + action.getKey().label() + " has had "
                        + action.getValue().size() + " outcomes");
    }

    /** The reason why the state's exits are not all known; empty if they are. */
    Optional<String> gap(int state) {
        return ambiguity(state)
                .map(line -> line + "; add what decides between them to the 'abstraction'")
                .or(() -> snapshot.offers().get(state).stream()
                        .filter(action -> !seen.get(state).containsKey(action) && !isKnownToHold(state, action))
                        .findFirst()
                        .map(action ->
                                "in s" + state + ", " + action.label() + " has no known outcome; explore further"))
                .or(() -> snapshot.states().get(state).complete()
                        ? Optional.empty()
                        : Optional.of("the agent has not seen all of s" + state + "; explore further"));
    }

    private boolean isKnownToHold(int state, ExplorerAction action) {
        return action instanceof ExplorerAction.Push push
                && !yielding.contains(push.entity())
                && held.contains(pushAttempt(state, push));
    }
}
