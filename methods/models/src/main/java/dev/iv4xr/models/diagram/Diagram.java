package dev.iv4xr.models.diagram;

import dev.iv4xr.engine.model.EntityProperty;
import dev.iv4xr.engine.model.ModelSnapshot;
import dev.iv4xr.engine.model.NavigableState;
import dev.iv4xr.models.machine.MachineTransition;
import dev.iv4xr.models.machine.StateMachine;
import dev.iv4xr.specs.diagnostic.Secrets;
import dev.iv4xr.specs.diagnostic.SourceExcerpt;
import dev.iv4xr.specs.expression.ExpressionValues;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A model as labelled boxes and arrows, ready to be exported. The first box is the start. */
public record Diagram(List<Box> boxes, List<Arrow> arrows) {
    private static final int MAX_LINES = 6;

    /** @param lines what holds in the state */
    public record Box(String name, List<String> lines) {
        /** Its name, and as many lines as fit a picture. */
        List<String> label() {
            Stream<String> rest = lines.size() > MAX_LINES
                    ? Stream.concat(
                            lines.stream().limit(MAX_LINES - 1),
                            Stream.of("and " + (lines.size() - MAX_LINES + 1) + " more"))
                    : lines.stream();
            return Stream.concat(Stream.of(name), rest)
                    .map(SourceExcerpt::printable)
                    .toList();
        }
    }

    /** An arrow between two boxes, given by their indexes. */
    public record Arrow(int from, int to, String label) {}

    /** The states and transitions of a written model, with their guards and updates. */
    public static Diagram of(StateMachine machine, Secrets secrets) {
        int start = machine.start().state();
        IntUnaryOperator place = state -> state == start ? 0 : state == 0 ? start : state;
        List<String> initial = IntStream.range(0, machine.variables().size())
                .mapToObj(variable -> machine.variables().get(variable) + " = "
                        + secrets.mask(
                                ExpressionValues.show(machine.start().store().get(variable))))
                .toList();
        return new Diagram(
                IntStream.range(0, machine.states().size())
                        .mapToObj(box -> new Box(
                                secrets.mask(machine.states().get(place.applyAsInt(box))),
                                box == 0 ? initial : List.of()))
                        .toList(),
                machine.edges().stream()
                        .map(edge -> new Arrow(
                                place.applyAsInt(edge.from()),
                                place.applyAsInt(edge.to()),
                                secrets.mask(label(edge, machine))))
                        .toList());
    }

    private static String label(MachineTransition edge, StateMachine machine) {
        String updates = edge.updates().stream()
                .map(update -> machine.variables().get(update.variable()) + " := "
                        + update.term().text())
                .collect(Collectors.joining("; "));
        return edge.name()
                + (edge.guard() == null ? "" : " [" + edge.guard().text() + "]")
                + (updates.isEmpty() ? "" : " / " + updates);
    }

    /**
     * The states reachable from an inferred model's start, each with the values that differ from those first seen.
     *
     * @param abstracted whether to merge the states with the same values
     */
    public static Diagram of(ModelSnapshot snapshot, boolean abstracted) {
        List<Integer> groups = abstracted
                ? snapshot.abstractStates()
                : IntStream.range(0, snapshot.states().size()).boxed().toList();
        Set<Integer> live = snapshot.shortestPaths().keySet();
        Map<EntityProperty, Object> usual = new HashMap<>();
        Map<Integer, Integer> places = new HashMap<>();
        List<Box> boxes = new ArrayList<>();
        for (int number : live) {
            NavigableState state = snapshot.states().get(number);
            state.values()
                    .properties()
                    .forEach(property -> usual.putIfAbsent(
                            property,
                            property.property().equals(EntityProperty.EXISTS)
                                    ? true
                                    : Objects.requireNonNull(state.get(property))));
            if (places.putIfAbsent(groups.get(number), boxes.size()) == null) {
                Stream<String> values = Stream.concat(
                                state.values()
                                        .properties()
                                        .filter(property -> !Objects.equals(state.get(property), usual.get(property))),
                                state.altered().properties())
                        .distinct()
                        .sorted()
                        .map(property -> property.property().equals(EntityProperty.EXISTS)
                                ? property.entity() + " is gone"
                                : property + " = "
                                        + ExpressionValues.show(Objects.requireNonNull(state.get(property))));
                String reach = state.reachable().size() + (state.complete() ? "" : " or more") + " in reach";
                boxes.add(new Box(
                        (abstracted ? "a" : "s") + groups.get(number),
                        abstracted
                                ? values.toList()
                                : Stream.concat(Stream.of(reach), values).toList()));
            }
        }
        return new Diagram(
                boxes,
                snapshot.transitions().keySet().stream()
                        .filter(taken -> live.contains(taken.from()))
                        .map(taken -> new Arrow(
                                places.getOrDefault(groups.get(taken.from()), 0),
                                places.getOrDefault(groups.get(taken.to()), 0),
                                taken.action().label() + (taken.refused() ? " (refused)" : "")))
                        .distinct()
                        .toList());
    }
}
