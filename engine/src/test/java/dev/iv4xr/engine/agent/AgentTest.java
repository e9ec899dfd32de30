package dev.iv4xr.engine.agent;

import static dev.iv4xr.engine.episode.ScriptedGame.custom;
import static dev.iv4xr.engine.episode.ScriptedGame.door;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.engine.connector.Source;
import dev.iv4xr.engine.episode.ScriptedGame;
import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.event.Failure;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class AgentTest {
    private final ScriptedGame game = new ScriptedGame();
    private final GoalScope scope = game.scope();
    private final Agent agent = scope.agent();

    private static DerivedState state(int value) {
        return new DerivedState(Map.of(Integer.class, value));
    }

    @Test
    void onlyAUseOrAnInteractionThatWasNotRefusedMayHaveChangedTheWorld() {
        assertThat(game.advance(scope, new Command.Use("lever"))).isTrue();
        assertThat(game.advance(scope, custom("dig", true))).isTrue();
        assertThat(game.advance(scope, custom("jump", false))).isFalse();
        assertThat(game.advance(scope, Command.IDLE)).isFalse();
        game.answer = command -> new Outcome.Refused("jammed");
        assertThat(game.advance(scope, new Command.Use("lever"))).isFalse();
        game.answer = command -> new Outcome.Unconfirmed("dark");
        assertThat(game.advance(scope, new Command.Use("lever"))).isTrue();
        assertThat(game.agentEvents(Event.Kind.INTERACTION))
                .containsExactly("1 A lever use", "2 A dig act", "6 A lever use");
    }

    @Test
    void progressIsACycleANewValueOrAMessageAndNothingElse() {
        long start = agent.progressMark();
        agent.set("n", 1L);
        agent.set("n", 1L);
        assertThat(agent.receive("hi", null)).isNull();
        assertThat(agent.progressMark()).isEqualTo(start + 1);
        agent.mailbox().deliver(new Message("B", "hi", Map.of()));
        agent.receive("hi", null);
        game.advance(scope, Command.IDLE);
        assertThat(agent.progressMark()).isEqualTo(start + 3);
    }

    @Test
    void whatWasDerivedBeforeIsThatOfTheLastCycleOrOfTheVeryStart() {
        agent.publish(50);
        agent.publish(60);
        assertThat(List.of(agent.derivedBefore(), agent.derived())).containsExactly(state(50), state(60));
        game.advance(scope, Command.IDLE);
        agent.publish(70);
        assertThat(agent.derivedBefore()).isEqualTo(state(60));
    }

    @Test
    void anEarlierMomentStaysAsItWas() {
        agent.publish(50);
        PreviousState previous = PreviousState.now(agent, door(true));
        game.advance(scope, Command.IDLE);
        assertThat(previous).isEqualTo(new PreviousState(agent.belief().before(), 0, door(true), state(50)));
    }

    @Test
    void theDeadlineIsThatOfTheBudgetWhichEndsFirst() {
        GoalScope outer = scope.withBudget(10);
        game.advance(scope, Command.IDLE);
        assertThat(outer.withBudget(5).deadline()).isEqualTo(6);
        assertThat(outer.withBudget(50).deadline()).isEqualTo(10);
        assertThat(scope.withBudget(Long.MAX_VALUE).deadline()).isEqualTo(Long.MAX_VALUE);
    }

    @Test
    void aGoalKnowsItsDepthAndTakesThePlaceOfItsParentIfItHasNone() {
        Source line = new Source(Path.of("spec.yaml"), 3, 1, "");
        GoalFrame root = GoalFrame.root("agent 'A'", null);
        GoalFrame inner = root.open("outer", line, agent.log()).open("inner", null, agent.log());
        assertThat(inner.path()).containsExactly("agent 'A'", "outer", "inner");
        assertThat(root.label()).isEmpty();
        assertThat(game.events(Event.AgentEvent.class))
                .extracting(Event.AgentEvent::name, Event.AgentEvent::depth, Event.AgentEvent::source)
                .containsExactly(tuple("outer", 0, line), tuple("inner", 1, line));
        assertThat(scope.in(inner).failure(Failure.Kind.GOAL, "no").source()).isEqualTo(line);
    }
}
