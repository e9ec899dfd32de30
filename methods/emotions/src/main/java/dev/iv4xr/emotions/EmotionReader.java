package dev.iv4xr.emotions;

import dev.iv4xr.emotions.appraisal.Emotion;
import dev.iv4xr.emotions.appraisal.EmotionEvent;
import dev.iv4xr.emotions.appraisal.EventImpact;
import dev.iv4xr.emotions.appraisal.PlayerModel;
import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.connector.Connector;
import dev.iv4xr.engine.connector.Source;
import dev.iv4xr.engine.world.Names;
import dev.iv4xr.specs.diagnostic.InvalidInputException;
import dev.iv4xr.specs.expression.ExpressionCompiler;
import dev.iv4xr.specs.language.Fields;
import dev.iv4xr.specs.language.Key;
import dev.iv4xr.specs.language.Params;
import dev.iv4xr.specs.language.ParseContext;
import dev.iv4xr.specs.language.ValueTypes;
import dev.iv4xr.specs.yaml.YamlFile;
import dev.iv4xr.specs.yaml.YamlNode;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Reads the {@code emotions} key into a player model. Its layers are a profile, the includes, the file and the test.
 */
final class EmotionReader {
    private static final Key<YamlNode.Mapping> PARAMS =
            Key.optional("params", ValueTypes.MAPPING, "What 'with' may replace.");

    private final List<Fields> layers = new ArrayList<>();
    private final ParseContext context;

    private EmotionReader(ParseContext context) {
        this.context = context;
    }

    /**
     * Adds the player model to the test, so that expressions that are read later can be checked against it.
     *
     * @param written each value of {@code emotions}, lowest precedence first
     * @param connectors those whose profiles may be named
     * @throws InvalidInputException if not even the player's goals can be read
     */
    static void install(List<YamlNode> written, Collection<Connector> connectors, ParseContext context) {

        EmotionReader reader = new EmotionReader(context);
        List<Fields> given = context.diagnostics().readAll(written, reader::layer);
        reader.profile(given, connectors).ifPresent(reader.layers::add);
        reader.layers.addAll(given);
        PlayerModel withoutEvents = reader.playerModel(List.of());
        if (withoutEvents.goals().isEmpty()) {
            throw new InvalidInputException(
                    written.get(0).source(), "emotions needs 'goals': what the player wants; or a 'profile'");
        }
        context.parseState().extend(withoutEvents);
        context.diagnostics()
                .attempt(() -> reader.events(written.get(0).source()))
                .ifPresent(events -> context.parseState().extend(reader.playerModel(events)));
    }

    private Fields layer(YamlNode node) {
        String key = EmotionKeys.PROFILE.name();
        YamlNode.Mapping mapping = node instanceof YamlNode.Scalar name && !name.isEmpty()
                ? new YamlNode.Mapping(
                        Map.of(key, new YamlNode.Entry(new YamlNode.Scalar(key, true, node.source()), node)),
                        node.source())
                : ValueTypes.MAPPING.read(node, context);
        return Fields.read("emotions", mapping, EmotionKeys.OF_EMOTIONS, context);
    }

    private Optional<Fields> profile(List<Fields> given, Collection<Connector> connectors) {
        Map<String, YamlNode.Entry> with = new LinkedHashMap<>();
        given.forEach(layer -> layer.find(EmotionKeys.WITH).ifPresent(values -> with.putAll(values.entries())));
        Fields naming = given.stream()
                .filter(layer -> layer.has(EmotionKeys.PROFILE))
                .reduce((earlier, later) -> later)
                .orElse(null);
        if (naming == null) {
            with.values().stream().findFirst().ifPresent(entry -> {
                throw new InvalidInputException(
                        entry.key().source(), "'with' is for the params of a 'profile', and none is named");
            });
            return Optional.empty();
        }
        Map<String, String> profiles = new TreeMap<>();
        connectors.forEach(connector -> profiles.putAll(connector.profiles()));
        String name = naming.get(EmotionKeys.PROFILE);
        String text = profiles.get(name);
        if (text == null) {
            throw new InvalidInputException(
                    naming.source(EmotionKeys.PROFILE),
                    "there is no profile '" + name + "'; " + Names.suggest(name, profiles.keySet()));
        }
        YamlNode.Mapping top = ValueTypes.MAPPING.read(
                YamlFile.parse(Path.of(name + ".profile"), text, context.diagnostics()), context);
        List<Key<?>> keys =
                Stream.concat(Stream.of(PARAMS), EmotionKeys.OF_PLAYER.stream()).toList();
        YamlNode defaults = top.get(PARAMS.name());
        Params params = params(
                defaults == null
                        ? Map.of()
                        : ValueTypes.MAPPING.read(defaults, context).entries(),
                with);
        return Optional.of(Fields.read("a profile", top, keys, context.with(params)));
    }

    /** A profile sees its own params, and none of the spec's. */
    private Params params(Map<String, YamlNode.Entry> defaults, Map<String, YamlNode.Entry> with) {
        Params params = new Params(Map.of());
        defaults.forEach((name, entry) -> params.put(name, entry.value()));
        context.diagnostics().readAll(with.values(), entry -> {
            String name = entry.key().text();
            YamlNode.Entry usual = defaults.get(name);
            if (usual == null) {
                throw new InvalidInputException(
                        entry.key().source(),
                        "the profile has no param '" + name + "'; " + Names.suggest(name, defaults.keySet()));
            }
            Object kind = Params.typed(usual.value());
            if (kind instanceof String) {
                params.put(
                        name,
                        new YamlNode.Scalar(
                                ValueTypes.ID.read(entry.value(), context),
                                false,
                                entry.value().source()));
            } else if (kind instanceof Number) {
                String number = BigDecimal.valueOf(ValueTypes.NUMBER.read(entry.value(), context))
                        .toPlainString();
                params.put(name, new YamlNode.Scalar(number, true, entry.value().source()));
            } else {
                params.put(name, context.params().fillAll(entry.value()));
            }
            return name;
        });
        return params;
    }

    private PlayerModel playerModel(List<EmotionEvent> events) {
        Map<String, PlayerModel.PlayerGoal> goals = new LinkedHashMap<>();
        Map<Emotion, Double> thresholds = new EnumMap<>(Emotion.class);
        Map<Emotion, Double> decay = new EnumMap<>(Emotion.class);
        long memory = PlayerModel.DEFAULT_MEMORY;
        for (Fields layer : layers) {
            layer.get(EmotionKeys.GOALS, Map.of()).forEach((name, goal) -> {
                PlayerModel.PlayerGoal under =
                        goals.getOrDefault(name, new PlayerModel.PlayerGoal(1, 50, Set.of(Emotion.HOPE)));
                goals.put(
                        name,
                        new PlayerModel.PlayerGoal(
                                goal.get(EmotionKeys.SIGNIFICANCE, under.significance()),
                                goal.get(EmotionKeys.LIKELIHOOD, under.likelihood()),
                                goal.get(EmotionKeys.INITIAL, under.initial())));
            });
            thresholds.putAll(layer.get(EmotionKeys.THRESHOLD, Map.of()));
            decay.putAll(layer.get(EmotionKeys.DECAY, Map.of()));
            memory = layer.get(EmotionKeys.MEMORY, memory);
        }
        return new PlayerModel(goals, events, thresholds, decay, memory);
    }

    private List<EmotionEvent> events(Source place) {
        Map<String, EmotionEvent> events = new LinkedHashMap<>();
        for (Fields layer : layers) {
            context.diagnostics()
                    .readAll(layer.get(EmotionKeys.EVENTS, Map.of()).entrySet(), entry -> {
                        String name = entry.getKey();
                        if (!(entry.getValue() instanceof YamlNode.Scalar word
                                && word.text().equals(EmotionKeys.OFF))) {
                            events.put(name, event(name, entry.getValue(), layer.context()));
                        } else if (events.remove(name) == null) {
                            throw new InvalidInputException(
                                    word.source(),
                                    "there is no event '" + name + "' to switch off; "
                                            + Names.suggest(name, events.keySet()));
                        }
                        return name;
                    });
        }
        if (events.isEmpty()) {
            throw new InvalidInputException(place, "emotions needs 'events': with none, nothing could stir the player");
        }
        return List.copyOf(events.values());
    }

    private static EmotionEvent event(String name, YamlNode node, ParseContext context) {
        YamlNode.Mapping mapping = ValueTypes.MAPPING.read(node, context);
        boolean onEntity = Stream.of(EmotionKeys.WHEN, EmotionKeys.BECOMES)
                .anyMatch(key -> mapping.get(key.name()) instanceof YamlNode.Scalar condition
                        && ExpressionCompiler.mentionsIt(condition.text()));
        Fields event =
                Fields.read("an event", mapping, EmotionKeys.OF_EVENT, onEntity ? context.binding("it") : context);
        boolean edgeTriggered = event.has(EmotionKeys.BECOMES);
        if (edgeTriggered == event.has(EmotionKeys.WHEN)) {
            throw new InvalidInputException(node.source(), "an event needs exactly one of 'when' and 'becomes'");
        }
        Map<String, EmotionEvent.Effect> effects = new LinkedHashMap<>();
        event.get(EmotionKeys.AFFECTS).forEach((goal, effect) -> effects.put(goal, effect(effect)));
        return new EmotionEvent(
                name,
                event.get(edgeTriggered ? EmotionKeys.BECOMES : EmotionKeys.WHEN),
                edgeTriggered,
                onEntity,
                effects);
    }

    private static EmotionEvent.Effect effect(Fields effect) {
        if (Stream.of(EmotionKeys.BY, EmotionKeys.TO, EmotionKeys.OUTCOME)
                        .filter(effect::has)
                        .count()
                > 1) {
            throw new InvalidInputException(effect.source(), "an effect takes only one of 'by', 'to' and 'outcome'");
        }
        if (effect.has(EmotionKeys.UP_TO) && !effect.has(EmotionKeys.BY)) {
            throw new InvalidInputException(
                    effect.source(EmotionKeys.UP_TO), "'up-to' limits 'by', which is not given");
        }
        if (effect.mapping().entries().isEmpty()) {
            throw new InvalidInputException(effect.source(), "an effect needs 'by', 'to', 'outcome' or 'desirability'");
        }
        EventImpact.GoalOutcome outcome = EventImpact.GoalOutcome.valueOf(
                effect.get(EmotionKeys.OUTCOME, "open").toUpperCase(Locale.ROOT));
        double cap = effect.get(EmotionKeys.UP_TO, 100.0);
        return (likelihood, scope) -> {
            Function<Key<Expression>, Optional<Double>> number =
                    key -> effect.find(key).map(given -> given.number(scope));
            double moved = Math.min(likelihood + number.apply(EmotionKeys.BY).orElse(0.0), Math.max(likelihood, cap));
            return new EventImpact(
                    number.apply(EmotionKeys.TO).orElse(moved),
                    number.apply(EmotionKeys.DESIRABILITY).orElse(0.0),
                    outcome);
        };
    }
}
