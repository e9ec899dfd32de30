package dev.iv4xr.socket.transport;

import dev.iv4xr.engine.connector.Address;
import dev.iv4xr.engine.connector.GameException;
import dev.iv4xr.engine.connector.Site;
import dev.iv4xr.engine.world.Numbers;
import dev.iv4xr.socket.json.BadMessageException;
import dev.iv4xr.socket.json.JsonLines;
import dev.iv4xr.socket.json.StrictJson;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Sends requests to a game and reads its replies, one line each. Whatever the game does, each request ends within the
 * site's timeout, in a reply or in a {@link GameException} that names the request.
 */
public final class RequestChannel implements AutoCloseable {
    /** {@code name} identifies the request in error messages, and {@code hint} is added if the game does not answer. */
    public record Request(String name, byte[] line, String hint) {}

    private record Deadline(long start, Duration limit) {
        boolean hasPassed() {
            return System.nanoTime() - start > TimeUnit.NANOSECONDS.convert(limit);
        }
    }

    private static final int MAX_LINE_BYTES = 64 << 20;

    private final LineBuffer lines = new LineBuffer(MAX_LINE_BYTES);
    private final GameHost host;
    private final Duration timeout;
    private final Predicate<StrictJson> notifications;
    private volatile Transport.Connection connection;
    private boolean receivedAnything;
    private boolean hasAnswered;
    /** Describes a line that nobody asked for. It is kept, so that the next request fails on it. */
    private @Nullable String unsolicited;

    private RequestChannel(GameHost host, Duration timeout, Predicate<StrictJson> notifications) {
        this.host = host;
        this.timeout = timeout;
        this.notifications = notifications;
        connection = host.connect();
    }

    /** @param notifications handles a message if it is a notification, and returns whether it was one */
    public static RequestChannel open(Transport transport, Site site, Predicate<StrictJson> notifications) {
        GameHost host = new GameHost(transport, site);
        try {
            return new RequestChannel(host, site.timeout(), notifications);
        } catch (RuntimeException e) {
            host.close();
            throw e;
        }
    }

    public boolean isByteStream() {
        return connection.isByteStream();
    }

    public Address address() {
        return host.address;
    }

    public Duration timeout() {
        return timeout;
    }

    /** @param reading converts the reply, or throws a {@link BadMessageException} */
    public <T> T call(Request request, Function<StrictJson, T> reading) {
        return call(request, timeout, reading);
    }

    /** @param limit replaces the site's timeout, for a request that is known to be slow */
    public <T> T call(Request request, Duration limit, Function<StrictJson, T> reading) {
        Deadline deadline = new Deadline(System.nanoTime(), limit);
        while (true) {
            if (!drainNotifications()) {
                throw fault(GameException.Fault.CRASH, "the game sent " + unsolicited + ", before " + request.name);
            }
            try {
                write(request, deadline);
                T reply = reading.apply(await(request, deadline));
                hasAnswered = true;
                return reply;
            } catch (BadMessageException e) {
                throw fault(
                        GameException.Fault.CRASH,
                        "the game's answer to " + request.name + " is wrong: " + e.getMessage());
            } catch (IOException e) {
                reconnect(request, deadline);
            }
        }
    }

    /** Sends a request without waiting for a reply. */
    public void send(Request request) {
        try {
            write(request, new Deadline(System.nanoTime(), timeout));
        } catch (IOException e) {
            throw connectionLost(request);
        }
    }

    private void write(Request request, Deadline deadline) throws IOException {
        ByteBuffer bytes = ByteBuffer.wrap(request.line);
        while (!connection.write(bytes, GameHost.POLL_MILLIS)) {
            checkStillWaiting(request, deadline);
        }
    }

    private StrictJson await(Request request, Deadline deadline) throws IOException {
        while (true) {
            receivedAnything |= connection.read(lines, GameHost.POLL_MILLIS);
            for (ByteBuffer line = lines.next(); line != null; line = lines.next()) {
                StrictJson message = JsonLines.parse(line);
                if (!notifications.test(message)) {
                    return message;
                }
            }
            checkStillWaiting(request, deadline);
        }
    }

    /** Returns false if any other line has arrived, which would be mistaken for the next reply. */
    private boolean drainNotifications() {
        try {
            for (ByteBuffer line = lines.next(); line != null && unsolicited == null; line = lines.next()) {
                if (!notifications.test(JsonLines.parse(line))) {
                    unsolicited = "a reply too many";
                }
            }
        } catch (BadMessageException e) {
            unsolicited = "a wrong line (" + e.getMessage() + ")";
        }
        return unsolicited == null;
    }

    private void checkStillWaiting(Request request, Deadline deadline) {
        if (host.pollExited("waiting for the answer to " + request.name)) {
            throw connectionLost(request);
        }
        if (deadline.hasPassed()) {
            String within = request.name + " within " + Numbers.seconds(deadline.limit);
            throw fault(
                    GameException.Fault.HANG,
                    lines.incompleteLine().hasRemaining()
                            ? "the game sent only part of its answer to " + within + ", with no line feed after "
                                    + JsonLines.excerpt(lines.incompleteLine())
                            : "the game did not answer " + within + request.hint);
        }
    }

    /** A port forwarder, such as Docker's, accepts and then closes connections while the game behind it is starting. */
    private void reconnect(Request request, Deadline deadline) {
        if (receivedAnything || deadline.hasPassed() || host.hasExited()) {
            throw connectionLost(request);
        }
        connection.close();
        pause(TimeUnit.MILLISECONDS.toNanos(5 * GameHost.POLL_MILLIS));
        connection = host.connect();
    }

    private GameException connectionLost(Request request) {
        Integer code = host.awaitExitCode();
        GameException lost = fault(
                GameException.Fault.CRASH,
                "the game " + (code == null ? "closed the connection" : "exited with code " + code)
                        + (lines.incompleteLine().hasRemaining()
                                ? " in the middle of its answer to "
                                : " instead of answering ")
                        + request.name);
        return new GameException(lost.fault(), String.valueOf(lost.getMessage()), null, code);
    }

    /** A game that has never given a valid reply counts as not started, so the test is not blamed. */
    private GameException fault(GameException.Fault fault, String problem) {
        host.hasExited();
        return new GameException(hasAnswered ? fault : GameException.Fault.UNAVAILABLE, problem, null);
    }

    /** Waits in real time. It returns early if the game exits, which the next request will report. */
    public void pause(long nanos) {
        long start = System.nanoTime();
        while (!host.pollExited("waiting for a cycle to pass") && System.nanoTime() - start < nanos) {
            LockSupport.parkNanos(
                    Math.min(nanos - (System.nanoTime() - start), TimeUnit.MILLISECONDS.toNanos(GameHost.POLL_MILLIS)));
        }
    }

    /** Handles what the game has sent, without waiting. Returns whether the connection is still usable. */
    public boolean drainIncoming() {
        try {
            boolean sound = drainNotifications();
            // The number of reads is bounded, since a game may log without end.
            for (int reads = 0; sound && reads < 100 && connection.read(lines, 0); reads++) {
                sound = drainNotifications();
            }
            return sound;
        } catch (IOException e) {
            connection.close();
            return false;
        }
    }

    /** It also passes the game's notifications and output to the log. */
    public boolean isAlive() {
        return !host.hasExited() && drainIncoming();
    }

    /** Sends a launched game its last request, disconnects, and waits for up to the grace period for it to exit. */
    public void quit(Request request) {
        host.grace().ifPresent(grace -> {
            try {
                // Disconnecting before the reply could kill the game with SIGPIPE.
                call(request, grace, reply -> reply);
            } catch (GameException unanswered) {
                // The game may have exited at once. If it is stuck, close() ends it.
            }
            connection.close();
            host.awaitExit();
        });
    }

    @Override
    public void close() {
        connection.close();
        host.close();
    }
}
