package dev.iv4xr.socket.line;

import dev.iv4xr.engine.connector.Address;
import dev.iv4xr.engine.connector.GameException;
import dev.iv4xr.engine.connector.Site;
import dev.iv4xr.engine.world.Numbers;
import dev.iv4xr.socket.json.BadMessage;
import dev.iv4xr.socket.json.Json;
import dev.iv4xr.socket.json.JsonText;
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
public final class Link implements AutoCloseable {
    /**
     * What to say to the game.
     *
     * @param name for messages
     * @param hint added to the message if the game stays silent
     */
    public record Request(String name, byte[] line, String hint) {}

    private record Deadline(long start, Duration patience) {
        boolean hasPassed() {
            return System.nanoTime() - start > TimeUnit.NANOSECONDS.convert(patience);
        }
    }

    private final Host host;
    private final Duration timeout;
    private final Predicate<Json> aside;
    private volatile Wire wire;
    private boolean heard;
    private boolean answered;
    /** What the game sent unasked. It stays, so that the next request fails on it whoever noticed it first. */
    private @Nullable String breach;

    private Link(Host host, Duration timeout, Predicate<Json> aside) {
        this.host = host;
        this.timeout = timeout;
        this.aside = aside;
        wire = host.connect();
    }

    /** @param aside takes the messages that are no replies, and says whether this was one */
    public static Link open(Site site, Predicate<Json> aside) {
        Host host = new Host(site);
        try {
            return new Link(host, site.timeout(), aside);
        } catch (RuntimeException e) {
            host.close();
            throw e;
        }
    }

    public Address address() {
        return host.address;
    }

    /** How long the game may take over one reply. */
    public Duration timeout() {
        return timeout;
    }

    /** @param reading makes sense of the reply, or throws a {@link BadMessage} */
    public <T> T ask(Request request, Function<Json, T> reading) {
        return ask(request, timeout, reading);
    }

    /** @param patience in place of the site's timeout, for a request that is known to be slow */
    public <T> T ask(Request request, Duration patience, Function<Json, T> reading) {
        Deadline deadline = new Deadline(System.nanoTime(), patience);
        while (true) {
            if (!takeAsides()) {
                throw fault(GameException.Fault.CRASH, "the game sent " + breach + ", before " + request.name);
            }
            try {
                write(request, deadline);
                T reply = reading.apply(await(request, deadline));
                answered = true;
                return reply;
            } catch (BadMessage e) {
                throw fault(
                        GameException.Fault.CRASH,
                        "the game's answer to " + request.name + " is wrong: " + e.getMessage());
            } catch (IOException e) {
                reconnect(request, deadline);
            }
        }
    }

    /** Sends bytes that expect no reply yet. */
    public void tell(Request request) {
        try {
            write(request, new Deadline(System.nanoTime(), timeout));
        } catch (IOException e) {
            throw closed(request);
        }
    }

    private void write(Request request, Deadline deadline) throws IOException {
        ByteBuffer bytes = ByteBuffer.wrap(request.line);
        while (!wire.write(bytes, Host.POLL_MILLIS)) {
            check(request, deadline);
        }
    }

    private Json await(Request request, Deadline deadline) throws IOException {
        while (true) {
            heard |= wire.read(Host.POLL_MILLIS);
            for (ByteBuffer line = wire.lines.next(); line != null; line = wire.lines.next()) {
                Json message = JsonText.parse(line);
                if (!aside.test(message)) {
                    return message;
                }
            }
            check(request, deadline);
        }
    }

    /** False if anything else has come. Taken for the next reply, it would put all later ones out of step. */
    private boolean takeAsides() {
        try {
            for (ByteBuffer line = wire.lines.next(); line != null && breach == null; line = wire.lines.next()) {
                if (!aside.test(JsonText.parse(line))) {
                    breach = "a reply too many";
                }
            }
        } catch (BadMessage e) {
            breach = "a wrong line (" + e.getMessage() + ")";
        }
        return breach == null;
    }

    private void check(Request request, Deadline deadline) {
        if (host.hasEnded("waiting for the answer to " + request.name)) {
            throw closed(request);
        }
        if (deadline.hasPassed()) {
            String within = request.name + " within " + Numbers.seconds(deadline.patience);
            throw fault(
                    GameException.Fault.HANG,
                    wire.lines.rest().hasRemaining()
                            ? "the game sent only part of its answer to " + within + ", with no line feed after "
                                    + JsonText.excerpt(wire.lines.rest())
                            : "the game did not answer " + within + request.hint);
        }
    }

    /** A port forwarder, such as Docker's, accepts and hangs up for as long as the game behind it is starting. */
    private void reconnect(Request request, Deadline deadline) {
        if (heard || deadline.hasPassed() || host.hasEndedNow()) {
            throw closed(request);
        }
        wire.close();
        pause(TimeUnit.MILLISECONDS.toNanos(5 * Host.POLL_MILLIS));
        wire = host.connect();
    }

    private GameException closed(Request request) {
        return fault(
                GameException.Fault.CRASH,
                "the game " + Objects.requireNonNullElse(host.ending(), "closed the connection")
                        + (wire.lines.rest().hasRemaining()
                                ? " in the middle of its answer to "
                                : " instead of answering ")
                        + request.name);
    }

    /** A game that has never given a good reply has not started, which says nothing about the test. */
    private GameException fault(GameException.Fault fault, String problem) {
        host.hasEndedNow();
        return new GameException(answered ? fault : GameException.Fault.UNAVAILABLE, problem, null);
    }

    /** Lets real time pass. It ends early if the game does, which the next request will report. */
    public void pause(long nanos) {
        long start = System.nanoTime();
        while (!host.hasEnded("waiting for a cycle to pass") && System.nanoTime() - start < nanos) {
            LockSupport.parkNanos(
                    Math.min(nanos - (System.nanoTime() - start), TimeUnit.MILLISECONDS.toNanos(Host.POLL_MILLIS)));
        }
    }

    /** Takes in what the game has sent meanwhile, without waiting. Says whether the connection is still sound. */
    public boolean catchUp() {
        try {
            boolean sound = takeAsides();
            // Bounded, since a game may log without end.
            for (int reads = 0; sound && reads < 100 && wire.read(0); reads++) {
                sound = takeAsides();
            }
            return sound;
        } catch (IOException e) {
            wire.close();
            return false;
        }
    }

    /** Also takes in what the game has sent or printed meanwhile. */
    public boolean isAlive() {
        return !host.hasEndedNow() && catchUp();
    }

    /** Makes a last request of a launched game, hangs up, and gives it its grace period to exit. */
    public void quit(Request request) {
        host.grace().ifPresent(grace -> {
            try {
                // Hanging up before the reply could end the game with SIGPIPE.
                ask(request, grace, reply -> reply);
            } catch (GameException unanswered) {
                // It may have exited at once. If it is stuck, close ends it.
            }
            wire.close();
            host.awaitExit();
        });
    }

    @Override
    public void close() {
        wire.close();
        host.close();
    }
}
