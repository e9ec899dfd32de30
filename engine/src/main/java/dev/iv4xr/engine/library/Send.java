package dev.iv4xr.engine.library;

import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.agent.Mailbox;
import dev.iv4xr.engine.agent.Message;
import dev.iv4xr.engine.agent.Operand;
import dev.iv4xr.engine.agent.TestHaltException;
import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.goal.GoalAttempt;
import dev.iv4xr.engine.world.Names;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Sends a message, which takes no game time. The test stops if there is no recipient.
 *
 * @param to the recipient's id; null to choose recipients by role
 * @param role the recipients' role; if this is null too, all other agents get the message
 */
public record Send(
        String name, @Nullable Operand<String> to, @Nullable String role, Map<String, Operand<Object>> values)
        implements Goal {

    @Override
    public GoalAttempt start(GoalScope scope) {
        return Goal.run(this::send).start(scope);
    }

    private void send(GoalScope scope) {
        Mailbox own = scope.agent().mailbox();
        String id = to == null ? null : to.resolve(scope);
        List<Mailbox> addressees = own.addressees(id, role);
        if (addressees.isEmpty()) {
            throw new TestHaltException(
                    scope.failure(Failure.Kind.GOAL, "nobody would get '" + name + "': " + whyNoRecipient(id, own)));
        }
        Map<String, Object> content = new TreeMap<>();
        values.forEach((key, value) -> content.put(key, value.resolve(scope)));
        for (Mailbox addressee : addressees) {
            if (!addressee.deliver(new Message(own.owner(), name, content))) {
                throw new TestHaltException(scope.failure(
                        Failure.Kind.BUDGET,
                        "agent '" + addressee.owner() + "' is at the limit of 100,000 messages not yet received"));
            }
            scope.log().report(Event.Kind.MESSAGE, name, "sent to " + addressee.owner());
        }
    }

    private String whyNoRecipient(@Nullable String id, Mailbox own) {
        if (id != null) {
            return "the test has no agent '" + id + "'; " + Names.suggest(id, own.teamIds());
        }
        return role == null ? "the test has no other agent" : "no other agent has the role '" + role + "'";
    }
}
