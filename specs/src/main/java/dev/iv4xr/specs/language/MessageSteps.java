package dev.iv4xr.specs.language;

import dev.iv4xr.engine.agent.Operand;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.library.Receive;
import dev.iv4xr.engine.library.Send;
import dev.iv4xr.specs.diagnostic.InvalidInputException;
import dev.iv4xr.specs.language.StepDefinition.Shorthand;
import dev.iv4xr.specs.yaml.YamlNode;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Declares the steps that send and receive messages between agents. */
final class MessageSteps {
    private static final Key<String> MESSAGE = Key.required("message", ValueTypes.ID, "The name of the message.");
    private static final Key<Operand<String>> TO = Key.optional("to", OperandTypes.ID, "The agent that gets it.");
    private static final Key<String> ROLE =
            Key.optional("role", ValueTypes.ID, "The role whose agents get it. With neither, all others do.");
    private static final Key<Map<String, Operand<Object>>> WITH = Key.optional(
            "with",
            ValueTypes.mapOf(ValueTypes.FIELD_NAME, OperandTypes.ANYTHING),
            "Values that the receiver reads as `message.NAME`.");
    private static final Key<Operand<String>> FROM =
            Key.optional("from", OperandTypes.ID, "The agent that it must come from.");

    static final StepDefinition<Goal> SEND = send("The message was sent.", goal -> goal);
    static final StepDefinition<Goal> RECEIVE = StepDefinition.of(
            "receive",
            "A message of that name has come. Expressions then see it as `message`.",
            Shorthand.VALUE,
            List.of(MESSAGE, FROM),
            fields -> {
                fields.context().parseState().noteAwaited(fields.get(MESSAGE), fields.source(MESSAGE));
                return new Receive(fields.get(MESSAGE), agent(fields, FROM));
            });

    private MessageSteps() {}

    static <T> StepDefinition<T> send(String description, Function<Goal, T> finish) {
        return StepDefinition.of("send", description, Shorthand.VALUE, List.of(MESSAGE, TO, ROLE, WITH), fields -> {
            if (fields.find(TO).isPresent() && fields.find(ROLE).isPresent()) {
                throw new InvalidInputException(fields.source(ROLE), "send takes 'to' or 'role', not both");
            }
            fields.find(ROLE).ifPresent(role -> fields.context().parseState().requireRole(role, fields.source(ROLE)));
            fields.context().parseState().noteSent(fields.get(MESSAGE));
            return finish.apply(new Send(
                    fields.get(MESSAGE),
                    agent(fields, TO),
                    fields.find(ROLE).orElse(null),
                    fields.get(WITH, Map.of())));
        });
    }

    private static @Nullable Operand<String> agent(Fields fields, Key<Operand<String>> key) {
        YamlNode node = fields.node(key);
        if (node != null && fields.context().params().fill(node) instanceof YamlNode.Scalar id) {
            fields.context().parseState().requireAgent(id.text(), node.source());
        }
        return fields.find(key).orElse(null);
    }
}
