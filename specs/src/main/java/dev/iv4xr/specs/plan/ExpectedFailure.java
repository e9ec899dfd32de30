package dev.iv4xr.specs.plan;

import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.specs.diagnostic.Secrets;
import dev.iv4xr.specs.language.Fields;
import dev.iv4xr.specs.language.JsonSchemas;
import dev.iv4xr.specs.language.Key;
import dev.iv4xr.specs.language.ValueType;
import dev.iv4xr.specs.language.ValueTypes;
import dev.iv4xr.specs.yaml.YamlNode;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * The failure that a test is known to have.
 *
 * @param kinds empty for any that its goal or its properties can find
 * @param places the names of steps, properties and oracles; empty for anywhere but the setup
 * @param mayBeUnseen whether it may be about an entity that the agent never saw
 */
public record ExpectedFailure(String reason, List<Failure.Kind> kinds, List<String> places, boolean mayBeUnseen) {
    /** These kinds say nothing about the game, so they cannot be expected. */
    private static final List<Failure.Kind> NEVER =
            List.of(Failure.Kind.VACUOUS, Failure.Kind.TIMEOUT, Failure.Kind.ENVIRONMENT);

    private static final ValueType<Failure.Kind> KIND_NAME = ValueTypes.oneOf(Stream.of(Failure.Kind.values())
                    .filter(kind -> !NEVER.contains(kind))
                    .map(Failure.Kind::label)
                    .toArray(String[]::new))
            .map(label -> Failure.Kind.valueOf(label.toUpperCase(Locale.ROOT)));

    static ValueType<ExpectedFailure> type(ValueType<String> reasons) {
        Key<String> reason = Key.optional("reason", reasons, "Why it is known to fail.");
        Key<List<Failure.Kind>> kind =
                Key.optional("kind", ValueTypes.listOf(KIND_NAME), "The kinds of failure to excuse.");
        Key<List<String>> at = Key.optional(
                "at",
                ValueTypes.listOf(ValueTypes.TEXT),
                "The steps, properties or oracles whose failure to excuse, by name.");
        Key<Boolean> unseen = Key.optional(
                "may-be-unseen", ValueTypes.BOOLEAN, "Excuse a failure about an entity that was never seen.");
        List<Key<?>> keys = List.of(reason, kind, at, unseen);
        ValueType<Fields> longForm = ValueTypes.fields("expect-failure", keys)
                .where(given -> keys.stream().anyMatch(given::has), "a reason, or 'reason', 'kind' and 'at'");
        return ValueType.of(JsonSchemas.either(reasons.schema(), longForm.schema()), (node, context) -> {
            if (!(node instanceof YamlNode.Mapping)) {
                return new ExpectedFailure(reasons.read(node, context), List.of(), List.of(), false);
            }
            Fields given = longForm.read(node, context);
            return new ExpectedFailure(
                    given.get(reason, "a known failure"),
                    given.get(kind, List.of()),
                    given.get(at, List.of()),
                    given.get(unseen, false));
        });
    }

    /** Failures are masked before they are compared. */
    ExpectedFailure masked(Secrets secrets) {
        return new ExpectedFailure(secrets.mask(reason), kinds, secrets.mask(places), mayBeUnseen);
    }
}
