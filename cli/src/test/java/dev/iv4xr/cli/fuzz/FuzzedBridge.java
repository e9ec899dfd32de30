package dev.iv4xr.cli.fuzz;

import dev.iv4xr.engine.connector.Address;
import dev.iv4xr.engine.connector.Arguments;
import dev.iv4xr.engine.connector.Capability;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.Game;
import dev.iv4xr.engine.connector.Session;
import dev.iv4xr.engine.connector.Site;
import dev.iv4xr.engine.world.Ray;
import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.socket.bridge.BridgeConnector;
import dev.iv4xr.socket.transport.LineBuffer;
import dev.iv4xr.socket.transport.Transport;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.ReadableByteChannel;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;

/**
 * A bridge in memory, whose replies are a fuzzer's input. A line is a method, a space and its result. A line that starts
 * with a brace is sent as it is.
 */
final class FuzzedBridge implements Transport.Connection {
    private static final Site SITE = new Site(Address.FREE, null, Duration.ofMinutes(1), true, line -> {});
    private static final List<Ray> RAYS = Collections.nCopies(2, new Ray(Vec3.ZERO, new Vec3(0, 0, 1)));

    private final Queue<String> lines;
    private ReadableByteChannel reply;
    private int id;

    private FuzzedBridge(byte[] input) {
        lines = new ArrayDeque<>(
                new String(input, StandardCharsets.ISO_8859_1).lines().toList());
    }

    static void play(byte[] input) {
        FuzzedBridge bridge = new FuzzedBridge(input);
        try (Game game = BridgeConnector.connect(address -> bridge, SITE)) {
            Session session = game.open(Arguments.NONE, 1);
            // A step of a real-time game takes real time.
            if (game.offer().orElseThrow().has(Capability.LOCK_STEP)) {
                bridge.askForEachLine(session);
            }
        }
    }

    private void askForEachLine(Session session) {
        String agent = session.arena().agents().get(0);
        String checkpoint = null;
        while (!lines.isEmpty()) {
            switch (lines.peek().split(" ", 2)[0]) {
                case "describe" -> session.describe();
                case "step" -> session.step(Map.of(agent, Command.IDLE));
                case "long-step" -> session.step(Map.of(agent, Command.IDLE), 2);
                case "use" -> session.step(Map.of(agent, new Command.Use("lever")));
                case "census" -> session.census(null);
                case "cast" -> session.cast(RAYS, Set.of());
                case "screenshot" -> session.screenshot(agent);
                case "playerEvents" -> session.playerEvents();
                case "save" -> checkpoint = session.save();
                case "restore" -> session.restore(checkpoint == null ? session.save() : checkpoint);
                default -> session.observe(agent);
            }
        }
    }

    @Override
    public boolean write(ByteBuffer request, long millis) {
        StringBuilder text = new StringBuilder();
        while (!lines.isEmpty() && lines.peek().startsWith("{")) {
            text.append(lines.poll()).append('\n');
        }
        String line = Objects.requireNonNullElse(lines.poll(), "null");
        text.append("{\"jsonrpc\":\"2.0\",\"id\":").append(++id).append(",\"result\":");
        text.append(line, line.indexOf(' ') + 1, line.length()).append("}\n");
        reply = Channels.newChannel(new ByteArrayInputStream(text.toString().getBytes(StandardCharsets.ISO_8859_1)));
        return true;
    }

    @Override
    public boolean read(LineBuffer into, long millis) throws IOException {
        return into.fill(reply);
    }

    @Override
    public void close() {}
}
