package dev.iv4xr.models.checkable;

import com.google.common.collect.Lists;
import com.google.common.graph.Traverser;
import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.model.ExplorerAction;
import dev.iv4xr.engine.model.ModelSnapshot;
import dev.iv4xr.engine.model.ModelTransition;
import dev.iv4xr.engine.model.NavigableState;
import dev.iv4xr.models.checking.ModelProperty;
import dev.iv4xr.models.checking.TruthValue;
import dev.iv4xr.models.machine.StateGraph;
import dev.iv4xr.runner.model.StoredModel;
import dev.iv4xr.runner.written.OneLineSteps;
import dev.iv4xr.runner.written.SpecTemplate;
import dev.iv4xr.specs.diagnostic.Diagnostics;
import dev.iv4xr.specs.language.ParseContext;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Presents an inferred model to the checker. A state that was not fully seen, or has an action with no single outcome,
 * may lead anywhere.
 */
public final class InferredCheckableModel implements CheckableModel {
    private final InferredModelSteps writer;
    private final ModelSnapshot snapshot;
    private final InferredStateConditions stateConditions;
    private final StateGraph graph = new StateGraph();

    /** For each node, the number of its state. */
    private final List<Integer> numbers = new ArrayList<>();

    private final ActionOutcomes outcomes;
    private final List<ExplorerAction> actions;

    /** @param model must have a start state */
    public InferredCheckableModel(StoredModel model) {
        writer = new InferredModelSteps(model.origin());
        snapshot = model.snapshot();
        outcomes = new ActionOutcomes(snapshot);
        actions = snapshot.transitions().keySet().stream()
                .map(ModelTransition::action)
                .distinct()
                .toList();
        Map<ExplorerAction, Integer> labels = new HashMap<>();
        actions.forEach(action -> labels.put(action, labels.size()));
        Map<Integer, Integer> nodes = new HashMap<>(Map.of(snapshot.start(), 0));
        ToIntFunction<Integer> node = state -> nodes.computeIfAbsent(state, unused -> {
            numbers.add(state);
            return numbers.size() - 1;
        });
        numbers.add(snapshot.start());
        for (int from = 0; from < numbers.size(); from++) {
            List<StateGraph.Arc> arcs = new ArrayList<>();
            for (ModelTransition exit : outcomes.sure(numbers.get(from))) {
                if (!exit.refused()) {
                    arcs.add(new StateGraph.Arc(
                            from, labels.getOrDefault(exit.action(), 0), node.applyAsInt(exit.to())));
                }
            }
            graph.add(arcs, outcomes.gap(numbers.get(from)).isPresent());
        }
        stateConditions = new InferredStateConditions(
                snapshot,
                snapshot.shortestPaths().keySet().stream()
                        .map(snapshot.states()::get)
                        .toList());
    }

    private NavigableState state(int node) {
        return snapshot.states().get(numbers.get(node));
    }

    public ModelPropertyReader modelPropertyReader(Diagnostics diagnostics) {
        return new ModelPropertyReader(ParseContext.blank(diagnostics), stateConditions::validate);
    }

    /** A message if a move has led to several states. */
    public Optional<String> ambiguity() {
        return numbers.stream()
                .flatMap(state -> outcomes.ambiguity(state).stream())
                .findFirst();
    }

    @Override
    public StateGraph graph() {
        return graph;
    }

    @Override
    public TruthValue truth(Expression condition, int node) {
        return stateConditions.truth(condition, state(node), InferredStateConditions.Listener.NONE);
    }

    @Override
    public String step(int label) {
        return actions.get(label).label();
    }

    @Override
    public String describe(int node) {
        return "s" + numbers.get(node);
    }

    @Override
    public String whyOpen(int node) {
        return outcomes.gap(numbers.get(node)).orElseThrow();
    }

    @Override
    public String extent() {
        long open = IntStream.range(0, graph.size()).filter(graph::isOpen).count();
        return CheckableModel.count(graph.size(), "state")
                + (open == 0 ? "" : ", " + open + " of them not fully explored");
    }

    @Override
    public String spec(List<Replay> replays, @Nullable Path folder) {
        SpecTemplate template = writer.template();
        return OneLineSteps.of(template.spec(
                "An inferred model, as checked",
                replays.stream()
                        .map(replay -> template.test(replay.name(), Map.of("goal", steps(replay))))
                        .toList(),
                folder));
    }

    @Override
    public boolean isWorthPlaying(Replay replay) {
        return !steps(replay).isEmpty();
    }

    /** The run's actions, with checks of the values that the property reads wherever they change, and at the end. */
    private List<Object> steps(Replay replay) {
        List<StateGraph.Arc> arcs = replay.run().once();
        List<Object> steps = new ArrayList<>();
        List<Object> checked = List.of();
        for (int done = 0; done <= arcs.size(); done++) {
            int node = done == 0 ? 0 : arcs.get(done - 1).to();
            ConfirmationSteps confirmation = new ConfirmationSteps(state(node));
            replay.property()
                    .conditions()
                    .forEach(condition -> stateConditions.truth(condition, state(node), confirmation));
            if (done < arcs.size()) {
                confirmation.checks().stream()
                        .filter(Predicate.not(checked::contains))
                        .forEach(steps::add);
                steps.addAll(writer.take(actions.get(arcs.get(done).label()), false));
            } else {
                steps.addAll(confirmation.checks());
                steps.addAll(
                        replay.property() instanceof ModelProperty.NoDeadEnd
                                ? deadEndSteps(arcs.get(done - 1))
                                : List.of());
                steps.addAll(confirmation.walks());
            }
            checked = confirmation.checks();
        }
        return steps;
    }

    /**
     * Steps that demonstrate a dead end: the actions refused in it, and an entity that entering it made unreachable for
     * good.
     */
    private List<Object> deadEndSteps(StateGraph.Arc last) {
        Set<String> lost = new TreeSet<>(state(last.from()).reachable());
        Traverser<Integer> onward = Traverser.forGraph(node -> Lists.transform(graph.exits(node), StateGraph.Arc::to));
        onward.breadthFirst(last.to())
                .forEach(node -> lost.removeAll(state(node).reachable()));
        return Stream.concat(
                        outcomes.sure(numbers.get(last.to())).stream()
                                .filter(exit -> exit.refused() && exit.action().interacts())
                                .flatMap(refusal -> writer.take(refusal.action(), true).stream()),
                        lost.stream()
                                .filter(id -> !state(last.to()).isGone(id))
                                .limit(1)
                                .map(InferredModelSteps::outOfReach))
                .toList();
    }
}
