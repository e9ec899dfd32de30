package dev.iv4xr.cli.docs;

import static dev.iv4xr.cli.docs.Table.code;

import dev.iv4xr.engine.connector.ActionType;
import dev.iv4xr.engine.connector.Connector;
import dev.iv4xr.engine.connector.Parameter;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.ServiceLoader;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Tables of the connectors on the class path, and of their options and actions. */
final class ConnectorTables {
    private static final List<Connector> CONNECTORS = ServiceLoader.load(Connector.class).stream()
            .map(ServiceLoader.Provider::get)
            .sorted(Comparator.comparing(Connector::name))
            .toList();

    private ConnectorTables() {}

    static String connectors() {
        Table table = new Table("Connector", "Plays", "Default address");
        for (Connector connector : CONNECTORS) {
            table.add(
                    code(connector.name()),
                    connector.description(),
                    code(connector.usualAddress().map(Object::toString).orElse("")));
        }
        return table.markdown();
    }

    static String options(String connector) {
        Table table = new Table("Option", "Type", "Default", "Meaning");
        for (Parameter option : Stream.concat(
                        named(connector).startOptions().stream(), named(connector).offer().options().stream())
                .toList()) {
            table.add(code(option.name()), option.type().label(), defaultOf(option), option.description());
        }
        return table.markdown();
    }

    static String actions(String connector) {
        Table table = new Table("Action", "`with`", "Meaning");
        for (ActionType action : named(connector).offer().actions()) {
            table.add(
                    code(action.name()),
                    action.parameters().stream().map(ConnectorTables::argument).collect(Collectors.joining(", ")),
                    action.description());
        }
        return table.markdown();
    }

    /** The name of every option and action. */
    static List<String> declaredNames() {
        return CONNECTORS.stream()
                .<String>mapMulti((connector, names) -> {
                    connector.startOptions().forEach(option -> names.accept(option.name()));
                    connector.offer().options().forEach(option -> names.accept(option.name()));
                    connector.offer().actions().forEach(action -> names.accept(action.name()));
                })
                .toList();
    }

    private static Connector named(String name) {
        return CONNECTORS.stream()
                .filter(connector -> connector.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new AssertionError("there is no connector " + name));
    }

    private static String argument(Parameter parameter) {
        return code(parameter.name()) + (parameter.fallback() == null ? "" : " (" + defaultOf(parameter) + ")");
    }

    private static String defaultOf(Parameter parameter) {
        Object value = parameter.fallback();
        if (value instanceof Duration time) {
            return time.toMillisPart() == 0 ? time.toSeconds() + "s" : time.toMillis() + "ms";
        }
        if (value instanceof Double number) {
            return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
        }
        return value == null ? "required" : value.toString();
    }
}
