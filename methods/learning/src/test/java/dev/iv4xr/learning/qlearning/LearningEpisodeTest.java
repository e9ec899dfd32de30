package dev.iv4xr.learning.qlearning;

import static dev.iv4xr.engine.Goals.FAIL;
import static dev.iv4xr.engine.Goals.after;
import static dev.iv4xr.engine.Goals.expression;
import static dev.iv4xr.engine.Goals.pause;
import static dev.iv4xr.engine.Goals.property;
import static dev.iv4xr.engine.Goals.reasons;
import static dev.iv4xr.engine.Goals.seq;
import static dev.iv4xr.engine.episode.ScriptedGame.door;
import static dev.iv4xr.engine.episode.ScriptedGame.thing;
import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.SketchGame;
import dev.iv4xr.engine.actions.ActionHistory;
import dev.iv4xr.engine.actions.ActionSettings;
import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.agent.PreviousState;
import dev.iv4xr.engine.connector.ActionType;
import dev.iv4xr.engine.connector.Parameter;
import dev.iv4xr.engine.connector.Session;
import dev.iv4xr.engine.episode.EpisodeBuilder;
import dev.iv4xr.engine.episode.ScriptedGame;
import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.event.TestResult;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.model.ExplorerAction;
import dev.iv4xr.engine.model.StateAbstraction;
import dev.iv4xr.engine.world.Role;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class LearningEpisodeTest {
    private static final Expression CYCLES_TAKEN = expression(
            scope -> scope.belief().cycle() - ((PreviousState) scope.bindings().get(PreviousState.NAME)).cycle());

    private final ScriptedGame scripted = new ScriptedGame().show("A", thing("lever", Map.of(), Role.USABLE));
    private final List<List<String>> offers = new ArrayList<>();
    private Expression reward = CYCLES_TAKEN;
    private Expression until;
    private Expression avoid;
    private List<Expression> state = List.of(expression(scope -> scope.belief().cycle()));
    private List<ActionSettings.Rule> rules = List.of();
    private List<ActionType> commands = List.of();
    private StateAbstraction abstraction = StateAbstraction.DEFAULT;
    private boolean usual = true;
    private long budget = 200;
    private LearningEpisode episode;
    private UnseenNames unmet;

    /** After a setup of one cycle, takes the given actions. An empty name means the first available one. */
    private TestResult play(Session game, String... choices) {
        ActionSettings actions = new ActionSettings(1, rules, avoid, commands);
        LearningTask task = new LearningTask(reward, until, state, abstraction, actions, choices.length, false, usual);
        Iterator<String> next = List.of(choices).iterator();
        LearningActionSelector told = (now, offered, random) -> {
            offers.add(offered);
            String choice = next.next();
            return choice.isEmpty() ? offered.get(0) : choice;
        };
        Goal learning = scope -> episode = new LearningEpisode(task, told, budget, name -> name, scope);
        unmet = new UnseenNames(task);
        Goal noting = scope -> {
            unmet.note(scope, episode.history());
            return Goal.SUCCEED.start(scope);
        };
        return EpisodeBuilder.of(seq(pause(1), learning, noting)).budget(300).play(game, scripted.events::add);
    }

    private static ActionSettings.Rule rule(String name, Goal goal) {
        return new ActionSettings.Rule(name, null, goal, false);
    }

    @Test
    void anInteractionGetsASecondToSettleBeforeItsReward() {
        play(scripted, "", "");
        List<String> offered = List.of("interact lever");
        assertThat(episode.experiences())
                .containsExactly(
                        new Policy.Experience("1", "interact lever", 3, "4", offered),
                        new Policy.Experience("4", "interact lever", 3, "7", offered));
        assertThat(episode.score()).isEqualTo(new EpisodeScore(6, 2, 6, 3, false, false));
        assertThat(episode.history().entries())
                .hasSize(4)
                .endsWith(
                        new ActionHistory.Entry(new ExplorerAction.Use("lever"), false),
                        new ActionHistory.Entry(new ExplorerAction.Wait(2), false));
    }

    @Test
    void anActionThatFailsIsOneMoreThingToLearnFromAndNeedsNoSettling() {
        rules = List.of(rule("trip", seq(pause(1), FAIL)), rule("rest", pause(2)));
        assertThat(play(scripted, "trip", "rest").passed()).isTrue();
        assertThat(episode.experiences()).extracting(Policy.Experience::reward).containsExactly(1.0, 2.0);
        assertThat(episode.history().entries())
                .extracting(ActionHistory.Entry::failed)
                .containsExactly(true, false);
    }

    @Test
    void aWinEndsTheEpisodeInTheMiddleOfAnAction() {
        rules = List.of(rule("rest", pause(9)));
        until = after(3);
        play(scripted, "rest", "rest");
        assertThat(episode.experiences()).containsExactly(new Policy.Experience("1", "rest", 2, "", List.of()));
        assertThat(episode.score()).isEqualTo(new EpisodeScore(2, 1, 2, 1, true, false));
        assertThat(scripted.agentEvents(Event.Kind.GOAL)).endsWith("3 A rest succeeded");
    }

    @Test
    void theDeadDoNotWin() {
        until = after(2);
        assertThat(play(scripted.at(2, () -> scripted.dead.add("A")), "", "").passed())
                .isTrue();
        assertThat(episode.score()).isEqualTo(new EpisodeScore(1, 1, 1, 0.5, false, true));
    }

    @Test
    void theBudgetCutsAnActionOffInAStateThatCouldGoOn() {
        rules = List.of(rule("rest", pause(9)));
        usual = false;
        budget = 4;
        play(scripted, "rest", "rest");
        assertThat(episode.experiences()).containsExactly(new Policy.Experience("1", "rest", 4, "5", List.of("rest")));
        assertThat(scripted.agentEvents(Event.Kind.GOAL)).endsWith("5 A rest cancelled");
    }

    @Test
    void anEpisodeEndsWhenItIsAbortedOrHasNothingToDo() {
        play(scripted.at(2, () -> episode.abort()), "", "");
        assertThat(episode.score()).isEqualTo(new EpisodeScore(1, 1, 1, 0.5, false, false));
        play(new ScriptedGame(), "");
        assertThat(episode.score().actions()).isZero();
    }

    @Test
    void aRewardPastTheLimitStopsTheTest() {
        reward = expression("r", scope -> -1e15);
        assertThat(reasons(play(scripted, ""))).isEmpty();
        reward = expression("r", scope -> -2e15);
        assertThat(reasons(play(scripted, "")))
                .containsExactly("check: cannot work out `r`: it gives -2.0E15, which is past the limit of 1e15");
        assertThat(episode.score()).isNull();
    }

    @Test
    void theUsualStateTellsWhatWasDoneEvenIfNothingShows() {
        state = List.of();
        play(scripted, "", "");
        Policy.Experience first = episode.experiences().get(0);
        assertThat(first.next())
                .isNotEqualTo(first.state())
                .isEqualTo(episode.experiences().get(1).next());
    }

    @Test
    void onlyWhatCanBeReachedAndSteppedOnIsApproached() {
        List<String> asked = new ArrayList<>();
        reward = expression(scope -> {
            asked.add(((Map<?, ?>) scope.bindings().get("action")).get("name") + " "
                    + scope.bindings().get("it"));
            return 0;
        });
        play(new SketchGame("#######\n#A.x.d#\n#*..N.#\n#######"), "approach x", "interact d");
        assertThat(offers)
                .extracting(names -> names.stream()
                        .filter(name -> name.startsWith("approach"))
                        .toList())
                .containsExactly(List.of("approach x"), List.of());
        assertThat(asked).containsExactly("approach x", "interact d");
    }

    @Test
    void whatAnActionOfTheGameIsTriedOnIsNotApproached() {
        Parameter entity = Parameter.required(ActionType.ENTITY, Parameter.Type.TEXT, "");
        commands = List.of(new ActionType("take", List.of(entity), true, "", List.of("thing")));
        play(new SketchGame("######\n#A..x#\n######"), "");
        assertThat(offers).containsExactly(List.of("act take x"));
    }

    @Test
    void exploringIsOfferedWhileGroundIsUnseenAndNotAvoided() {
        String bend = "#######\n#Ad.y.#\n#####.#\n#.....#\n#######";
        play(new SketchGame(bend), "explore", "interact d");
        assertThat(offers)
                .containsExactly(List.of("approach y", "explore", "interact d"), List.of("approach y", "interact d"));
        avoid = expression(scope ->
                !((Map<?, ?>) scope.bindings().get("action")).get("name").equals("interact"));
        play(new SketchGame(bend), "");
        assertThat(offers).endsWith(List.of("interact d"));
    }

    @Test
    void whatNoEpisodeMetIsListed() {
        until = property("gate", "open");
        state = List.of(property("door", "open"));
        abstraction = new StateAbstraction(List.of("open", "colour"));
        rules = List.of(rule("rest", pause(1)), rule("dance", pause(1)));
        play(scripted.show("A", door(true)), "rest");
        assertThat(unmet.reasons())
                .containsExactly(
                        "`gate.open` never had a value: 'gate' was never seen (nearest ids seen: door)",
                        "nothing seen has the property 'colour' of its abstraction");
        assertThat(unmet.idleRules()).containsExactly("dance");
    }
}
