package dev.iv4xr.engine.tactic;

import static dev.iv4xr.engine.Goals.after;
import static dev.iv4xr.engine.Goals.count;
import static dev.iv4xr.engine.Goals.countUp;
import static dev.iv4xr.engine.Goals.outcome;
import static dev.iv4xr.engine.Goals.property;
import static dev.iv4xr.engine.Goals.reasons;
import static dev.iv4xr.engine.episode.ScriptedGame.door;
import static dev.iv4xr.engine.episode.ScriptedGame.thing;
import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.agent.Operand;
import dev.iv4xr.engine.episode.EpisodeBuilder;
import dev.iv4xr.engine.episode.ScriptedGame;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.goal.MustFail;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Vec3;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class AchieveTest {
    private static final String SPENT = "budget: the test spent its budget of 50 cycles; ";
    private static final Achieve.Condition OPEN = Achieve.Condition.of(property("door", "open"));

    private final ScriptedGame game = new ScriptedGame().show("A", door(false));

    @Test
    void aSpentBudgetTellsWhatIsStillLacking() {
        assertThat(reasons(game.play(new Achieve(OPEN, TacticActions.IDLE))))
                .containsExactly(SPENT + "`door.open` is still false: door.open = false");
        assertThat(reasons(game.play(new Achieve(Achieve.Condition.of(after(99)), TacticActions.IDLE))))
                .containsExactly(SPENT + "`condition` is still false");
    }

    @Test
    void itTellsWhyNoActionIsEnabled() {
        Tactic lost = new NavigateTo(Operand.of(new MoveTarget.OfEntity("key", null)));
        assertThat(reasons(new ScriptedGame().play(new Achieve(OPEN, lost))))
                .containsExactly(SPENT + "no action is enabled; 'key' was never seen (nor was anything else);"
                        + " `door.open` is still false: 'door' was never seen (nor was anything else)");
    }

    @Test
    void aDeployedGoalSpeaksForItselfWhenItIsCutShort() {
        Goal waiting = new Achieve(
                OPEN, TacticActions.deploy(new Achieve(Achieve.Condition.of(after(9)), TacticActions.IDLE)));
        assertThat(reasons(game.play(EpisodeBuilder.of(waiting).budget(0))))
                .containsExactly("budget: the test spent its budget of 0 cycles; `condition` is still false");
    }

    @Test
    void anAbortTellsWhatWasLacking() {
        assertThat(reasons(game.play(new Achieve(OPEN, TacticActions.ABORT))))
                .containsExactly("goal: the tactic aborted; `door.open` is still false: door.open = false");
    }

    @Test
    void aSubgoalThatTakesNoTimeMayReachTheGoalBeforeAnAbort() {
        Tactic tactic = PriorityTactic.of(TacticActions.deploy(countUp()), TacticActions.ABORT);
        assertThat(outcome(game.play(new Achieve(scope -> count(scope) == 1, tactic))))
                .isEqualTo("passed in 0");
    }

    @Test
    void anInstantGoalAsAnActionTakesTheCycle() {
        assertThat(outcome(game.play(new Achieve(scope -> count(scope) == 3, TacticActions.instant(countUp(), "set")))))
                .isEqualTo("passed in 3");
    }

    @Test
    void deathComesBeforeAnAbortButNotBeforeAGoalThatIsReached() {
        game.dead.add("A");
        assertThat(outcome(game.play(new Achieve(OPEN, TacticActions.ABORT)))).isEqualTo("died in 0");
        assertThat(outcome(game.show("A", door(true)).play(new Achieve(OPEN, TacticActions.ABORT))))
                .isEqualTo("passed in 0");
    }

    @Test
    void beingStuckOutweighsBeingOutOfReachAndFailsWithoutAnAbort() {
        Tactic lost = new NavigateTo(Operand.of(new MoveTarget.OfEntity("key", null)));
        for (Tactic tactic :
                List.of(PriorityTactic.of(lost, Explore.ACTION), PriorityTactic.of(Explore.ACTION, lost))) {
            assertThat(reasons(game.play(new Achieve(scope -> false, tactic))))
                    .containsExactly("stuck: the agent cannot walk, as the game reports no mesh, graph or cells");
        }
    }

    @Test
    void ofTwoThingsOutOfReachTheFirstIsNamed() {
        Tactic tactic = PriorityTactic.of(
                new NavigateTo(Operand.of(new MoveTarget.OfEntity("key", null))),
                new NavigateTo(Operand.of(new MoveTarget.OfEntity("gem", null))),
                TacticActions.ABORT);
        assertThat(reasons(game.play(new Achieve(scope -> false, tactic))))
                .containsExactly("unreachable: 'key' was never seen (nearest ids seen: door)");
    }

    @Test
    void aUseIsEnabledOnlyWhileSomethingUsableIsInViewAndWithinReach() {
        Entity lever = thing("lever", Map.of(), Role.USABLE);
        game.at(1, () -> game.show("A", thing("lever", Map.of())))
                .at(2, () -> game.show("A", lever))
                .at(3, () -> game.show("A"))
                .at(4, () -> game.show("A", lever).feet = new Vec3(2, 0, 0))
                .play(new Achieve(
                        Achieve.Condition.of(after(5)), TacticActions.use(Operand.of("lever"), outcome -> {})));
        assertThat(game.actions("A")).containsExactly("idle", "idle", "interact lever", "idle", "idle");
    }

    @Test
    void aTypoInATacticOrItsConditionCannotPassANegativeTest() {
        List<Goal> goals = List.of(
                new Achieve(
                        scope -> false,
                        PriorityTactic.of(TacticActions.use(Operand.of("typo"), outcome -> {}), TacticActions.ABORT)),
                new Achieve(
                        scope -> false,
                        PriorityTactic.of(
                                new NavigateTo(Operand.of(new MoveTarget.OfEntity("typo", null))),
                                TacticActions.ABORT)),
                new Achieve(Achieve.Condition.of(property("typo", "open")), TacticActions.ABORT));
        for (Goal goal : goals) {
            assertThat(outcome(
                            game.play(new MustFail(goal, Set.of(Failure.Kind.GOAL, Failure.Kind.UNREACHABLE), false))))
                    .isEqualTo("vacuous in 0");
        }
    }
}
