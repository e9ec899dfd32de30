package dev.iv4xr.labsim.server;

import dev.iv4xr.engine.connector.Address;
import dev.iv4xr.engine.connector.GameException;
import dev.iv4xr.engine.connector.Servable;
import dev.iv4xr.socket.json.BadMessageException;
import dev.iv4xr.socket.json.JsonLines;
import dev.iv4xr.socket.transport.LineBuffer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.Channel;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.InvalidPathException;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;

/** Serves the simulator over TCP, with a thread for each connection. */
public final class LabServer implements Servable.Server {
    private static final int MAX_REQUEST_BYTES = 1 << 20;
    private static final long CLOCK_MILLIS = 100;
    private static final int FRAMES_PER_SECOND = 60;

    private final ServerSocketChannel listener;
    private final Address address;
    private final LabRequestHandler world;
    private final Consumer<String> log;
    private final long frameNanos;
    private final Set<SocketChannel> clients = ConcurrentHashMap.newKeySet();

    private LabServer(ServerSocketChannel listener, String host, double timeScale, Consumer<String> log) {
        this.listener = listener;
        this.log = log;
        address = new Address(host, listener.socket().getLocalPort());
        world = new LabRequestHandler(timeScale, log);
        frameNanos = Math.round(1e9 / FRAMES_PER_SECOND / timeScale);
    }

    /** @throws GameException if it cannot listen there */
    public static LabServer listen(Address address, double timeScale, Consumer<String> log) {
        try {
            ServerSocketChannel listener = ServerSocketChannel.open();
            try {
                listener.bind(new InetSocketAddress(InetAddress.getByName(address.host()), address.port()));
            } catch (IOException e) {
                listener.close();
                throw e;
            }
            return new LabServer(listener, address.host(), timeScale, log);
        } catch (IOException e) {
            throw new GameException(
                    GameException.Fault.UNAVAILABLE, "cannot listen on " + address + ": " + e.getMessage(), e);
        }
    }

    @Override
    public Address address() {
        return address;
    }

    @Override
    public void serve() {
        ScheduledExecutorService clock = Executors.newSingleThreadScheduledExecutor();
        var unused = clock.scheduleWithFixedDelay(world::catchUp, CLOCK_MILLIS, CLOCK_MILLIS, TimeUnit.MILLISECONDS);
        try {
            while (true) {
                SocketChannel client = listener.accept();
                clients.add(client);
                new Thread(() -> serveClient(client), "client").start();
            }
        } catch (ClosedChannelException closed) {
            // close() ends the loop this way.
        } catch (IOException e) {
            throw new GameException(
                    GameException.Fault.UNAVAILABLE, "cannot accept a connection: " + e.getMessage(), e);
        } finally {
            clock.shutdown();
            clients.forEach(this::close);
        }
    }

    private void serveClient(SocketChannel client) {
        LineBuffer lines = new LineBuffer(MAX_REQUEST_BYTES);
        try {
            client.setOption(StandardSocketOptions.TCP_NODELAY, true);
            while (true) {
                lines.fill(client);
                for (ByteBuffer line = lines.next(); line != null; line = lines.next()) {
                    answer(line, client);
                }
            }
        } catch (BadMessageException e) {
            log.accept("closed a connection: " + e.getMessage());
        } catch (IOException gone) {
            // A client may disconnect without notice.
        } finally {
            clients.remove(client);
            close(client);
        }
    }

    private void answer(ByteBuffer line, SocketChannel client) throws IOException {
        awaitFrame();
        try {
            client.write(ByteBuffer.wrap(JsonLines.line(world.answer(JsonLines.parse(line)))));
        } catch (BadMessageException | InvalidPathException e) {
            log.accept("no reply: " + e.getMessage());
        }
    }

    /** The game handles a request in its next frame. Tests that count their cycles depend on that delay. */
    private void awaitFrame() {
        long now = System.nanoTime();
        long due = now + frameNanos - Math.floorMod(now, frameNanos);
        for (; due - now > 0; now = System.nanoTime()) {
            LockSupport.parkNanos(due - now);
        }
    }

    @Override
    public void close() {
        close(listener);
    }

    private void close(Channel channel) {
        try {
            channel.close();
        } catch (IOException e) {
            log.accept("cannot close a socket: " + e.getMessage());
        }
    }
}
