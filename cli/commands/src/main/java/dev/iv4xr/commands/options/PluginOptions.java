package dev.iv4xr.commands.options;

import dev.iv4xr.engine.connector.Connector;
import dev.iv4xr.engine.world.Names;
import dev.iv4xr.runner.plugins.ConnectorLoader;
import dev.iv4xr.specs.diagnostic.InvalidInputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import picocli.CommandLine.Option;

/** The flag that adds connectors. */
public final class PluginOptions {
    @Option(
            names = "--plugins",
            paramLabel = "DIR",
            description = "A folder of jars with more connectors. It may be repeated.")
    private List<Path> folders = new ArrayList<>();

    public List<Path> folders() {
        return folders;
    }

    public List<Connector> connectors() {
        return ConnectorLoader.load(folders);
    }

    /**
     * Finds a connector by name, among those that implement an optional interface.
     *
     * @throws InvalidInputException if there is none
     */
    public <T> T connector(String name, Class<T> ability, String purpose) {
        Map<String, T> able = new TreeMap<>();
        connectors().stream()
                .filter(ability::isInstance)
                .forEach(connector -> able.put(connector.name(), ability.cast(connector)));
        T found = able.get(name);
        if (found == null) {
            throw new InvalidInputException(
                    null, "there is no '" + name + "' to " + purpose + "; " + Names.suggest(name, able.keySet()));
        }
        return found;
    }
}
