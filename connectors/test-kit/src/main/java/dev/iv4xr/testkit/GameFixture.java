package dev.iv4xr.testkit;

import dev.iv4xr.engine.connector.Address;
import dev.iv4xr.engine.connector.Arguments;
import dev.iv4xr.engine.connector.Connector;
import dev.iv4xr.engine.connector.Launch;
import dev.iv4xr.engine.connector.Offer;
import dev.iv4xr.engine.connector.Parameter;
import dev.iv4xr.engine.connector.Site;
import dev.iv4xr.engine.world.Names;
import dev.iv4xr.engine.world.WholeNumbers;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a spec says under {@code sut}: a connector, its options, and where its game is. It collects the game's log. */
public final class GameFixture implements Site.Listener {
    private static final Duration READY_TIMEOUT = Duration.ofMinutes(1);
    private static final Duration GRACE = Duration.ofSeconds(5);

    private final Connector connector;
    private final Map<String, Object> options = new LinkedHashMap<>();
    private final List<String> log = new CopyOnWriteArrayList<>();
    private final List<byte[]> screenshots = new CopyOnWriteArrayList<>();
    private Address address = Address.FREE;
    private @Nullable Launch launch;
    private Duration timeout = Duration.ofSeconds(30);
    private boolean fresh = true;
    private volatile boolean cancelled;

    public GameFixture(Connector connector) {
        this.connector = connector;
    }

    /** Launches a game for the {@code socket} connector, which {@code iv4xr-socket} must put on the class path. */
    public static GameFixture bridge(Path folder, String... command) {
        for (Connector connector : ServiceLoader.load(Connector.class)) {
            if (connector.name().equals("socket")) {
                return new GameFixture(connector).launch(folder, command);
            }
        }
        throw new IllegalStateException("add dev.iv4xr:iv4xr-socket to the dependencies of the tests");
    }

    /** @param value of the class that the option's {@link Parameter.Type} names; any number will do for a Double */
    public GameFixture option(String name, Object value) {
        options.put(name, value);
        return this;
    }

    /** The game gets its port in {@code IV4XR_PORT}, and wherever the command holds {@link Launch#PORT}. */
    public GameFixture launch(Path folder, String... command) {
        return launch(new Launch(List.of(command), Map.of(), folder, READY_TIMEOUT, GRACE));
    }

    public GameFixture launch(Launch value) {
        launch = value;
        return this;
    }

    public GameFixture address(Address value) {
        address = value;
        return this;
    }

    /** Sets the time that the game may take over one reply. The default is 30 seconds. */
    public GameFixture timeout(Duration value) {
        timeout = value;
        return this;
    }

    public GameFixture fresh(boolean value) {
        fresh = value;
        return this;
    }

    /** Starts the game, and opens a world with the seed 1. */
    public GameDriver start() {
        return new GameDriver(this, connector.start(site()));
    }

    public Connector connector() {
        return connector;
    }

    public Site site() {
        return new Site(address, launch, timeout, fresh, this, startArguments());
    }

    /** Returns the options with the connector's defaults filled in, as {@link Connector#preview} takes them. */
    public Arguments arguments() {
        return connector.negotiates() ? startArguments() : argumentsFor(connector.offer());
    }

    private Arguments startArguments() {
        Map<String, Object> given = new LinkedHashMap<>(options);
        given.keySet()
                .retainAll(
                        connector.startOptions().stream().map(Parameter::name).toList());
        return withDefaults(connector.startOptions(), given);
    }

    Arguments argumentsFor(Offer offer) {
        return withDefaults(
                Stream.concat(offer.options().stream(), connector.startOptions().stream())
                        .toList(),
                options);
    }

    Map<String, Object> options() {
        return options;
    }

    static Arguments withDefaults(List<Parameter> declared, Map<String, Object> given) {
        List<String> names = declared.stream().map(Parameter::name).toList();
        for (String name : given.keySet()) {
            if (!names.contains(name)) {
                throw new IllegalArgumentException("'" + name + "' is not declared; " + Names.suggest(name, names));
            }
        }
        Map<String, Object> values = new LinkedHashMap<>();
        for (Parameter parameter : declared) {
            Object value = given.containsKey(parameter.name()) ? given.get(parameter.name()) : parameter.fallback();
            if (value == null) {
                throw new IllegalArgumentException("'" + parameter.name() + "' has no default, so it must be given");
            }
            values.put(parameter.name(), value);
        }
        return new Arguments(WholeNumbers.canonical(values));
    }

    /** The lines that the game has logged or printed so far. */
    public List<String> log() {
        return List.copyOf(log);
    }

    @Override
    public void log(String line) {
        log.add(line);
    }

    /** The pictures that actions have taken so far. */
    public List<byte[]> screenshots() {
        return List.copyOf(screenshots);
    }

    @Override
    public void screenshot(byte[] png) {
        screenshots.add(png);
    }

    /** Tells the connector that the test has run past its timeout. */
    public void cancel() {
        cancelled = true;
    }

    @Override
    public boolean isCancelled() {
        return cancelled;
    }
}
