package dev.iv4xr.runner.plugins;

import dev.iv4xr.engine.connector.Connector;
import dev.iv4xr.specs.diagnostic.InvalidInputException;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.TreeMap;
import java.util.jar.JarFile;
import java.util.stream.Stream;

/** Finds the connectors: on the class path, and in folders of plugins. */
public final class ConnectorLoader {
    private ConnectorLoader() {}

    /**
     * In the order of their names.
     *
     * @throws InvalidInputException if a folder or a plugin cannot be used
     */
    public static List<Connector> load(List<Path> pluginFolders) {
        ClassLoader loader = ConnectorLoader.class.getClassLoader();
        Map<String, Connector> found = new TreeMap<>();
        addAll(loader, false, found);
        for (Path folder : pluginFolders.stream().distinct().toList()) {
            // The loader stays open, since its classes load for as long as the run lasts.
            if (!addAll(new URLClassLoader(jars(folder), loader), true, found)) {
                throw new InvalidInputException(
                        null,
                        "no jar in " + folder + " lists a connector in META-INF/services/" + Connector.class.getName());
            }
        }
        return List.copyOf(found.values());
    }

    private static URL[] jars(Path folder) {
        if (!Files.isDirectory(folder)) {
            throw new InvalidInputException(null, "there is no folder of plugins at " + folder);
        }
        List<URL> urls = new ArrayList<>();
        Path current = folder;
        try (Stream<Path> files = Files.list(folder)) {
            for (Path jar : files.filter(file -> file.toString().endsWith(".jar"))
                    .sorted()
                    .toList()) {
                current = jar;
                // A class loader would silently skip a damaged jar.
                new JarFile(jar.toFile()).close();
                urls.add(jar.toUri().toURL());
            }
        } catch (IOException e) {
            throw new InvalidInputException(null, "cannot read the plugin " + current + ": " + e.getMessage());
        }
        return urls.toArray(new URL[0]);
    }

    /** Returns whether it found any. */
    private static boolean addAll(ClassLoader loader, boolean ownOnly, Map<String, Connector> found) {
        int before = found.size();
        try {
            for (ServiceLoader.Provider<Connector> provider :
                    ServiceLoader.load(Connector.class, loader).stream().toList()) {
                if (!ownOnly || loader.equals(provider.type().getClassLoader())) {
                    add(provider.get(), found);
                }
            }
        } catch (ServiceConfigurationError | LinkageError e) {
            throw new InvalidInputException(
                    null, "a connector cannot be loaded: " + e + (e.getCause() == null ? "" : ": " + e.getCause()));
        }
        return found.size() > before;
    }

    private static void add(Connector connector, Map<String, Connector> found) {
        Connector first = found.putIfAbsent(connector.name(), connector);
        if (first != null) {
            throw new InvalidInputException(
                    null,
                    "two connectors are named '" + connector.name() + "': "
                            + first.getClass().getName() + " and "
                            + connector.getClass().getName());
        }
    }
}
