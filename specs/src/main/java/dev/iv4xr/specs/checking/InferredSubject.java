package dev.iv4xr.specs.checking;

import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.checking.Question;
import dev.iv4xr.engine.checking.Truth;
import dev.iv4xr.engine.machine.StateGraph;
import dev.iv4xr.engine.model.Chart;
import dev.iv4xr.engine.model.Deed;
import dev.iv4xr.engine.model.Fact;
import dev.iv4xr.engine.model.State;
import dev.iv4xr.engine.model.Transition;
import dev.iv4xr.specs.diagnostic.Diagnostics;
import dev.iv4xr.specs.language.Context;
import dev.iv4xr.specs.model.StoredModel;
import dev.iv4xr.specs.recording.Replay;
import dev.iv4xr.specs.written.OneLineSteps;
import dev.iv4xr.specs.written.Template;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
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

/** The states of an inferred model. One that was not seen whole, or has an action with no sure outcome, may lead anywhere. */
public final class InferredSubject implements Subject {
    private final ModelSteps writer;
    private final Chart chart;
    private final ChartReading reading;
    private final StateGraph graph = new StateGraph();

    /** For each node, the number of its state. */
    private final List<Integer> numbers = new ArrayList<>();

    private final Outcomes outcomes;
    private final List<Deed> deeds;

    /** @param model one that has a start */
    public InferredSubject(StoredModel model) {
        writer = new ModelSteps(model.origin());
        chart = model.chart();
        outcomes = new Outcomes(chart);
        deeds = chart.transitions().keySet().stream()
                .map(Transition::deed)
                .distinct()
                .toList();
        Map<Deed, Integer> labels = new HashMap<>();
        deeds.forEach(deed -> labels.put(deed, labels.size()));
        Map<Integer, Integer> nodes = new HashMap<>(Map.of(chart.start(), 0));
        ToIntFunction<Integer> node = state -> nodes.computeIfAbsent(state, unused -> {
            numbers.add(state);
            return numbers.size() - 1;
        });
        numbers.add(chart.start());
        for (int from = 0; from < numbers.size(); from++) {
            List<StateGraph.Arc> arcs = new ArrayList<>();
            for (Transition exit : outcomes.sure(numbers.get(from))) {
                if (!exit.refused()) {
                    arcs.add(new StateGraph.Arc(from, labels.getOrDefault(exit.deed(), 0), node.applyAsInt(exit.to())));
                }
            }
            graph.add(arcs, outcomes.gap(numbers.get(from)).isPresent());
        }
        reading = new ChartReading(
                chart, chart.ways().keySet().stream().map(chart.states()::get).toList());
    }

    private State state(int node) {
        return chart.states().get(numbers.get(node));
    }

    public QuestionReader questionReader(Diagnostics diagnostics) {
        return new QuestionReader(Context.blank(diagnostics), reading::admit);
    }

    /** If a move has led to several states, a line that says so. */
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
    public Truth truth(Expression condition, int node) {
        return reading.truth(condition, state(node), ChartReading.Listener.DEAF);
    }

    @Override
    public String step(int label) {
        return deeds.get(label).label();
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
        return Subject.count(graph.size(), "state") + (open == 0 ? "" : ", " + open + " of them not fully explored");
    }

    @Override
    public String spec(List<Replay> replays, @Nullable Path folder) {
        Template template = writer.template();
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

    /** Each deed, with checks of what the question has read wherever that changes, and at the end. */
    private List<Object> steps(Replay replay) {
        List<StateGraph.Arc> arcs = replay.trace().once();
        List<Object> steps = new ArrayList<>();
        List<Object> checked = List.of();
        for (int done = 0; done <= arcs.size(); done++) {
            int node = done == 0 ? 0 : arcs.get(done - 1).to();
            Evidence evidence = new Evidence(state(node));
            replay.question().conditions().forEach(condition -> reading.truth(condition, state(node), evidence));
            if (done < arcs.size()) {
                evidence.checks().stream()
                        .filter(Predicate.not(checked::contains))
                        .forEach(steps::add);
                steps.addAll(writer.take(deeds.get(arcs.get(done).label()), false));
            } else {
                steps.addAll(evidence.checks());
                steps.addAll(
                        replay.question() instanceof Question.NoDeadEnd ? lockedIn(arcs.get(done - 1)) : List.of());
                steps.addAll(evidence.walks());
            }
            checked = evidence.checks();
        }
        return steps;
    }

    /** Steps that show a dead end: what is refused in it, and something that the step into it put out of reach for good. */
    private List<Object> lockedIn(StateGraph.Arc last) {
        Set<String> lost = new TreeSet<>(state(last.from()).reachable());
        Set<Integer> seen = new HashSet<>(Set.of(last.to()));
        Deque<Integer> due = new ArrayDeque<>(seen);
        for (Integer node = due.poll(); node != null; node = due.poll()) {
            lost.removeAll(state(node).reachable());
            graph.exits(node).stream().map(StateGraph.Arc::to).filter(seen::add).forEach(due::add);
        }
        return Stream.concat(
                        outcomes.sure(numbers.get(last.to())).stream()
                                .filter(exit -> exit.refused() && exit.deed().interacts())
                                .flatMap(refusal -> writer.take(refusal.deed(), true).stream()),
                        lost.stream()
                                .filter(id ->
                                        !Boolean.FALSE.equals(state(last.to()).get(new Fact(id, Fact.EXISTS))))
                                .limit(1)
                                .map(ModelSteps::outOfReach))
                .toList();
    }
}
