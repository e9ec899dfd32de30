package dev.iv4xr.runner.model;

import dev.iv4xr.engine.model.CausalLinks;
import dev.iv4xr.engine.model.ConcreteState;
import dev.iv4xr.engine.model.EntityProperty;
import dev.iv4xr.engine.model.ExplorerAction;
import dev.iv4xr.engine.model.ModelEntity;
import dev.iv4xr.engine.model.ModelSnapshot;
import dev.iv4xr.engine.model.ModelTransition;
import dev.iv4xr.engine.model.NavigableState;
import dev.iv4xr.engine.model.Screen;
import dev.iv4xr.engine.model.StateAbstraction;
import dev.iv4xr.engine.model.StateModel;
import dev.iv4xr.engine.model.Valuation;
import dev.iv4xr.engine.world.Grid;
import dev.iv4xr.runner.written.SpecTemplate;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Converts between a model and the members of its file, where shared values are written once and referred to by number.
 */
final class ModelCodec {

    private ModelCodec() {}

    private static <T> int number(Map<T, Integer> numbers, T item) {
        return numbers.computeIfAbsent(item, unused -> numbers.size());
    }

    static ModelFileFormat.ModelFile whole(SpecTemplate origin, ModelSnapshot chart) {
        Map<ExplorerAction, Integer> actions = new LinkedHashMap<>();
        Map<Set<Grid.Cell>, Integer> grounds = new LinkedHashMap<>();
        List<ModelFileFormat.Navigable> states = new ArrayList<>();
        for (NavigableState state : chart.states()) {
            states.add(new ModelFileFormat.Navigable(
                    new TreeMap<>(state.values().entities()),
                    new TreeMap<>(state.altered().entities()),
                    List.copyOf(state.reachable()),
                    number(grounds, state.squares()),
                    state.complete(),
                    chart.offers().get(states.size()).stream()
                            .map(action -> number(actions, action))
                            .toList()));
        }
        List<ModelFileFormat.Edge> edges = chart.transitions().entrySet().stream()
                .map(taken -> new ModelFileFormat.Edge(
                        taken.getKey().from(),
                        number(actions, taken.getKey().action()),
                        taken.getKey().to(),
                        taken.getKey().refused(),
                        taken.getValue()))
                .toList();
        Map<Grid.Cell, Integer> squares = new LinkedHashMap<>();
        grounds.keySet().stream()
                .flatMap(Set::stream)
                .distinct()
                .sorted(Grid.Cell.ORDER)
                .forEach(square -> number(squares, square));
        List<Integer> abstracts = chart.abstractStates();
        List<ModelFileFormat.Action> written =
                actions.keySet().stream().map(ModelFileFormat.Action::of).toList();
        // A model that needs nothing newer keeps the old version, so that its file under version control stays as it
        // is.
        boolean fitsVersion1 = written.stream().allMatch(ModelFileFormat.Action::fitsVersion1)
                && chart.states().stream()
                        .allMatch(state -> state.get(new EntityProperty(EntityProperty.GAME, Screen.WIDGETS)) == null);
        return new ModelFileFormat.ModelFile(
                ModelFileFormat.NAME,
                fitsVersion1 ? 1 : ModelFileFormat.VERSION,
                origin,
                chart.abstraction().names(),
                List.copyOf(chart.selfChanging()),
                chart.start(),
                entities(chart),
                states,
                List.copyOf(IntStream.range(0, states.size())
                        .boxed()
                        .collect(Collectors.groupingBy(abstracts::get, TreeMap::new, Collectors.toList()))
                        .values()),
                written,
                edges,
                chart.start() < 0 ? List.of() : new CausalLinks(chart).links(),
                chart.concreteStates().entrySet().stream()
                        .map(met -> new ModelFileFormat.Concrete(
                                met.getKey().state(),
                                ModelFileFormat.numbers(met.getKey().position()),
                                new TreeMap<>(met.getKey().agent()),
                                met.getValue()))
                        .toList(),
                squares.keySet().stream()
                        .map(square -> new int[] {square.x(), square.y(), square.z()})
                        .toList(),
                grounds.keySet().stream().map(ground -> runs(ground, squares)).toList());
    }

    private static Map<String, ModelFileFormat.Entity> entities(ModelSnapshot chart) {
        Map<String, ModelFileFormat.Entity> entities = new LinkedHashMap<>();
        chart.entities()
                .forEach((id, thing) -> entities.put(
                        id,
                        new ModelFileFormat.Entity(
                                thing.type(),
                                ModelFileFormat.numbers(thing.position()),
                                thing.usable(),
                                thing.solid(),
                                thing.mobile())));
        return entities;
    }

    private static int[] runs(Set<Grid.Cell> ground, Map<Grid.Cell, Integer> squares) {
        BitSet numbers = new BitSet();
        ground.forEach(square -> numbers.set(number(squares, square)));
        return numbers.stream()
                .filter(first -> first == 0 || !numbers.get(first - 1))
                .flatMap(first -> IntStream.of(first, numbers.nextClearBit(first) - 1))
                .toArray();
    }

    private static <T> T item(List<T> items, int number, String noun) {
        ModelJson.require(number >= 0 && number < items.size(), "there is no " + noun + " " + number);
        return items.get(number);
    }

    private static Set<Grid.Cell> ground(int[] runs, List<int[]> squares) {
        Set<Grid.Cell> ground = new HashSet<>();
        for (int i = 0; i + 1 < runs.length; i += 2) {
            ModelJson.require(i == 0 || runs[i] > runs[i - 1], "the runs of a ground are out of order");
            ModelJson.require(runs[i] <= runs[i + 1], "a run of a ground goes backwards");
            for (int number = runs[i]; number <= runs[i + 1]; number++) {
                int[] square = item(squares, number, "square");
                ModelJson.require(square.length == 3, "a square is not three numbers");
                ground.add(new Grid.Cell(square[0], square[1], square[2]));
            }
        }
        return ground;
    }

    static ModelSnapshot chart(ModelFileFormat.ModelFile whole) {
        ModelJson.require(whole.states().size() <= 2 * StateModel.MAX_STATES, "it has more states than the limit");
        List<Set<Grid.Cell>> grounds = whole.grounds().stream()
                .map(runs -> ground(runs, whole.squares()))
                .toList();
        List<ExplorerAction> actions =
                whole.actions().stream().map(ModelFileFormat.Action::action).toList();
        List<NavigableState> states = whole.states().stream()
                .map(state -> new NavigableState(
                        Valuation.of(state.values()),
                        Valuation.of(state.altered()),
                        new TreeSet<>(state.reachable()),
                        item(grounds, state.ground(), "ground"),
                        state.complete()))
                .toList();
        Map<ModelTransition, Long> transitions = new LinkedHashMap<>();
        for (ModelFileFormat.Edge edge : whole.transitions()) {
            item(states, edge.from(), "state");
            item(states, edge.to(), "state");
            transitions.put(
                    new ModelTransition(edge.from(), item(actions, edge.action(), "action"), edge.to(), edge.refused()),
                    edge.count());
        }
        Map<ConcreteState, Long> snapshots = new LinkedHashMap<>();
        for (ModelFileFormat.Concrete met : whole.concreteStates()) {
            item(states, met.state(), "state");
            snapshots.put(
                    new ConcreteState(met.state(), ModelFileFormat.point(met.position()), met.agent()), met.count());
        }
        if (whole.start() != -1) {
            item(states, whole.start(), "state");
        }
        NavigableMap<String, ModelEntity> things = new TreeMap<>();
        whole.entities()
                .forEach((id, entity) -> things.put(
                        id,
                        new ModelEntity(
                                entity.type(),
                                ModelFileFormat.point(entity.position()),
                                entity.usable(),
                                entity.solid(),
                                entity.mobile())));
        return new ModelSnapshot(
                new StateAbstraction(whole.abstraction()),
                whole.start(),
                things,
                states,
                whole.states().stream()
                        .map(state -> state.offers().stream()
                                .map(number -> item(actions, number, "action"))
                                .toList())
                        .toList(),
                transitions,
                new TreeSet<>(whole.restless()),
                snapshots);
    }
}
