package dev.iv4xr.specs.language;

import dev.iv4xr.engine.agent.Operand;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.library.Receive;
import dev.iv4xr.engine.library.Send;
import dev.iv4xr.specs.diagnostic.Mistake;
import dev.iv4xr.specs.language.Form.Shorthand;
import dev.iv4xr.specs.yaml.Node;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The steps by which agents talk. */
final class MessageForms {
    private static final Key<String> MESSAGE = Key.required("message", Types.ID, "The name of the message.");
    private static final Key<Operand<String>> TO = Key.optional("to", Operands.ID, "The agent that gets it.");
    private static final Key<String> ROLE =
            Key.optional("role", Types.ID, "The role whose agents get it. With neither, all others do.");
    private static final Key<Map<String, Operand<Object>>> WITH = Key.optional(
            "with",
            Types.mapOf(Types.FIELD_NAME, Operands.ANYTHING),
            "Values that the receiver reads as `message.NAME`.");
    private static final Key<Operand<String>> FROM =
            Key.optional("from", Operands.ID, "The agent that it must come from.");

    static final Form<Goal> SEND = send("The message was sent.", goal -> goal);
    static final Form<Goal> RECEIVE = Form.of(
            "receive",
            "A message of that name has come. Expressions then see it as `message`.",
            Shorthand.VALUE,
            List.of(MESSAGE, FROM),
            fields -> {
                fields.context().setting().noteAwaited(fields.get(MESSAGE), fields.source(MESSAGE));
                return new Receive(fields.get(MESSAGE), agent(fields, FROM));
            });

    private MessageForms() {}

    static <T> Form<T> send(String description, Function<Goal, T> finish) {
        return Form.of("send", description, Shorthand.VALUE, List.of(MESSAGE, TO, ROLE, WITH), fields -> {
            if (fields.find(TO).isPresent() && fields.find(ROLE).isPresent()) {
                throw new Mistake(fields.source(ROLE), "send takes 'to' or 'role', not both");
            }
            fields.find(ROLE).ifPresent(role -> fields.context().setting().requireRole(role, fields.source(ROLE)));
            fields.context().setting().noteSent(fields.get(MESSAGE));
            return finish.apply(new Send(
                    fields.get(MESSAGE),
                    agent(fields, TO),
                    fields.find(ROLE).orElse(null),
                    fields.get(WITH, Map.of())));
        });
    }

    private static @Nullable Operand<String> agent(Fields fields, Key<Operand<String>> key) {
        Node node = fields.node(key);
        if (node != null && fields.context().params().fill(node) instanceof Node.Scalar id) {
            fields.context().setting().requireAgent(id.text(), node.source());
        }
        return fields.find(key).orElse(null);
    }
}
