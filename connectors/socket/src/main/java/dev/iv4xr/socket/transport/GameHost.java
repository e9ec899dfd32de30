package dev.iv4xr.socket.transport;

import dev.iv4xr.engine.connector.Address;
import dev.iv4xr.engine.connector.GameException;
import dev.iv4xr.engine.connector.Launch;
import dev.iv4xr.engine.connector.Site;
import dev.iv4xr.engine.world.Numbers;
import dev.iv4xr.socket.process.GameFaults;
import dev.iv4xr.socket.process.GameProcess;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Launches the game if the site says so, connects to it, and watches for its exit. */
final class GameHost implements AutoCloseable {
    /** The interval at which every wait checks the game's process and the test's timeout. */
    static final long POLL_MILLIS = 20;

    /** Time for a dying game's last output and exit code, and for our own handler of a Ctrl-C that hit both. */
    private static final long SETTLE_MILLIS = 200;

    final Address address;
    private final Transport transport;
    private final Site site;
    private final @Nullable GameProcess process;
    private final long started = System.nanoTime();
    private long lastPoll = started;

    GameHost(Transport transport, Site site) {
        this.transport = transport;
        this.site = site;
        Launch launch = site.launch();
        process = launch == null ? null : GameProcess.start(launch, site.address(), site.listener()::log);
        address = process == null ? site.address() : process.address();
    }

    /** Retries until the game listens. */
    Transport.Connection connect() {
        Launch launch = site.launch();
        Duration limit = launch == null ? site.timeout() : launch.readyTimeout();
        String reason = "no response";
        Transport.Connection attempt = null;
        try {
            do {
                try {
                    attempt = attempt == null ? transport.open(address) : attempt;
                    if (attempt.finishConnecting(POLL_MILLIS)) {
                        Optional.ofNullable(process).ifPresent(GameProcess::recordChildren);
                        return attempt;
                    }
                } catch (IOException e) {
                    reason = String.valueOf(e.getMessage());
                    Optional.ofNullable(attempt).ifPresent(Transport.Connection::close);
                    attempt = null;
                    LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(POLL_MILLIS));
                }
                if (pollExited("waiting for the game to listen")) {
                    throw GameFaults.unavailable(
                            "the game exited with code " + awaitExitCode() + " before it listened on " + address);
                }
            } while (System.nanoTime() - started < TimeUnit.NANOSECONDS.convert(limit));
            throw GameFaults.unavailable(
                    "nothing listened on " + address + " within " + Numbers.seconds(limit) + " (" + reason
                            + "); "
                            + (launch == null
                                    ? "start the game, or have the spec launch it"
                                    : "make the game use that port, or raise ready-timeout"));
        } catch (GameException e) {
            Optional.ofNullable(attempt).ifPresent(Transport.Connection::close);
            throw e;
        }
    }

    /** A rate-limited {@link #hasExited}, cheap enough for every request. It throws if the test has timed out. */
    boolean pollExited(String doing) {
        if (System.nanoTime() - lastPoll < TimeUnit.MILLISECONDS.toNanos(POLL_MILLIS)) {
            return false;
        }
        if (site.listener().isCancelled() || Thread.currentThread().isInterrupted()) {
            throw GameFaults.cancelled(doing);
        }
        boolean ended = hasExited();
        lastPoll = System.nanoTime();
        return ended;
    }

    /** It also passes the game's output to the log. */
    boolean hasExited() {
        if (process == null) {
            return false;
        }
        process.drainOutput();
        return process.exitCode().isPresent();
    }

    /**
     * The exit code of a game that has hung up; null if it still runs or was not launched here. An engine may close its
     * sockets long before its process ends, so this waits for up to the grace period.
     */
    @Nullable
    Integer awaitExitCode() {
        if (process == null) {
            return null;
        }
        LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(SETTLE_MILLIS));
        long since = System.nanoTime();
        while (!hasExited()
                && System.nanoTime() - since < grace().orElseThrow().toNanos()
                && !site.listener().isCancelled()) {
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(POLL_MILLIS));
        }
        OptionalInt code = process.exitCode();
        return code.isEmpty() ? null : code.getAsInt();
    }

    /** Empty if the game was not launched here. */
    Optional<Duration> grace() {
        return Optional.ofNullable(site.launch()).map(Launch::grace);
    }

    void awaitExit() {
        if (process != null) {
            process.awaitExit();
        }
    }

    @Override
    public void close() {
        if (process != null) {
            process.close();
        }
    }
}
