package dev.iv4xr.testkit;

import dev.iv4xr.engine.connector.Address;
import dev.iv4xr.engine.connector.Arguments;
import dev.iv4xr.engine.connector.Examiner;
import dev.iv4xr.engine.connector.Examiner.Finding;
import dev.iv4xr.engine.connector.GameException;
import dev.iv4xr.engine.connector.Launch;
import dev.iv4xr.engine.connector.Site;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Runs the checks of {@code iv4xr conform} on a fixture's game. */
public final class BridgeConformance {
    private BridgeConformance() {}

    /** Returns one finding for each check. The fixture's connector must be an {@link Examiner}. */
    public static List<Finding> check(GameFixture fixture) throws IOException {
        Site site = fixture.site();
        Launch launch = site.launch();
        if (launch == null) {
            return examine(fixture, site.address());
        }
        // The connector would launch a new game for each connection, and some checks need a second one to the same.
        Address address = site.address().isFixed()
                ? site.address()
                : new Address(site.address().host(), freePort());
        Path output = Files.createTempFile("iv4xr-bridge", ".log");
        try {
            Process game = start(launch.on(address.port()), address.port(), output);
            try {
                return examineOnceReady(fixture, address, game, launch.readyTimeout());
            } finally {
                end(game, launch.grace());
            }
        } catch (GameException fault) {
            String printed = new String(Files.readAllBytes(output), StandardCharsets.UTF_8);
            throw new GameException(fault.fault(), fault.getMessage() + "\nThe game printed:\n" + printed, fault);
        } finally {
            Files.delete(output);
        }
    }

    private static int freePort() throws IOException {
        try (ServerSocket probe = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return probe.getLocalPort();
        }
    }

    private static Process start(Launch launch, int port, Path output) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(launch.command())
                .directory(launch.folder().toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile());
        builder.environment().put("IV4XR_PORT", Integer.toString(port));
        builder.environment().putAll(launch.environment());
        return builder.start();
    }

    private static List<Finding> examineOnceReady(GameFixture fixture, Address address, Process game, Duration limit) {
        long start = System.nanoTime();
        while (true) {
            try {
                return examine(fixture, address);
            } catch (GameException notListening) {
                if (!game.isAlive() || System.nanoTime() - start > limit.toNanos()) {
                    throw notListening;
                }
            }
        }
    }

    private static List<Finding> examine(GameFixture fixture, Address address) {
        Map<String, String> options = new LinkedHashMap<>();
        fixture.options().forEach((name, value) -> options.put(name, asTyped(value)));
        List<Finding> findings = new ArrayList<>();
        Site site = new Site(address, null, fixture.site().timeout(), true, fixture);
        ((Examiner) fixture.connector()).examine(site, options, findings::add);
        return findings;
    }

    /** Writes a value as {@code iv4xr conform --with} takes it. */
    private static String asTyped(Object value) {
        return value instanceof Duration time
                ? Double.toString(time.toNanos() / 1e9)
                : Arguments.plain(value).toString();
    }

    private static void end(Process game, Duration grace) {
        List<ProcessHandle> tree =
                Stream.concat(Stream.of(game.toHandle()), game.descendants()).toList();
        tree.forEach(ProcessHandle::destroy);
        game.onExit()
                .completeOnTimeout(game, grace.toMillis(), TimeUnit.MILLISECONDS)
                .join();
        tree.forEach(ProcessHandle::destroyForcibly);
    }
}
