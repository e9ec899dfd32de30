package dev.iv4xr.engine.library;

import static dev.iv4xr.engine.Goals.expression;
import static dev.iv4xr.engine.Goals.firstOf;
import static dev.iv4xr.engine.Goals.outcome;
import static dev.iv4xr.engine.Goals.pause;
import static dev.iv4xr.engine.Goals.reasons;
import static dev.iv4xr.engine.Goals.send;
import static dev.iv4xr.engine.Goals.seq;
import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.agent.Mailbox;
import dev.iv4xr.engine.agent.Message;
import dev.iv4xr.engine.agent.Operand;
import dev.iv4xr.engine.episode.AgentAssignment;
import dev.iv4xr.engine.episode.EpisodeBuilder;
import dev.iv4xr.engine.episode.ScriptedGame;
import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.goal.Goal;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SendAndReceiveTest {
    private final ScriptedGame game = new ScriptedGame();

    private EpisodeBuilder withGuards(Goal goal) {
        return EpisodeBuilder.of(goal)
                .agent("B", Goal.SUCCEED)
                .assignment(new AgentAssignment("C", "guard", false, Goal.SUCCEED, List.of()));
    }

    @Test
    void aMessageGoesToOneAgentOrToARoleOrToAllOthers() {
        game.play(withGuards(seq(
                new Send("one", Operand.of("B"), null, Map.of()),
                new Send("role", null, "guard", Map.of()),
                send("all"))));
        assertThat(game.agentEvents(Event.Kind.MESSAGE))
                .containsExactly("0 A one sent to B", "0 A role sent to C", "0 A all sent to B", "0 A all sent to C");
    }

    @Test
    void aMessageThatNobodyWouldGetStopsTheTest() {
        assertThat(reasons(game.play(firstOf(send("hi"), Goal.SUCCEED))))
                .containsExactly("goal: nobody would get 'hi': the test has no other agent");
        assertThat(reasons(game.play(withGuards(new Send("hi", null, "cook", Map.of())))))
                .containsExactly("goal: nobody would get 'hi': no other agent has the role 'cook'");
        assertThat(reasons(game.play(withGuards(new Send("hi", Operand.of("Zed"), null, Map.of())))))
                .containsExactly("goal: nobody would get 'hi': the test has no agent 'Zed'; choose from: A, B, C");
    }

    @Test
    void aReceiveWaitsForItsSenderAndGetsTheValues() {
        Message expected = new Message("C", "hi", Map.of("at", 2L));
        Goal taking = seq(
                new Receive("hi", Operand.of("C")),
                new Assert(
                        expression(
                                scope -> expected.equals(scope.agent().mailbox().latest())),
                        false,
                        false));
        Goal late = seq(
                pause(2),
                new Send(
                        "hi",
                        Operand.of("A"),
                        null,
                        Map.of("at", scope -> scope.belief().cycle())));
        assertThat(outcome(game.play(
                        EpisodeBuilder.of(taking).agent("B", send("hi")).agent("C", late))))
                .isEqualTo("passed in 2");
        assertThat(game.agentEvents(Event.Kind.MESSAGE)).endsWith("2 A hi received from C");
    }

    @Test
    void aReceiveThatIsCutShortSaysWhatDidNotCome() {
        assertThat(reasons(game.play(
                        EpisodeBuilder.of(new Receive("hi", Operand.of("B"))).agent("B", pause(99)))))
                .containsExactly("budget: the test spent its budget of 50 cycles; no 'hi' from 'B' came");
    }

    @Test
    void aFullMailboxStopsTheSender() {
        Goal flooding = scope -> {
            Mailbox other = scope.agent().mailbox().addressees("B", null).get(0);
            IntStream.range(0, 99_999).forEach(number -> other.deliver(new Message("A", "spam", Map.of())));
            return seq(send("last"), send("too many")).start(scope);
        };
        assertThat(reasons(game.play(EpisodeBuilder.of(flooding).agent("B", pause(1)))))
                .containsExactly("budget: agent 'B' is at the limit of 100,000 messages not yet received");
        assertThat(game.agentEvents(Event.Kind.MESSAGE)).containsExactly("0 A last sent to B");
    }
}
