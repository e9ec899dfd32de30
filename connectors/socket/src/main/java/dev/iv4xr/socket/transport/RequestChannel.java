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
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A conversation with a game, which it launches if the site says so. Whatever the game does, each request ends within
 * the site's timeout, in a reply or in a {@link GameException} that names the request.
 */
public final class RequestChannel implements AutoCloseable {
    /**
     * What to say to the game.
     *
     * @param name for messages
     * @param hint added to the message if the game stays silent
     */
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
    /** What the game sent unasked. It stays, so that the next request fails on it whoever noticed it first. */
    private @Nullable String unsolicited;

    private RequestChannel(GameHost host, Duration timeout, Predicate<StrictJson> notifications) {
        this.host = host;
        this.timeout = timeout;
        this.notifications = notifications;
        connection = host.connect();
    }

    /** @param notifications takes the messages that are no replies, and says whether this was one */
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

    /** How long the game may take over one reply. */
    public Duration timeout() {
        return timeout;
    }

    /** @param reading makes sense of the reply, or throws a {@link BadMessageException} */
    public <T> T call(Request request, Function<StrictJson, T> reading) {
        return call(request, timeout, reading);
    }

    /** @param limit in place of the site's timeout, for a request that is known to be slow */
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

    /** Sends bytes that expect no reply yet. */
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

    /** False if anything else has come. Taken for the next reply, it would put all later ones out of step. */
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

    /** A port forwarder, such as Docker's, accepts and hangs up for as long as the game behind it is starting. */
    private void reconnect(Request request, Deadline deadline) {
        if (receivedAnything || deadline.hasPassed() || host.hasExited()) {
            throw connectionLost(request);
        }
        connection.close();
        pause(TimeUnit.MILLISECONDS.toNanos(5 * GameHost.POLL_MILLIS));
        connection = host.connect();
    }

    private GameException connectionLost(Request request) {
        return fault(
                GameException.Fault.CRASH,
                "the game " + Objects.requireNonNullElse(host.describeExit(), "closed the connection")
                        + (lines.incompleteLine().hasRemaining()
                                ? " in the middle of its answer to "
                                : " instead of answering ")
                        + request.name);
    }

    /** A game that has never given a good reply has not started, which says nothing about the test. */
    private GameException fault(GameException.Fault fault, String problem) {
        host.hasExited();
        return new GameException(hasAnswered ? fault : GameException.Fault.UNAVAILABLE, problem, null);
    }

    /** Lets real time pass. It ends early if the game does, which the next request will report. */
    public void pause(long nanos) {
        long start = System.nanoTime();
        while (!host.pollExited("waiting for a cycle to pass") && System.nanoTime() - start < nanos) {
            LockSupport.parkNanos(
                    Math.min(nanos - (System.nanoTime() - start), TimeUnit.MILLISECONDS.toNanos(GameHost.POLL_MILLIS)));
        }
    }

    /** Takes in what the game has sent meanwhile, without waiting. Says whether the connection is still sound. */
    public boolean drainIncoming() {
        try {
            boolean sound = drainNotifications();
            // Bounded, since a game may log without end.
            for (int reads = 0; sound && reads < 100 && connection.read(lines, 0); reads++) {
                sound = drainNotifications();
            }
            return sound;
        } catch (IOException e) {
            connection.close();
            return false;
        }
    }

    /** Also takes in what the game has sent or printed meanwhile. */
    public boolean isAlive() {
        return !host.hasExited() && drainIncoming();
    }

    /** Makes a last request of a launched game, hangs up, and gives it its grace period to exit. */
    public void quit(Request request) {
        host.grace().ifPresent(grace -> {
            try {
                // Hanging up before the reply could end the game with SIGPIPE.
                call(request, grace, reply -> reply);
            } catch (GameException unanswered) {
                // It may have exited at once. If it is stuck, close ends it.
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
