package dev.iv4xr.engine.agent;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MailboxTest {
    private final List<Mailbox> team = new ArrayList<>();
    private final Mailbox ann = new Mailbox("ann", "guard", team);
    private final Mailbox bob = new Mailbox("bob", "guard", team);
    private final Mailbox eve = new Mailbox("eve", null, team);

    private static Message message(String from, String name, long number) {
        return new Message(from, name, Map.of("n", number));
    }

    @Test
    void anAgentReachesItselfOnlyByItsId() {
        assertThat(ann.addressees("ann", null)).containsExactly(ann);
        assertThat(ann.addressees(null, "guard")).containsExactly(bob);
        assertThat(ann.addressees(null, null)).containsExactly(bob, eve);
    }

    @Test
    void theOldestThatFitsIsTakenAndTheOthersStay() {
        List.of(message("bob", "bye", 0), message("bob", "hi", 1), message("eve", "hi", 2), message("eve", "hi", 3))
                .forEach(ann::deliver);
        assertThat(ann.take("hi", "eve")).isEqualTo(message("eve", "hi", 2));
        assertThat(ann.take("hi", null)).isEqualTo(message("bob", "hi", 1));
        assertThat(ann.take("hi", "bob")).isNull();
        assertThat(ann.latest()).isEqualTo(message("bob", "hi", 1));
        ann.take("bye", null);
        assertThat(ann.unreadNames()).containsExactly("hi");
    }

    @Test
    void newsIsNoticedOnce() {
        assertThat(ann.hasNewMessages()).isFalse();
        ann.deliver(message("bob", "hi", 1));
        assertThat(List.of(ann.hasNewMessages(), ann.hasNewMessages())).containsExactly(true, false);
    }

    @Test
    void takingAMessageMakesRoomInAFullOne() {
        Message hi = message("bob", "hi", 1);
        assertThat(IntStream.range(0, 100_001).filter(number -> ann.deliver(hi)).count())
                .isEqualTo(100_000);
        ann.take("hi", null);
        assertThat(ann.deliver(hi)).isTrue();
    }

    @Test
    void aClosedOneAcceptsAllAndKeepsNothing() {
        ann.deliver(message("bob", "before", 1));
        ann.close();
        assertThat(ann.deliver(message("bob", "after", 2))).isTrue();
        assertThat(ann.unreadNames()).isEmpty();
    }
}
