package dev.iv4xr.engine.temporal;

import static dev.iv4xr.engine.Goals.expression;
import static dev.iv4xr.engine.Goals.pause;
import static dev.iv4xr.engine.Goals.property;
import static dev.iv4xr.engine.Goals.reasons;
import static dev.iv4xr.engine.episode.ScriptedGame.thing;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.episode.EpisodeBuilder;
import dev.iv4xr.engine.episode.ScriptedGame;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.event.TestResult;
import dev.iv4xr.engine.world.Entity;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Tests a monitor's verdicts. A run has one letter for each cycle: T true, F false, ? unseen, ! invalid. */
class PropertyVerdictTest {
    private static final Formula A = is("a");
    private static final Formula B = is("b");
    private static final Expression FROM = property("b", "on");
    private static final Expression TO = property("c", "on");

    private static Formula is(String id) {
        return new Formula.Condition(property(id, "on"));
    }

    private static Formula whenever(Formula premise, Formula consequence) {
        return new Formula.Always(new Formula.Implies(premise, consequence));
    }

    /** @param runs the runs of the conditions a, b and c */
    private static TestResult play(Formula formula, String... runs) {
        ScriptedGame game = new ScriptedGame();
        show(game, 0, runs);
        IntStream.range(1, runs[0].length()).forEach(cycle -> game.at(cycle, () -> show(game, cycle, runs)));
        return game.play(EpisodeBuilder.of(pause(runs[0].length() - 1))
                .property(new TemporalProperty("p", formula, null, false, null)));
    }

    private static void show(ScriptedGame game, int cycle, String... runs) {
        game.gone.addAll(List.of("a", "b", "c"));
        game.show(
                "A",
                IntStream.range(0, runs.length)
                        .filter(run -> runs[run].charAt(cycle) != '?')
                        .mapToObj(run -> thing(
                                "abc".substring(run, run + 1),
                                runs[run].charAt(cycle) == '!'
                                        ? Map.of()
                                        : Map.of("on", runs[run].charAt(cycle) == 'T')))
                        .toArray(Entity[]::new));
    }

    private static String verdict(Formula formula, String... runs) {
        return String.join("\n", reasons(play(formula, runs)));
    }

    private static String violated(long cycle, String reason, long since) {
        return "property: 'p' is violated at cycle %d: %s; the obligation began at cycle %d"
                .formatted(cycle, reason, since);
    }

    private static String vacuous(String reason) {
        return "vacuous: 'p' tested nothing: " + reason + "; add may-be-vacuous: true if that is fine";
    }

    @Test
    void aViolationStopsTheTestAsSoonAsItIsCertainAndShowsTheValues() {
        TestResult result = play(whenever(A, B), "FTTTT", "FTFTT");
        assertThat(reasons(result)).containsExactly(violated(2, "`b.on` is false", 0));
        assertThat(result.failures().get(0).values()).containsExactly("a.on = true", "b.on = false");
        assertThat(result.cycles()).isEqualTo(2);
    }

    @Test
    void ofTwoDeadlinesTheEarlierIsMissed() {
        assertThat(verdict(whenever(A, new Formula.Within(2, B)), "FTTFFF", "FFFFTF"))
                .isEqualTo(violated(3, "`b.on` did not hold within 2 cycles", 1));
        assertThat(verdict(new Formula.Within(1, new Formula.Not(A)), "TTF"))
                .isEqualTo(violated(1, "not `a.on` did not hold within 1 cycle", 0));
    }

    @Test
    void ofTwoBansTheLongerLasts() {
        Formula ban = whenever(A, new Formula.Not(new Formula.Within(2, B)));
        assertThat(verdict(ban, "TTFFF", "FFFTF")).isEqualTo(violated(3, "`b.on` is true", 1));
        assertThat(verdict(ban, "TTFFF", "FFFFT")).isEmpty();
    }

    @Test
    void whatIsOpenAtTheEndIsBlamedOnItsOldestCause() {
        assertThat(verdict(whenever(A, new Formula.Eventually(B)), "TFTFTFTFTTF", "FTFTFTFFFFF"))
                .isEqualTo(violated(10, "the test ended while it still waited for `b.on`", 6));
    }

    @Test
    void anOpenObligationSaysWhatItWaitedFor() {
        Map<Formula, String> awaited = Map.of(
                new Formula.Next(B), "a next cycle with `b.on`",
                new Formula.Until(A, B, false), "`b.on`",
                new Formula.Eventually(new Formula.Always(B)), "always `b.on`",
                new Formula.Eventually(new Formula.And(List.of(A, B))), "(`a.on` and `b.on`)",
                new Formula.Eventually(new Formula.Implies(A, B)), "(not `a.on` or `b.on`)",
                new Formula.Not(new Formula.Between(FROM, FROM, A)), "a stretch with not `a.on`");
        awaited.forEach((formula, text) -> assertThat(verdict(formula, "T", "F"))
                .isEqualTo(violated(0, "the test ended while it still waited for " + text, 0)));
    }

    @Test
    void aStretchIsARunOfItsOwn() {
        Formula formula = new Formula.Between(FROM, TO, new Formula.Eventually(A));
        assertThat(verdict(formula, "FTFFT", "TFTFF", "FTFTF"))
                .isEqualTo(violated(3, "the stretch ended while it still waited for `a.on`", 2));
        assertThat(verdict(formula, "TFF", "FTF", "FFF"))
                .isEqualTo(violated(2, "the test ended while it still waited for `a.on`", 1));
        assertThat(verdict(formula, "FTFTF", "TFTFF", "FTFTF")).isEmpty();
    }

    @Test
    void whatIsUnseenBreaksNoDutyAndFulfilsNoWait() {
        assertThat(verdict(new Formula.Always(A), "??T?")).isEmpty();
        assertThat(verdict(new Formula.Until(A, B, false), "?TT", "??T")).isEmpty();
        assertThat(verdict(new Formula.Eventually(A), "?F?")).startsWith("property");
        assertThat(verdict(new Formula.Within(1, new Formula.Next(A)), "???T"))
                .isEqualTo(violated(2, "`a.on` is not known", 1));
    }

    @Test
    void anEntityThatWasNeverSeenTestedNothing() {
        assertThat(verdict(new Formula.Always(A), "??"))
                .isEqualTo(vacuous("'a' was never seen (nor was anything else)"));
    }

    @Test
    void aConditionThatWasLetOffEachTimeTestedNothing() {
        assertThat(verdict(whenever(A, B), "TF", "?T"))
                .isEqualTo(vacuous("whenever `b.on` was asked, 'b' was not among the entities seen"));
        assertThat(verdict(whenever(A, B), "TTT", "?T?")).isEmpty();
    }

    @Test
    void aConditionThatIsWrongStopsTheTestOrIfNeverAskedTestedNothing() {
        assertThat(verdict(new Formula.Always(A), "TTT!")).isEqualTo("check: cannot work out `a.on`: no such property");
        assertThat(verdict(new Formula.Always(new Formula.Or(List.of(A, B))), "TT", "!!"))
                .isEqualTo(vacuous("`b.on` could never be worked out: no such property"));
    }

    @Test
    void aPremiseThatNeverHeldTestedNothing() {
        assertThat(verdict(whenever(A, B), "FFFF", "TTTT"))
                .isEqualTo(vacuous("its premise `a.on` was never true where it was asked"));
        assertThat(verdict(whenever(A, B), "FFFTF", "TTTTT")).isEmpty();
    }

    @Test
    void aPremiseMayTakeCyclesToHold() {
        Formula later = new Formula.Implies(new Formula.Eventually(A), B);
        assertThat(verdict(later, "FFFFT", "TTTTT")).isEmpty();
        assertThat(verdict(later, "FFFFF", "TTTTT")).startsWith("vacuous");
        assertThat(verdict(new Formula.Implies(new Formula.Always(A), B), "TTTTF", "TTTTT"))
                .startsWith("vacuous");
    }

    @Test
    void anImplicationThatIsDeniedNeedsNoPremise() {
        assertThat(verdict(new Formula.Or(List.of(new Formula.Not(new Formula.Implies(A, B)), B)), "F", "T"))
                .isEmpty();
    }

    @Test
    void aBetweenWithNoStretchTestedNothing() {
        assertThat(verdict(new Formula.Between(FROM, TO, A), "TT", "FF", "FF"))
                .isEqualTo(vacuous("no stretch began, as `b.on` was never true"));
    }

    @Test
    void anIdThatIsOnlyAskedAfterMustBeSeenInTheEnd() {
        Formula asking = new Formula.Always(new Formula.Condition(expression(scope -> {
            scope.mentions().accept("a");
            return true;
        })));
        assertThat(verdict(asking, "????")).isEqualTo(vacuous("'a' was never seen (nor was anything else)"));
        assertThat(verdict(asking, "???T")).isEmpty();
        assertThat(verdict(asking, "?T")).isEmpty();
    }

    @Test
    void aFormulaWithOverAThousandAlternativesIsNotJudged() {
        Formula twoWays = new Formula.Or(List.of(new Formula.Next(A), new Formula.Next(B)));
        Formula tenWays = new Formula.Or(Collections.nCopies(5, twoWays));
        Formula wide =
                new Formula.And(List.of(tenWays, tenWays, new Formula.Or(List.of(tenWays, new Formula.Next(A)))));
        assertThat(play(wide, "TT", "TT").failures())
                .extracting(Failure::kind, Failure::unanswered)
                .containsExactly(tuple(Failure.Kind.BUDGET, true));
    }

    @Test
    void onlyAFormulaWithNoTemporalOperatorIsMeantForEveryCycle() {
        List<Function<Formula, Formula>> wrappers = List.of(
                that -> that,
                Formula.Not::new,
                that -> new Formula.And(List.of(A, that)),
                that -> new Formula.Or(List.of(A, that)),
                that -> new Formula.Implies(A, that),
                that -> new Formula.Implies(that, A));
        for (Function<Formula, Formula> wrapper : wrappers) {
            Formula plain = wrapper.apply(B);
            Formula temporal = wrapper.apply(new Formula.Next(B));
            assertThat(plain.throughout()).isEqualTo(new Formula.Always(plain));
            assertThat(temporal.throughout()).isSameAs(temporal);
            assertThat(temporal.nested()).contains(temporal, B);
        }
    }
}
