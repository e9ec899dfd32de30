package dev.iv4xr.specs.checking;

import dev.iv4xr.engine.model.Chart;
import dev.iv4xr.engine.model.Deed;
import dev.iv4xr.engine.model.Transition;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What an inferred model knows, and does not know, of the deeds in its states. States go by their numbers. */
final class Outcomes {
    /** A push at a thing as it then was. The explorer makes each once, in whichever state it first can. */
    private record Probe(String entity, Optional<Map<String, Object>> values) {}

    private final Chart chart;
    private final List<Map<Deed, List<Transition>>> seen = new ArrayList<>();
    private final Set<Probe> held = new HashSet<>();

    /** The things that a push has moved, or got past. */
    private final Set<String> yielding = new HashSet<>();

    Outcomes(Chart chart) {
        this.chart = chart;
        chart.states().forEach(state -> seen.add(new LinkedHashMap<>()));
        for (Transition transition : chart.transitions().keySet()) {
            seen.get(transition.from())
                    .computeIfAbsent(transition.deed(), unused -> new ArrayList<>())
                    .add(transition);
            if (transition.deed() instanceof Deed.Push push) {
                if (transition.refused()) {
                    held.add(probe(transition.from(), push));
                } else {
                    yielding.add(push.entity());
                }
            }
        }
    }

    private Probe probe(int state, Deed.Push push) {
        return new Probe(
                push.entity(),
                Optional.ofNullable(
                        chart.states().get(state).values().entities().get(push.entity())));
    }

    /** The transitions of the deeds that have always had the same outcome. No run can count on the others. */
    List<Transition> sure(int state) {
        return seen.get(state).values().stream()
                .filter(outcomes -> outcomes.size() == 1)
                .map(outcomes -> outcomes.get(0))
                .toList();
    }

    /** If a deed has had several outcomes, a line that says so. */
    Optional<String> ambiguity(int state) {
        return seen.get(state).entrySet().stream()
                .filter(deed -> deed.getValue().size() > 1)
                .findFirst()
                .map(deed -> "in s" + state + ", " + deed.getKey().label() + " has had "
                        + deed.getValue().size() + " outcomes");
    }

    /** Why the state may lead anywhere, if it may. */
    Optional<String> gap(int state) {
        return ambiguity(state)
                .map(line -> line + "; add what decides between them to the 'abstraction'")
                .or(() -> chart.offers().get(state).stream()
                        .filter(deed -> !seen.get(state).containsKey(deed) && !isKnownToHold(state, deed))
                        .findFirst()
                        .map(deed -> "in s" + state + ", " + deed.label() + " has no known outcome; explore further"))
                .or(() -> chart.states().get(state).complete()
                        ? Optional.empty()
                        : Optional.of("the agent has not seen all of s" + state + "; explore further"));
    }

    private boolean isKnownToHold(int state, Deed deed) {
        return deed instanceof Deed.Push push && !yielding.contains(push.entity()) && held.contains(probe(state, push));
    }
}
