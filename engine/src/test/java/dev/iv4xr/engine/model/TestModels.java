package dev.iv4xr.engine.model;

import dev.iv4xr.engine.world.Grid;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Builds inferred models from text. An entity is a letter: a lower-case one is a switch, {@code A} to {@code P} are
 * doors, and any other is a plain object. A sign after it gives its one property, {@code on}; {@code !} says that it is
 * gone.
 */
public final class TestModels {
    private final NavigableMap<String, ModelEntity> things = new TreeMap<>();
    private final List<NavigableState> states = new ArrayList<>();
    private final List<List<ExplorerAction>> offers = new ArrayList<>();
    private final Map<ModelTransition, Long> transitions = new LinkedHashMap<>();

    /** Parses values, as in "a+ A- X Y!". A dollar sign stands for the world. */
    static Valuation values(String text) {
        Map<String, Map<String, Object>> entities = new HashMap<>();
        words(text)
                .forEach(word -> entities.put(
                        word.substring(0, 1).replace("$", EntityProperty.GAME),
                        switch (word.substring(1)) {
                            case "" -> Map.of();
                            case "!" -> Valuation.GONE;
                            case "+", "-" -> Map.of("on", word.endsWith("+"));
                            default -> Map.of("on", word.substring(1));
                        }));
        return Valuation.of(entities);
    }

    public static EntityProperty on(String entity) {
        return new EntityProperty(entity, "on");
    }

    /** The squares of a row, from one up to another. */
    public static Set<Grid.Cell> squares(int from, int to) {
        return IntStream.range(from, to).mapToObj(x -> new Grid.Cell(x, 0, 0)).collect(Collectors.toSet());
    }

    /**
     * Parses a state, as in "a+ A- | a X": what was seen, and what is reachable. A switch is altered unless it is off,
     * and the ground is one square for each reachable letter. A word such as "#1" is something altered out of sight.
     */
    public static NavigableState state(String text) {
        String[] parts = (text + " | ").split("\\|");
        String altered =
                words(parts[0]).filter(word -> word.matches("[#a-z][^-].*")).collect(Collectors.joining(" "));
        NavigableSet<String> reachable = new TreeSet<>(words(parts[1]).toList());
        Set<Grid.Cell> places =
                reachable.stream().map(id -> new Grid.Cell(id.charAt(0), 0, 0)).collect(Collectors.toSet());
        return new NavigableState(values(parts[0].replaceAll("#\\d+", "")), values(altered), reachable, places, true);
    }

    public static NavigableState partly(NavigableState state) {
        return new NavigableState(state.values(), state.altered(), state.reachable(), state.squares(), false);
    }

    /** Parses a transition, as in "0a1". With no second number, the use is refused. */
    public static ModelTransition step(String text) {
        String[] numbers = text.split("\\D");
        int from = Integer.parseInt(numbers[0]);
        boolean refused = numbers.length == 1;
        ExplorerAction use = new ExplorerAction.Use(text.replaceAll("\\d", ""));
        return new ModelTransition(from, use, refused ? from : Integer.parseInt(numbers[1]), refused);
    }

    private static Stream<String> words(String text) {
        return Stream.of(text.split(" ")).filter(word -> !word.isEmpty());
    }

    /** The first state is the start. */
    public static TestModels of(String... states) {
        TestModels testModels = new TestModels();
        Stream.of(states).map(TestModels::state).forEach(testModels::and);
        return testModels;
    }

    public TestModels and(NavigableState state) {
        states.add(state);
        offers.add(List.of());
        Stream.concat(state.values().entities().keySet().stream(), state.reachable().stream())
                .filter(id -> !id.equals(EntityProperty.GAME))
                .forEach(id -> things.putIfAbsent(
                        id, new ModelEntity("thing", Vec3.ZERO, id.matches("[a-z]"), id.matches("[A-P]"), false)));
        return this;
    }

    public TestModels with(String id, ModelEntity thing) {
        things.put(id, thing);
        return this;
    }

    public TestModels with(ModelTransition transition) {
        transitions.merge(transition, 1L, Long::sum);
        return this;
    }

    public TestModels offering(int state, ExplorerAction... actions) {
        offers.set(state, List.of(actions));
        return this;
    }

    /** Builds the model, with these transitions. */
    public ModelSnapshot by(String steps) {
        words(steps).map(TestModels::step).forEach(this::with);
        return new ModelSnapshot(
                StateAbstraction.DEFAULT, 0, things, states, offers, transitions, new TreeSet<>(), Map.of());
    }

    public static List<String> transitions(StateModel model) {
        return model.snapshot().transitions().keySet().stream()
                .map(step -> step.from() + " " + step.action().label() + " " + (step.refused() ? "refused" : step.to()))
                .toList();
    }
}
