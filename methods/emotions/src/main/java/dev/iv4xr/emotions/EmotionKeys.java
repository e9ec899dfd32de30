package dev.iv4xr.emotions;

import dev.iv4xr.emotions.appraisal.Emotion;
import dev.iv4xr.emotions.appraisal.PlayerModel;
import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.connector.Connector;
import dev.iv4xr.engine.world.Names;
import dev.iv4xr.specs.diagnostic.InvalidInputException;
import dev.iv4xr.specs.language.Fields;
import dev.iv4xr.specs.language.JsonSchemas;
import dev.iv4xr.specs.language.Key;
import dev.iv4xr.specs.language.ParseContext;
import dev.iv4xr.specs.language.ValueType;
import dev.iv4xr.specs.language.ValueTypes;
import dev.iv4xr.specs.plan.LayeredKey;
import dev.iv4xr.specs.yaml.YamlNode;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Declares {@code emotions} and its keys. Events stay as YAML nodes until the goals of all layers are known. */
public final class EmotionKeys implements LayeredKey {
    private static final ValueType<Double> NOT_NEGATIVE =
            ValueTypes.NUMBER.where(number -> number >= 0, "a number, 0 or more");
    private static final ValueType<Double> PERCENT =
            ValueTypes.NUMBER.where(number -> number >= 0 && number <= 100, "a likelihood from 0 to 100");

    static final Key<Double> SIGNIFICANCE =
            Key.optional("significance", ValueTypes.POSITIVE, "How much the goal matters. The default is 1.");
    static final Key<Double> LIKELIHOOD =
            Key.optional("likelihood", PERCENT, "How likely it seems at the start, from 0 to 100. The default is 50.");
    static final Key<Set<Emotion>> INITIAL = Key.optional(
            "initial",
            ValueTypes.listOf(ValueTypes.oneOf("hope", "fear", "none"))
                    .map(names -> Stream.of(Emotion.values())
                            .filter(emotion -> names.contains(emotion.label()))
                            .collect(Collectors.toSet())),
            "What the player feels toward it at the start; it may be a list. The default is hope.");
    private static final List<Key<?>> OF_GOAL = List.of(SIGNIFICANCE, LIKELIHOOD, INITIAL);

    static final Key<Expression> BY = Key.optional("by", ValueTypes.NUMBER_EXPRESSION, "How far the likelihood moves.");
    static final Key<Double> UP_TO =
            Key.optional("up-to", PERCENT, "The likelihood past which 'by' does not raise it.");
    static final Key<Expression> TO = Key.optional("to", ValueTypes.NUMBER_EXPRESSION, "The new likelihood.");
    static final Key<Expression> DESIRABILITY = Key.optional(
            "desirability",
            ValueTypes.NUMBER_EXPRESSION,
            "How welcome the event is; below 0 if it is not. The default is 0.");
    static final Key<String> OUTCOME = Key.optional(
            "outcome", ValueTypes.oneOf("achieved", "failed"), "Sets the likelihood to 100 or 0 for good.");
    static final List<Key<?>> OF_EFFECT = List.of(BY, UP_TO, TO, DESIRABILITY, OUTCOME);

    static final Key<Expression> WHEN =
            Key.optional("when", ValueTypes.CONDITION, "It happens in each cycle in which this holds.");
    static final Key<Expression> BECOMES =
            Key.optional("becomes", ValueTypes.CONDITION, "It happens each time that this turns true.");
    static final Key<Map<String, Fields>> AFFECTS = Key.required(
            "affects",
            ValueTypes.mapOf(
                            ValueType.of(JsonSchemas.TEXT, EmotionKeys::goal),
                            ValueTypes.fields("an effect", OF_EFFECT))
                    .where(effects -> !effects.isEmpty(), "at least one goal"),
            "What it means for each goal.");
    static final List<Key<?>> OF_EVENT = List.of(WHEN, BECOMES, AFFECTS);
    static final String OFF = "off";

    static final Key<String> PROFILE =
            Key.optional("profile", ValueTypes.ID, "A ready player that comes with a connector.");
    static final Key<YamlNode.Mapping> WITH =
            Key.optional("with", ValueTypes.MAPPING, "Values for the profile's params.");
    static final Key<Map<String, Fields>> GOALS = Key.optional(
            "goals",
            ValueTypes.mapOf(
                    ValueTypes.ID,
                    ValueType.of(
                            JsonSchemas.either(JsonSchemas.object(OF_GOAL), JsonSchemas.of("type", "null")),
                            ValueTypes.fields("a player's goal", OF_GOAL))),
            "What the player wants, by name.");
    static final Key<Map<String, YamlNode>> EVENTS = Key.optional(
            "events",
            ValueTypes.mapOf(
                    ValueTypes.ID,
                    ValueTypes.deferred(
                            JsonSchemas.either(JsonSchemas.object(OF_EVENT), JsonSchemas.of("const", OFF)))),
            "What affects those goals, by name. Events of one cycle are appraised in this order.");
    static final Key<Map<Emotion, Double>> THRESHOLD = perEmotion(
            "threshold", "Subtracted from each intensity: one number, or one for each emotion. The default is 0.");
    static final Key<Map<Emotion, Double>> DECAY =
            perEmotion("decay", "How fast emotions fade: one number, or one for each emotion. The default is 2.");
    static final Key<Long> MEMORY = Key.optional(
            "memory",
            ValueTypes.COUNT,
            "The cycles for which hope is remembered after it has faded. The default is 1000.");
    static final List<Key<?>> OF_PLAYER = List.of(GOALS, EVENTS, THRESHOLD, DECAY, MEMORY);
    static final List<Key<?>> OF_EMOTIONS =
            Stream.concat(Stream.of(PROFILE, WITH), OF_PLAYER.stream()).toList();

    static final Key<YamlNode> EMOTIONS = Key.optional(
            "emotions",
            ValueTypes.deferred(JsonSchemas.either(JsonSchemas.of("type", "string"), JsonSchemas.object(OF_EMOTIONS))),
            "A player's goals and how events bear on them, or the name of a ready profile.");

    @Override
    public Key<YamlNode> key() {
        return EMOTIONS;
    }

    @Override
    public void read(List<YamlNode> layers, Collection<Connector> connectors, ParseContext context) {
        EmotionReader.install(layers, connectors, context);
    }

    private static String goal(YamlNode node, ParseContext context) {
        String name = ValueTypes.ID.read(node, context);
        Set<String> goals = PlayerModel.goalsIn(context.parseState().extensions());
        if (!goals.contains(name)) {
            throw new InvalidInputException(
                    node.source(), "the player has no goal '" + name + "'; " + Names.suggest(name, goals));
        }
        return name;
    }

    /** A key that takes one number for all emotions, or a mapping with numbers for some. */
    private static Key<Map<Emotion, Double>> perEmotion(String name, String description) {
        Map<Emotion, Key<Double>> keys = new EnumMap<>(Emotion.class);
        for (Emotion emotion : Emotion.values()) {
            keys.put(emotion, Key.optional(emotion.label(), NOT_NEGATIVE, "For " + emotion.label() + "."));
        }
        ValueType<Fields> some = ValueTypes.fields(name, List.copyOf(keys.values()));
        ValueType<Map<Emotion, Double>> type = (node, context) -> {
            Map<Emotion, Double> numbers = new EnumMap<>(Emotion.class);
            if (node instanceof YamlNode.Mapping) {
                Fields given = some.read(node, context);
                keys.forEach((emotion, key) -> given.find(key).ifPresent(number -> numbers.put(emotion, number)));
            } else {
                double number = NOT_NEGATIVE.read(node, context);
                keys.keySet().forEach(emotion -> numbers.put(emotion, number));
            }
            return numbers;
        };
        return Key.optional(
                name, ValueType.of(JsonSchemas.either(NOT_NEGATIVE.schema(), some.schema()), type), description);
    }
}
