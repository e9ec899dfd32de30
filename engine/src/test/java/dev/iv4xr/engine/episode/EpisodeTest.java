package dev.iv4xr.engine.episode;

import static dev.iv4xr.engine.Goals.FAIL;
import static dev.iv4xr.engine.Goals.outcome;
import static dev.iv4xr.engine.Goals.pause;
import static dev.iv4xr.engine.Goals.property;
import static dev.iv4xr.engine.Goals.reasons;
import static dev.iv4xr.engine.Goals.seq;
import static dev.iv4xr.engine.Goals.step;
import static dev.iv4xr.engine.episode.Stage.custom;
import static dev.iv4xr.engine.episode.Stage.door;
import static dev.iv4xr.engine.episode.Stage.thing;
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
import java.util.Set;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EpisodeTest {
    private static final Vec3 NOWHERE = new Vec3(Double.NaN, 0, 0);

    private final Stage stage = new Stage();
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
        TestResult result = stage.play(pause(1));
        assertThat(stage.events)
                .extracting(event -> event.getClass().getSimpleName())
                .containsExactly(
                        "EpisodeStarted", "SceneEntered", "Exchange", "Sample", "Exchange", "Sample", "SceneEnded");
        assertThat(result.gameSeconds()).isEqualTo(0.5);
    }

    @Test
    void aTurnTellsWhatWasSentAndWhatChanged() {
        stage.show("A", door(false))
                .at(1, () -> stage.show("A").gone.add("door"))
                .play(pause(1));
        assertThat(stage.events(Event.Exchange.class))
                .extracting(Event.Exchange::command, Event.Exchange::changed, Event.Exchange::removed)
                .containsExactly(
                        tuple(null, List.of(door(false)), List.of()), tuple(Command.IDLE, List.of(), List.of("door")));
    }

    @Test
    void theEndHasWhatAnyAgentKnew() {
        Entity gem = thing("gem", Map.of());
        stage.show("A", door(true))
                .show("B", door(false), gem)
                .play(Script.of(Goal.SUCCEED).agent("B", Goal.SUCCEED));
        assertThat(stage.events(Event.SceneEnded.class).get(0).entities()).containsExactly(door(true), gem);
    }

    @Test
    void theTraceHasTheStateBeforeEachActionAndAfterTheLast() {
        stage.at(1, () -> stage.show("A", door(true)))
                .at(2, () -> stage.show("A").gone.add("door"));
        TestResult result = stage.play(Script.of(step("nap", pause(2))).column("open", property("door", "open")));
        assertThat(stage.events(Event.Sample.class))
                .extracting(
                        Event.Sample::goal,
                        Event.Sample::action,
                        sample -> sample.values().get(0))
                .containsExactly(tuple("nap", "idle", null), tuple("nap", "idle", true), tuple("", "", null));
        assertThat(stage.events(Event.EpisodeStarted.class))
                .containsExactly(new Event.EpisodeStarted(stage.arena(), List.of("open"), List.of()));
        assertThat(result.warnings()).isEmpty();
    }

    @Test
    void aColumnThatStaysEmptyGetsAWarning() {
        assertThat(stage.play(Script.of(pause(1)).column("open", property("door", "open")))
                        .warnings())
                .containsExactly(
                        "trace column 'open': it stayed empty, because 'door' was never seen (nor was anything else)");
    }

    @Test
    void aWrongColumnFailsOnceEvenIfOnlyTheLastSampleMeetsIt() {
        stage.show("A", door(true));
        for (Goal goal : List.of(Goal.SUCCEED, pause(3))) {
            assertThat(outcome(stage.play(Script.of(goal).column("c", property("door", "opne")))))
                    .isEqualTo("check in 0");
        }
    }

    @Test
    void aWatcherFollowsEachAgentThatIsNoMock() {
        stage.play(Script.of(new CustomAction(Operand.of(custom("jump", false))))
                .mock("B", pause(1))
                .watcher(this::noting));
        assertThat(watched).containsExactly("A after Idle at 0", "A before Custom", "A after Custom at 1", "A whole");
        stage.play(Script.of(FAIL).watcher(this::noting));
        assertThat(watched).endsWith("A cut short");
    }

    @Test
    void aWatcherThatFailsAtTheEndDoesNotSilenceTheNext() {
        Script script = Script.of(Goal.SUCCEED)
                .watcher(atTheEnd(scope -> new TestHaltException(scope.failure(Failure.Kind.ORACLE, "odd"))))
                .watcher(atTheEnd(scope -> new GameException(GameException.Fault.HANG, "silent", null)));
        assertThat(reasons(stage.play(script))).containsExactly("oracle: odd", "hang: silent");
    }

    @ParameterizedTest
    @CsvSource({"UNAVAILABLE, ENVIRONMENT", "CRASH, CRASH", "HANG, HANG", "CANCELLED, TIMEOUT"})
    void aGameThatBreaksIsBlamedOnTheCommandsAndTheGoalAtWork(GameException.Fault fault, Failure.Kind kind) {
        stage.at(2, () -> {
            throw new GameException(fault, "gone", null);
        });
        assertThat(stage.play(step("nap", pause(9))).failures())
                .extracting(Failure::kind, Failure::message, Failure::goals, Failure::cycle)
                .containsExactly(tuple(kind, "gone", List.of("nap"), 1L));
        assertThat(stage.events(Event.GameFault.class))
                .containsExactly(new Event.GameFault(Map.of("A", Command.IDLE), kind));
    }

    @Test
    void aGoalThatIsOpenWhenTheTestPassesIsCancelled() {
        stage.play(Script.of(pause(1)).mock("B", step("nap", pause(9))));
        assertThat(stage.happenings(Event.Kind.GOAL)).endsWith("1 B nap cancelled");
    }

    @Test
    void doubtsAreToldOnlyOfATestThatPasses() {
        Goal doubtful = scope -> {
            scope.agent().vacuityWarnings().ranged("doors", false);
            return Goal.SUCCEED.start(scope);
        };
        assertThat(stage.play(doubtful).warnings()).singleElement().asString().startsWith("doors: it was empty");
        assertThat(stage.play(seq(doubtful, FAIL)).warnings()).isEmpty();
    }

    @Test
    void anAgentThatStartsNowhereFailsBeforeAnyCycle() {
        stage.feet = NOWHERE;
        assertThat(reasons(stage.play(pause(1)))).containsExactly("oracle: nan-position: 'A' is at (NaN, 0, 0)");
        assertThat(stage.events).isEmpty();
    }

    @Test
    void aChildThatIsNowhereNeverReachesTheBelief() {
        Box box = door(true).bounds();
        Entity coin = new Entity("coin", "Coin", NOWHERE, box, Set.of(), Map.of(), List.of());
        Entity chest = new Entity("chest", "Chest", Vec3.ZERO, box, Set.of(), Map.of(), List.of(coin));
        assertThat(reasons(stage.at(2, () -> stage.show("A", door(true), chest)).play(pause(9))))
                .containsExactly("oracle: nan-position: 'coin' is at (NaN, 0, 0)");
        assertThat(stage.events(Event.SceneEnded.class).get(0).entities()).isEmpty();
    }
}
