package dev.iv4xr.specs.language;

import dev.iv4xr.engine.agent.Operand;
import dev.iv4xr.engine.connector.ActionType;
import dev.iv4xr.engine.connector.Arguments;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.Parameter;
import dev.iv4xr.engine.world.Names;
import dev.iv4xr.specs.diagnostic.InvalidInputException;
import dev.iv4xr.specs.yaml.YamlNode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Reads the values that a connector declares: its options, and the arguments of its actions. */
public final class ConnectorParameters {

    private ConnectorParameters() {}

    static ValueType<Object> literal(Parameter.Type type) {
        ValueType<?> reader =
                switch (type) {
                    case TEXT -> ValueTypes.GAME_TEXT;
                    case NUMBER -> ValueTypes.GAME_NUMBER;
                    case POSITIVE_NUMBER -> ValueTypes.POSITIVE;
                    case BOOLEAN -> ValueTypes.BOOLEAN;
                    case DURATION -> ValueTypes.DURATION;
                    case PATH -> ValueTypes.PATH;
                    case POSITION -> ValueTypes.POSITION;
                };
        return reader.map(Object.class::cast);
    }

    public static List<Key<Object>> keys(List<Parameter> parameters) {
        return keys(parameters, ConnectorParameters::literal);
    }

    private static <T> List<Key<T>> keys(List<Parameter> parameters, Function<Parameter.Type, ValueType<T>> types) {
        return parameters.stream()
                .map(each -> new Key<>(
                        each.name(), types.apply(each.type()), each.fallback() == null, each.description(), null))
                .toList();
    }

    /** While the game is unknown, this checks only what would be wrong for any game. */
    public static Arguments options(YamlNode.Mapping given, ParseContext context) {
        ParseContext.Target game = context.game();
        if (game == null) {
            context.diagnostics()
                    .readAll(given.entries().values(), entry -> context.params().fill(entry.value()));
            return Arguments.NONE;
        }
        return new Arguments(read(
                game.offer().options(),
                ConnectorParameters::literal,
                Function.identity(),
                game.name(),
                given,
                context));
    }

    static Operand<Command.Custom> action(YamlNode name, YamlNode.Mapping given, ParseContext context) {
        String wanted = ValueTypes.ID.read(name, context);
        ParseContext.Target game = context.game();
        if (game == null) {
            context.diagnostics()
                    .readAll(given.entries().values(), entry -> OperandTypes.ANYTHING.read(entry.value(), context));
            return scope -> {
                throw new IllegalStateException("the action '" + wanted + "' was not read against a game");
            };
        }
        ActionType action = game.offer().actions().stream()
                .filter(each -> each.name().equals(wanted))
                .findFirst()
                .orElseThrow(() -> new InvalidInputException(
                        name.source(),
                        game.name() + " has no action '" + wanted + "'; "
                                + Names.suggest(
                                        wanted,
                                        game.offer().actions().stream()
                                                .map(ActionType::name)
                                                .toList())));
        Map<String, Operand<Object>> operands =
                read(action.parameters(), OperandTypes::of, Operand::of, "the action " + wanted, given, context);
        return scope -> {
            Map<String, Object> values = new LinkedHashMap<>();
            operands.forEach((key, operand) -> values.put(key, operand.resolve(scope)));
            return new Command.Custom(action, new Arguments(values));
        };
    }

    private static <T> Map<String, T> read(
            List<Parameter> parameters,
            Function<Parameter.Type, ValueType<T>> types,
            Function<Object, T> fallbacks,
            String owner,
            YamlNode.Mapping given,
            ParseContext context) {
        List<Key<T>> keys = keys(parameters, types);
        Fields fields = Fields.read(owner, given, keys, context);
        Map<String, T> values = new LinkedHashMap<>();
        for (int i = 0; i < keys.size(); i++) {
            Object fallback = parameters.get(i).fallback();
            values.put(
                    keys.get(i).name(),
                    fallback == null ? fields.get(keys.get(i)) : fields.get(keys.get(i), fallbacks.apply(fallback)));
        }
        return values;
    }
}
