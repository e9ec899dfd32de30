package dev.iv4xr.benchmarks.games;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.iv4xr.engine.world.Vec3;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** A game whose one agent walks straight to wherever it is told. It is served on loopback, from a thread of this process. */
public abstract class WalkerGame implements AutoCloseable {
    static final double STEP = 0.1;
    private static final ObjectMapper JSON = new ObjectMapper();

    private final ServerSocket listener;
    private final String layout;
    final double speed;
    Vec3 feet = Vec3.ZERO;
    long cycle;
    private long seed;
    private final Map<Long, Double> walked = new ConcurrentHashMap<>();

    /** @param layout the capability that names it */
    WalkerGame(String layout, double speed) throws IOException {
        this(layout, speed, 0);
    }

    WalkerGame(String layout, double speed, int port) throws IOException {
        listener = new ServerSocket(port, 5, InetAddress.getLoopbackAddress());
        this.layout = layout;
        this.speed = speed;
    }

    /** Returns where the agent starts. */
    abstract Vec3 reset(long seed);

    /** Whether the agent can stand there. */
    boolean isFree(Vec3 point) {
        return true;
    }

    /** The members of the reply besides {@code agents}. */
    abstract String describe();

    /** The members of the view besides {@code position}. */
    abstract String view(boolean isStep);

    /** The distance that the agent has walked in the world of a seed. */
    public double walked(long world) {
        return walked.getOrDefault(world, 0.0);
    }

    /** Starts to serve, and returns the start of a spec for it. */
    public String serve() {
        Thread server = new Thread(this::listen);
        server.setDaemon(true);
        server.start();
        return "sut: {connector: socket, address: '127.0.0.1:" + listener.getLocalPort() + "', timeout: 5m}\n";
    }

    void listen() {
        while (!listener.isClosed()) {
            try (Socket client = listener.accept()) {
                client.setTcpNoDelay(true);
                answer(client);
            } catch (IOException ended) {
                // The run or the benchmark is over.
            }
        }
    }

    private void answer(Socket client) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(client.getInputStream(), StandardCharsets.UTF_8));
        for (String line = in.readLine(); line != null; line = in.readLine()) {
            JsonNode request = JSON.readTree(line);
            String reply =
                    "{\"jsonrpc\":\"2.0\",\"id\":" + request.get("id") + ",\"result\":" + result(request) + "}\n";
            client.getOutputStream().write(reply.getBytes(StandardCharsets.ISO_8859_1));
        }
    }

    private String result(JsonNode request) {
        JsonNode params = request.path("params");
        return switch (request.path("method").asText()) {
            case "hello" ->
                "{\"version\":1,\"game\":\"Walker\",\"step\":" + STEP + ",\"capabilities\":[\"reset\",\"lock-step\",\""
                        + layout + "\"]}";
            case "reset" -> {
                cycle = 0;
                seed = params.path("seed").asLong();
                walked.remove(seed);
                feet = reset(seed);
                yield "null";
            }
            case "describe" -> "{\"agents\":[\"hero\"]," + describe() + "}";
            case "step" -> {
                walk(params.at("/commands/hero/to"));
                yield observation(true);
            }
            default -> observation(false);
        };
    }

    private void walk(JsonNode to) {
        cycle++;
        if (to.isArray()) {
            Vec3 way = new Vec3(to.get(0).asDouble(), 0, to.get(2).asDouble()).minus(feet);
            double stride = Math.min(way.length(), speed * STEP);
            Vec3 next = feet.plus(way.unit().times(stride));
            if (isFree(next)) {
                feet = next;
                walked.merge(seed, stride, Double::sum);
            }
        }
    }

    private String observation(boolean isStep) {
        return "{\"time\":" + cycle * STEP + ",\"agents\":{\"hero\":{\"position\":[" + feet.x() + ",0," + feet.z()
                + "]," + view(isStep) + "}}}";
    }

    String body(double sight) {
        return "\"body\":{\"radius\":0.4,\"height\":1.8,\"reach\":1.5,\"sight\":" + sight + ",\"speed\":" + speed + "}";
    }

    @Override
    public void close() throws IOException {
        listener.close();
    }
}
