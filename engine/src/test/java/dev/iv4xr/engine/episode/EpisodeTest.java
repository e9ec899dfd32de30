package dev.iv4xr.engine.episode;

import static dev.iv4xr.engine.Goals.FAIL;
import static dev.iv4xr.engine.Goals.outcome;
import static dev.iv4xr.engine.Goals.pause;
import static dev.iv4xr.engine.Goals.property;
import static dev.iv4xr.engine.Goals.reasons;
import static dev.iv4xr.engine.Goals.seq;
import static dev.iv4xr.engine.Goals.step;
import static dev.iv4xr.engine.episode.ScriptedGame.custom;
import static dev.iv4xr.engine.episode.ScriptedGame.door;
import static dev.iv4xr.engine.episode.ScriptedGame.thing;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.agent.Operand;
import dev.iv4xr.engine.agent.TestHaltException;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.GameException;
import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.event.TestResult;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.library.CustomAction;
import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EpisodeTest {
    private static final Vec3 NOWHERE = new Vec3(Double.NaN, 0, 0);

    private final ScriptedGame game = new ScriptedGame();
    private final List<String> watched = new ArrayList<>();

    private AgentWatcher noting(GoalScope scope) {
        String agent = scope.belief().now().self().id();
        return new AgentWatcher() {
            @Override
            public void before(Command command) {
                watched.add(agent + " before " + command.getClass().getSimpleName());
            }

            @Override
            public void after(Command command, Outcome outcome) {
                watched.add(agent + " after " + command.getClass().getSimpleName() + " at "
                        + scope.belief().cycle());
            }

            @Override
            public void end(boolean whole) {
                watched.add(agent + (whole ? " whole" : " cut short"));
            }
        };
    }

    private static AgentWatcher.Factory atTheEnd(Function<GoalScope, RuntimeException> fault) {
        return scope -> new AgentWatcher() {
            @Override
            public void end(boolean whole) {
                throw fault.apply(scope);
            }
        };
    }

    @Test
    void theEventsOfACycleComeBetweenTheBeginningAndTheEnd() {
        TestResult result = game.play(pause(1));
        assertThat(game.events)
                .extracting(event -> event.getClass().getSimpleName())
                .containsExactly(
                        "EpisodeStarted", "SceneEntered", "Exchange", "Sample", "Exchange", "Sample", "SceneEnded");
        assertThat(result.gameSeconds()).isEqualTo(0.5);
    }

    @Test
    void aTurnTellsWhatWasSentAndWhatChanged() {
        game.show("A", door(false)).at(1, () -> game.show("A").gone.add("door")).play(pause(1));
        assertThat(game.events(Event.Exchange.class))
                .extracting(Event.Exchange::command, Event.Exchange::changed, Event.Exchange::removed)
                .containsExactly(
                        tuple(null, List.of(door(false)), List.of()), tuple(Command.IDLE, List.of(), List.of("door")));
    }

    @Test
    void theEndHasWhatAnyAgentKnew() {
        Entity gem = thing("gem", Map.of());
        game.show("A", door(true))
                .show("B", door(false), gem)
                .play(EpisodeBuilder.of(Goal.SUCCEED).agent("B", Goal.SUCCEED));
        assertThat(game.events(Event.SceneEnded.class).get(0).entities()).containsExactly(door(true), gem);
    }

    @Test
    void theTraceHasTheStateBeforeEachActionAndAfterTheLast() {
        game.at(1, () -> game.show("A", door(true)))
                .at(2, () -> game.show("A").gone.add("door"));
        TestResult result =
                game.play(EpisodeBuilder.of(step("nap", pause(2))).column("open", property("door", "open")));
        assertThat(game.events(Event.Sample.class))
                .extracting(
                        Event.Sample::goal,
                        Event.Sample::action,
                        sample -> sample.values().get(0))
                .containsExactly(tuple("nap", "idle", null), tuple("nap", "idle", true), tuple("", "", null));
        assertThat(game.events(Event.EpisodeStarted.class))
                .containsExactly(new Event.EpisodeStarted(game.arena(), List.of("open"), List.of()));
        assertThat(result.warnings()).isEmpty();
    }

    @Test
    void aColumnThatStaysEmptyGetsAWarning() {
        assertThat(game.play(EpisodeBuilder.of(pause(1)).column("open", property("door", "open")))
                        .warnings())
                .containsExactly(
                        "trace column 'open': it stayed empty, because 'door' was never seen (nor was anything else)");
    }

    @Test
    void aWrongColumnFailsOnceEvenIfOnlyTheLastSampleMeetsIt() {
        game.show("A", door(true));
        for (Goal goal : List.of(Goal.SUCCEED, pause(3))) {
            assertThat(outcome(game.play(EpisodeBuilder.of(goal).column("c", property("door", "opne")))))
                    .isEqualTo("check in 0");
        }
    }

    @Test
    void aWatcherFollowsEachAgentThatIsNoMock() {
        game.play(EpisodeBuilder.of(new CustomAction(Operand.of(custom("jump", false))))
                .mock("B", pause(1))
                .watcher(this::noting));
        assertThat(watched).containsExactly("A after Idle at 0", "A before Custom", "A after Custom at 1", "A whole");
        game.play(EpisodeBuilder.of(FAIL).watcher(this::noting));
        assertThat(watched).endsWith("A cut short");
    }

    @Test
    void aWatcherThatFailsAtTheEndDoesNotSilenceTheNext() {
        EpisodeBuilder episode = EpisodeBuilder.of(Goal.SUCCEED)
                .watcher(atTheEnd(scope -> new TestHaltException(scope.failure(Failure.Kind.ORACLE, "odd"))))
                .watcher(atTheEnd(scope -> new GameException(GameException.Fault.HANG, "silent", null)));
        assertThat(reasons(game.play(episode))).containsExactly("oracle: odd", "hang: silent");
    }

    @ParameterizedTest
    @CsvSource({"UNAVAILABLE, ENVIRONMENT", "CRASH, CRASH", "HANG, HANG", "CANCELLED, TIMEOUT"})
    void aGameThatBreaksIsBlamedOnTheCommandsAndTheGoalAtWork(GameException.Fault fault, Failure.Kind kind) {
        game.at(2, () -> {
            throw new GameException(fault, "gone", null);
        });
        assertThat(game.play(step("nap", pause(9))).failures())
                .extracting(Failure::kind, Failure::message, Failure::goals, Failure::cycle)
                .containsExactly(tuple(kind, "gone", List.of("nap"), 1L));
        assertThat(game.events(Event.GameFault.class))
                .containsExactly(new Event.GameFault(Map.of("A", Command.IDLE), kind, OptionalInt.empty()));
    }

    @Test
    void aGoalThatIsOpenWhenTheTestPassesIsCancelled() {
        game.play(EpisodeBuilder.of(pause(1)).mock("B", step("nap", pause(9))));
        assertThat(game.agentEvents(Event.Kind.GOAL)).endsWith("1 B nap cancelled");
    }

    @Test
    void warningsAreGivenOnlyOfATestThatPasses() {
        Goal pastStale = scope -> {
            scope.agent().vacuityWarnings().ranged("doors", false);
            return Goal.SUCCEED.start(scope);
        };
        assertThat(game.play(pastStale).warnings()).singleElement().asString().startsWith("doors: it was empty");
        assertThat(game.play(seq(pastStale, FAIL)).warnings()).isEmpty();
    }

    @Test
    void anAgentThatStartsNowhereFailsBeforeAnyCycle() {
        game.feet = NOWHERE;
        assertThat(reasons(game.play(pause(1)))).containsExactly("oracle: nan-position: 'A' is at (NaN, 0, 0)");
        assertThat(game.events).isEmpty();
    }

    @Test
    void aChildThatIsNowhereNeverReachesTheBelief() {
        Box box = door(true).bounds();
        Entity coin = new Entity("coin", "Coin", NOWHERE, box, Set.of(), Map.of(), List.of());
        Entity chest = new Entity("chest", "Chest", Vec3.ZERO, box, Set.of(), Map.of(), List.of(coin));
        assertThat(reasons(game.at(2, () -> game.show("A", door(true), chest)).play(pause(9))))
                .containsExactly("oracle: nan-position: 'coin' is at (NaN, 0, 0)");
        assertThat(game.events(Event.SceneEnded.class).get(0).entities()).isEmpty();
    }
}
