package dev.iv4xr.models.checking;

import static dev.iv4xr.engine.Goals.expression;
import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.temporal.Formula;
import dev.iv4xr.models.machine.StateGraph;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Checks small graphs. A condition is written with a letter for each node: T true, F false, ? unknown. */
class ModelCheckerTest {
    private static final CheckResult HOLDS = new CheckResult.Holds(null);

    /** @param nodes for each node, the digits of its successors, and + if it may have more */
    private static ModelChecker checker(int bound, String... nodes) {
        StateGraph graph = new StateGraph();
        for (String node : nodes) {
            graph.add(
                    node.chars()
                            .filter(Character::isDigit)
                            .mapToObj(digit -> arc(graph.size(), digit - '0'))
                            .toList(),
                    node.endsWith("+"));
        }
        return new ModelChecker(
                graph,
                (condition, node) ->
                        TruthValue.values()["TF?".indexOf(condition.text().charAt(node))],
                bound);
    }

    /** An arc that is labelled with its end node. */
    private static StateGraph.Arc arc(int from, int to) {
        return new StateGraph.Arc(from, to, to);
    }

    private static Expression condition(String truths) {
        return expression(truths, scope -> true);
    }

    private static Formula is(String truths) {
        return new Formula.Condition(condition(truths));
    }

    private static CheckResult check(Formula formula, String... nodes) {
        return checker(100, nodes).check(new ModelProperty.Temporal("", formula, false));
    }

    @Test
    void aWitnessIsAShortestRun() {
        assertThat(checker(1, "12", "3", "4", "4", "").check(new ModelProperty.Reachable("", condition("FFFFT"))))
                .isEqualTo(new CheckResult.Holds(new ModelRun(List.of(arc(0, 2), arc(2, 4)), List.of())));
    }

    @Test
    void anUndecidedAnswerSaysWhereKnowledgeEnds() {
        Expression dim = condition("F?");
        Expression never = condition("FF");
        for (Function<Expression, ModelProperty> property : List.<Function<Expression, ModelProperty>>of(
                goal -> new ModelProperty.Reachable("", goal),
                goal -> new ModelProperty.NoDeadEnd("", goal),
                goal -> new ModelProperty.Temporal(
                        "", new Formula.Always(new Formula.Not(new Formula.Condition(goal))), false))) {
            assertThat(checker(9, "1", "").check(property.apply(dim))).isEqualTo(new CheckResult.Unobserved(dim, 1));
            assertThat(checker(9, "1", "+").check(property.apply(never))).isEqualTo(new CheckResult.Unexplored(1));
            assertThat(property.apply(dim).conditions()).containsExactly(dim);
        }
    }

    @Test
    void whatIsUnknownButCannotMatterLeavesNoDoubt() {
        assertThat(checker(1, "1", "2", "3+", "").check(new ModelProperty.NoDeadEnd("", condition("F?TF"))))
                .isEqualTo(HOLDS);
        assertThat(check(new Formula.Eventually(is("?T")), "1", "")).isEqualTo(HOLDS);
    }

    @Test
    void eachActionIntoADeadEndGetsOneCounterexample() {
        assertThat(checker(1, "12", "234", "", "", "").check(new ModelProperty.NoDeadEnd("", condition("FFFFT"))))
                .isEqualTo(new CheckResult.Violated(List.of(
                        new ModelRun(List.of(arc(0, 2)), List.of()),
                        new ModelRun(List.of(arc(0, 1), arc(1, 3)), List.of()))));
    }

    @Test
    void aPremiseOrAStretchThatNoRunMeetsIsVacuous() {
        Formula idle = new Formula.Always(new Formula.Implies(is("FF"), is("TT")));
        assertThat(check(idle, "1", "")).isEqualTo(new CheckResult.Vacuous());
        assertThat(check(new Formula.Not(new Formula.Not(idle)), "1", "")).isEqualTo(new CheckResult.Vacuous());
        assertThat(check(new Formula.Implies(is("TT"), idle), "1", "")).isEqualTo(new CheckResult.Vacuous());
        assertThat(check(new Formula.Between(condition("FF"), condition("TT"), is("TT")), "1", ""))
                .isEqualTo(new CheckResult.Vacuous());
        assertThat(checker(9, "1", "").check(new ModelProperty.Temporal("", idle, true)))
                .isEqualTo(HOLDS);
    }

    @Test
    void aPremiseThatSomeRunMeetsOrThatIsDeniedIsNotVacuous() {
        assertThat(check(new Formula.Always(new Formula.Implies(is("FTF"), is("FTF"))), "12", "", ""))
                .isEqualTo(HOLDS);
        assertThat(check(new Formula.Or(List.of(is("T"), new Formula.Not(new Formula.Implies(is("F"), is("T"))))), ""))
                .isEqualTo(HOLDS);
    }

    @Test
    void aLoopMustGoRoundAllThatTheViolationNeeds() {
        Formula settles = new Formula.Or(List.of(
                new Formula.Eventually(new Formula.Always(is("TFT"))),
                new Formula.Eventually(new Formula.Always(is("TTF")))));
        assertThat(check(settles, "012", "0", "0"))
                .isInstanceOfSatisfying(
                        CheckResult.Violated.class,
                        violated -> assertThat(violated.counterexamples().get(0).loop())
                                .contains(arc(0, 1), arc(0, 2)));
    }

    @Test
    void aSearchStopsAtItsBoundOfPairsOrOfThirtyTwoArcsForEach() {
        ModelProperty always = new ModelProperty.Temporal("", new Formula.Always(is("TTT")), false);
        assertThat(checker(3, "1", "2", "").check(always)).isEqualTo(HOLDS);
        assertThat(checker(2, "1", "2", "").check(always)).isEqualTo(new CheckResult.TooLarge());
        assertThat(checker(2, "1".repeat(64), "").check(always)).isEqualTo(HOLDS);
        assertThat(checker(2, "1".repeat(65), "").check(always)).isEqualTo(new CheckResult.TooLarge());
    }

    @Test
    void aFormulaWithTooManyWaysToFailIsTooLarge() {
        Supplier<Formula> both = () -> new Formula.And(List.of(new Formula.Next(is("T")), new Formula.Next(is("T"))));
        assertThat(check(new Formula.Or(Stream.generate(both).limit(9).toList()), "0"))
                .isEqualTo(new CheckResult.TooLarge());
    }

    @Test
    void aQuestionListsTheConditionsOfItsStretchesToo() {
        Formula formula = new Formula.Between(
                condition("from"), condition("to"), new Formula.Until(is("kept"), is("release"), false));
        assertThat(new ModelProperty.Temporal("", formula, false).conditions())
                .extracting(Expression::text)
                .containsExactly("from", "to", "kept", "release");
    }
}
