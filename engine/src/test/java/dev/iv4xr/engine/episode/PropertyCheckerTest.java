package dev.iv4xr.engine.episode;

import static dev.iv4xr.engine.Goals.FAIL;
import static dev.iv4xr.engine.Goals.expression;
import static dev.iv4xr.engine.Goals.outcome;
import static dev.iv4xr.engine.Goals.pause;
import static dev.iv4xr.engine.Goals.property;
import static dev.iv4xr.engine.Goals.reasons;
import static dev.iv4xr.engine.episode.ScriptedGame.door;
import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.event.TestResult;
import dev.iv4xr.engine.temporal.Formula;
import dev.iv4xr.engine.temporal.TemporalProperty;
import org.junit.jupiter.api.Test;

class PropertyCheckerTest {
    private static final Formula OPEN = new Formula.Condition(property("door", "open"));
    private static final Formula ALWAYS_OPEN = new Formula.Always(OPEN);
    private static final Formula OPENS = new Formula.Eventually(OPEN);

    private final ScriptedGame game = new ScriptedGame();

    private static TemporalProperty named(Formula formula, String agent) {
        return new TemporalProperty("p", formula, agent, false, null);
    }

    private static EpisodeBuilder pair(TemporalProperty property) {
        return EpisodeBuilder.of(pause(2)).agent("B", pause(2)).property(property);
    }

    @Test
    void aPropertyIsJudgedOnTheBeliefOfEachAgentAndNamesTheOneAtFault() {
        TestResult result = game.show("A", door(true))
                .at(1, () -> game.show("B", door(false)))
                .play(pair(named(ALWAYS_OPEN, null)));
        assertThat(reasons(result))
                .containsExactly(
                        "property: 'p' for agent 'B' is violated at cycle 1: `door.open` is false; the obligation began at cycle 0");
        assertThat(result.checksFailed()).isEqualTo(1);
    }

    @Test
    void aMockIsJudgedOnlyIfThePropertyNamesIt() {
        game.show("A", door(true)).show("B", door(false));
        assertThat(outcome(game.play(
                        EpisodeBuilder.of(pause(1)).mock("B", pause(1)).property(named(ALWAYS_OPEN, null)))))
                .isEqualTo("passed in 1");
        assertThat(outcome(game.play(
                        EpisodeBuilder.of(pause(1)).mock("B", pause(1)).property(named(ALWAYS_OPEN, "B")))))
                .isEqualTo("property in 0");
        assertThat(outcome(game.play(pair(named(ALWAYS_OPEN, "A"))))).isEqualTo("passed in 2");
    }

    @Test
    void anAgentThatNeverSawTheEntityIsLeftOutIfAnotherDid() {
        assertThat(reasons(game.show("B", door(true)).play(pair(named(OPENS, null)))))
                .isEmpty();
        assertThat(game.agentEvents(Event.Kind.VERDICT)).containsExactly("2 B p passed");
        assertThat(outcome(game.show("A", door(false)).play(pair(named(OPENS, null)))))
                .isEqualTo("property in 2");
    }

    @Test
    void whatNobodySawIsVacuousAndIfThatIsAllowedStillOwed() {
        assertThat(outcome(game.play(pair(named(OPENS, null))))).isEqualTo("vacuous in 2");
        assertThat(outcome(game.play(pair(new TemporalProperty("p", OPENS, null, true, null)))))
                .isEqualTo("property in 2");
        assertThat(outcome(game.play(pair(new TemporalProperty("p", ALWAYS_OPEN, null, true, null)))))
                .isEqualTo("passed in 2");
    }

    @Test
    void waitingToSeeSomethingThatNeverComesIsAViolation() {
        Formula seen = new Formula.Eventually(new Formula.Condition(expression(scope -> {
            scope.mentions().accept("door");
            return scope.belief().knows("door");
        })));
        assertThat(outcome(game.play(pair(named(seen, null))))).isEqualTo("property in 2");
        assertThat(outcome(game.show("B", door(true)).play(pair(named(seen, null)))))
                .isEqualTo("passed in 2");
    }

    @Test
    void aViolationComesBeforeTheFailureOfAGoalInItsCycleButWhatIsOnlyOpenIsNotTold() {
        game.show("A", door(false));
        EpisodeBuilder episode =
                EpisodeBuilder.of(FAIL).property(named(OPENS, null)).property(named(ALWAYS_OPEN, null));
        assertThat(outcome(game.play(episode))).isEqualTo("property+goal in 0");
    }

    @Test
    void aWrongPropertyFailsTheTestButDoesNotCrowdOutAFailedGoal() {
        TemporalProperty wrong = named(new Formula.Always(new Formula.Condition(property("door", "opne"))), null);
        game.show("A", door(true));
        assertThat(outcome(game.play(EpisodeBuilder.of(pause(2)).property(wrong))))
                .isEqualTo("check in 0");
        assertThat(outcome(game.play(EpisodeBuilder.of(FAIL).property(wrong)))).isEqualTo("goal in 0");
    }
}
