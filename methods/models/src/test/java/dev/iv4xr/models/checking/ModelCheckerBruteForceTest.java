package dev.iv4xr.models.checking;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.agent.ExpressionResult;
import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.connector.Source;
import dev.iv4xr.engine.temporal.Formula;
import dev.iv4xr.models.machine.StateGraph;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Compares the checker with brute force, on seeded random graphs and formulas. */
class ModelCheckerBruteForceTest {
    private static final int MODELS = 1500;
    private static final int LONGEST_RUN = 6;

    /** A condition that holds in the nodes whose bits are set. */
    private record Atom(int nodes) implements Expression {
        static boolean holds(Expression atom, int node) {
            return (((Atom) atom).nodes >> node & 1) == 1;
        }

        @Override
        public ExpressionResult read(GoalScope scope) {
            throw new AssertionError("a model has no agent");
        }

        @Override
        public List<String> explain(GoalScope scope) {
            return List.of();
        }

        @Override
        public String text() {
            return toString();
        }

        @Override
        public Source source() {
            return null;
        }
    }

    private static final ModelChecker.Labelling KNOWN =
            (atom, node) -> Atom.holds(atom, node) ? TruthValue.TRUE : TruthValue.FALSE;

    private static StateGraph graph(Random random) {
        int size = 1 + random.nextInt(6);
        StateGraph graph = new StateGraph();
        for (int node = 0; node < size; node++) {
            List<StateGraph.Arc> arcs = new ArrayList<>();
            for (int left = (random.nextInt(6) + 2) / 3; left > 0; left--) {
                arcs.add(new StateGraph.Arc(node, 2 * node + left, random.nextInt(size)));
            }
            graph.add(arcs, false);
        }
        return graph;
    }

    private static Formula formula(Random random, int depth) {
        Supplier<Formula> part = () -> formula(random, depth - 1);
        Supplier<Atom> atom = () -> new Atom(random.nextInt(64));
        return switch (depth == 0 ? 0 : random.nextInt(13)) {
            case 0 -> new Formula.Condition(atom.get());
            case 1 -> new Formula.Not(part.get());
            case 2 -> new Formula.And(List.of(part.get(), part.get()));
            case 3 -> new Formula.Or(List.of(part.get(), part.get(), part.get()));
            case 4 -> new Formula.Implies(part.get(), part.get());
            case 5 -> new Formula.Next(part.get());
            case 6, 7 -> new Formula.Always(part.get());
            case 8, 9 -> new Formula.Eventually(part.get());
            case 10 -> new Formula.Within(random.nextInt(4), part.get());
            case 11 -> new Formula.Until(part.get(), part.get(), random.nextBoolean());
            default -> new Formula.Between(atom.get(), atom.get(), part.get());
        };
    }

    /** Every run with this prefix that ends or loops within the given number of further steps. */
    private static Stream<ReferenceRun> runs(StateGraph graph, List<Integer> begun, int more) {
        List<StateGraph.Arc> exits = graph.exits(begun.get(begun.size() - 1));
        if (exits.isEmpty()) {
            return Stream.of(new ReferenceRun(begun, List.of(), Atom::holds));
        }
        return exits.stream()
                .flatMap(arc -> Stream.concat(
                        IntStream.range(0, begun.size())
                                .filter(place -> begun.get(place) == arc.to())
                                .mapToObj(place -> new ReferenceRun(
                                        begun.subList(0, place), begun.subList(place, begun.size()), Atom::holds)),
                        more == 0
                                ? Stream.empty()
                                : runs(
                                        graph,
                                        Stream.concat(begun.stream(), Stream.of(arc.to()))
                                                .toList(),
                                        more - 1)));
    }

    /** The nodes of a run, after asserting that the graph has its arcs. */
    private static List<Integer> nodes(StateGraph graph, ModelRun run) {
        List<Integer> nodes = new ArrayList<>(List.of(0));
        for (StateGraph.Arc arc : run.once()) {
            assertThat(graph.exits(nodes.get(nodes.size() - 1))).contains(arc);
            nodes.add(arc.to());
        }
        return nodes;
    }

    private static Set<Integer> after(StateGraph graph, int start, IntPredicate onward) {
        Set<Integer> found = new HashSet<>(Set.of(start));
        for (int round = 0; round < graph.size(); round++) {
            Set.copyOf(found).stream()
                    .filter(onward::test)
                    .forEach(node -> graph.exits(node).forEach(arc -> found.add(arc.to())));
        }
        return found;
    }

    @Test
    void aFormulaHoldsIfNoRunBreaksItAndEveryCounterexampleDoes() {
        int[] kinds = new int[3];
        for (int seed = 0; seed < MODELS; seed++) {
            Random random = new Random(seed * 7919L);
            StateGraph graph = graph(random);
            Formula formula = formula(random, 3);
            CheckResult result =
                    new ModelChecker(graph, KNOWN, 100_000).check(new ModelProperty.Temporal("", formula, true));
            if (result instanceof CheckResult.Violated violated) {
                ModelRun run = violated.counterexamples().get(0);
                List<Integer> nodes = nodes(graph, run);
                int stem = run.steps().size();
                assertThat(nodes.get(nodes.size() - 1)).isEqualTo(run.end());
                Stream<ReferenceRun> words = run.loop().isEmpty()
                        ? runs(graph, nodes, 3)
                        : Stream.of(new ReferenceRun(
                                nodes.subList(0, stem), nodes.subList(stem, nodes.size() - 1), Atom::holds));
                assertThat(words.noneMatch(word -> word.satisfies(formula, 0)))
                        .as("seed " + seed)
                        .isTrue();
                kinds[run.loop().isEmpty() ? 0 : 1]++;
            } else {
                assertThat(result).isInstanceOf(CheckResult.Holds.class);
                assertThat(runs(graph, List.of(0), LONGEST_RUN).allMatch(word -> word.satisfies(formula, 0)))
                        .as("seed " + seed)
                        .isTrue();
                kinds[2]++;
            }
        }
        assertThat(IntStream.of(kinds).min().orElseThrow()).isGreaterThan(MODELS / 20);
    }

    @Test
    void reachabilityAndDeadEndsAreAsAFixpointSays() {
        int traps = 0;
        for (int seed = 0; seed < MODELS; seed++) {
            Random random = new Random(seed * 7919L);
            StateGraph graph = graph(random);
            Atom goal = new Atom(1 << random.nextInt(graph.size()));
            IntPredicate won = node -> Atom.holds(goal, node);
            Predicate<Integer> hopeful =
                    node -> after(graph, node, any -> true).stream().anyMatch(won::test);
            ModelChecker checker = new ModelChecker(graph, KNOWN, 1);
            CheckResult reachable = checker.check(new ModelProperty.Reachable("", goal));
            CheckResult live = checker.check(new ModelProperty.NoDeadEnd("", goal));

            assertThat(reachable).isInstanceOf(hopeful.test(0) ? CheckResult.Holds.class : CheckResult.Violated.class);
            if (reachable instanceof CheckResult.Holds holds) {
                assertThat(nodes(graph, holds.witness())).last().matches(won::test);
            }
            assertThat(live)
                    .isInstanceOf(
                            after(graph, 0, won.negate()).stream().allMatch(hopeful)
                                    ? CheckResult.Holds.class
                                    : CheckResult.Violated.class);
            for (ModelRun trap :
                    live instanceof CheckResult.Violated violated ? violated.counterexamples() : List.<ModelRun>of()) {
                assertThat(nodes(graph, trap)).noneMatch(won::test).last().matches(hopeful.negate());
                traps++;
            }
        }
        assertThat(traps).isGreaterThan(MODELS / 50);
    }

    @Test
    void whatIsHiddenOrPastTheBoundNeverTurnsAVerdictRound() {
        Set<Class<?>> met = new HashSet<>();
        for (int seed = 0; seed < 2 * MODELS; seed++) {
            Random random = new Random(seed * 7919L);
            StateGraph whole = graph(random);
            StateGraph part = new StateGraph();
            for (int node = 0; node < whole.size(); node++) {
                boolean open = random.nextInt(5) == 0;
                part.add(
                        whole.exits(node).stream()
                                .filter(arc -> !open || random.nextBoolean())
                                .toList(),
                        open);
            }
            int blind = random.nextInt(10);
            ModelChecker.Labelling dim = (atom, node) -> node == blind ? TruthValue.UNKNOWN : KNOWN.truth(atom, node);
            Atom goal = new Atom(1 << random.nextInt(whole.size()));
            for (ModelProperty property : List.of(
                    new ModelProperty.Reachable("", goal),
                    new ModelProperty.NoDeadEnd("", goal),
                    new ModelProperty.Temporal("", formula(random, 2), true))) {
                CheckResult result = new ModelChecker(part, dim, 1 + random.nextInt(12)).check(property);
                met.add(result.getClass());
                if (result instanceof CheckResult.Holds || result instanceof CheckResult.Violated) {
                    assertThat(new ModelChecker(whole, KNOWN, 100_000).check(property))
                            .as("seed " + seed)
                            .hasSameClassAs(result);
                }
            }
        }
        assertThat(met).hasSize(5);
    }

    @Test
    void aRingOfManyStatesNeedsNoDeepStack() {
        StateGraph ring = new StateGraph();
        IntStream.range(0, 20_000)
                .forEach(node -> ring.add(List.of(new StateGraph.Arc(node, 0, (node + 1) % 20_000)), false));
        ModelChecker checker =
                new ModelChecker(ring, (atom, node) -> node == 15_000 ? TruthValue.TRUE : TruthValue.FALSE, 100_000);
        Formula there = new Formula.Condition(new Atom(0));

        assertThat(checker.check(
                        new ModelProperty.Temporal("", new Formula.Always(new Formula.Eventually(there)), false)))
                .isInstanceOf(CheckResult.Holds.class);
        assertThat(checker.check(new ModelProperty.Temporal(
                        "", new Formula.Eventually(new Formula.Always(new Formula.Not(there))), false)))
                .isInstanceOfSatisfying(
                        CheckResult.Violated.class,
                        violated -> assertThat(violated.counterexamples().get(0).loop())
                                .hasSize(20_000));
    }
}
