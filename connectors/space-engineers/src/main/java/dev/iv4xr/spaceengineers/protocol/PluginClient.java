package dev.iv4xr.spaceengineers.protocol;

import dev.iv4xr.engine.connector.GameException;
import dev.iv4xr.engine.connector.Site;
import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.socket.bridge.JsonRpcClient;
import dev.iv4xr.socket.bridge.JsonRpcClient.RpcErrorException;
import dev.iv4xr.socket.json.JsonLines;
import dev.iv4xr.socket.json.StrictJson;
import dev.iv4xr.socket.process.GameFaults;
import dev.iv4xr.socket.transport.RequestChannel;
import dev.iv4xr.socket.transport.TcpTransport;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Calls the methods of the game's iv4XR plugin, and estimates game time from the wall clock. */
public final class PluginClient {
    public static final int TICKS_PER_SECOND = 60;
    public static final int POLL_TICKS = 6;

    /** The plugin answered with an error. */
    public static final class PluginErrorException extends RuntimeException {
        private final boolean unknownMethod;

        PluginErrorException(String method, RpcErrorException cause) {
            super(
                    cause.isUnknownMethod()
                            ? "the game's plugin has no '" + method + "'; build the plugin from its newest source"
                            : "the game answered '" + method + "' with an error: " + cause.getMessage(),
                    cause);
            unknownMethod = cause.isUnknownMethod();
        }

        /** Release 0.9.0 of the plugin lacks some methods that its source has since gained. */
        public boolean isUnknownMethod() {
            return unknownMethod;
        }

        public GameException as(GameException.Fault fault) {
            return new GameException(fault, String.valueOf(getMessage()), this);
        }
    }

    private final JsonRpcClient rpc;
    private final Site.Listener listener;
    private final double timeScale;

    private PluginClient(JsonRpcClient rpc, Site.Listener listener, double timeScale) {
        this.listener = listener;
        this.rpc = rpc;
        this.timeScale = timeScale;
    }

    public static PluginClient connect(Site site) {
        JsonRpcClient rpc = new JsonRpcClient(new TcpTransport(), site, null, PluginReplyReader::errorText);
        RequestChannel.Request first = rpc.request("Session.Info", "", Map.of());
        try {
            rpc.send(
                    new RequestChannel.Request(first.name(), first.line(), "; the plugin serves one client at a time"),
                    site.timeout(),
                    result -> result);
        } catch (RpcErrorException noWorldYet) {
            // Any answer shows that the plugin is serving this connection.
        } catch (RuntimeException e) {
            rpc.channel.close();
            throw e;
        }
        return new PluginClient(rpc, site.listener(), 1);
    }

    /** Returns a client on the same connection, for a game that simulates {@code scale} seconds per second. */
    public PluginClient withTimeScale(double scale) {
        return new PluginClient(rpc, listener, scale);
    }

    public RequestChannel channel() {
        return rpc.channel;
    }

    public void load(String scenario, Duration timeout) {
        try {
            call("Session.LoadScenario", Map.of("scenarioPath", scenario), timeout, result -> result);
            awaitWorld(timeout);
            // The plugin reports no failure to load, so the world of an earlier test may still be there.
            String loaded = call(
                    "Session.Info",
                    Map.of(),
                    timeout,
                    info -> info.get("CurrentPath").text());
            if (!folderName(loaded).equalsIgnoreCase(folderName(scenario))) {
                throw GameFaults.unavailable(
                        "the game did not load '" + scenario + "', and is still in '" + loaded + "'");
            }
        } catch (PluginErrorException error) {
            throw error.as(GameException.Fault.UNAVAILABLE);
        }
    }

    /** The plugin's own wait gives up after a minute, and a large world can take longer to load. */
    private void awaitWorld(Duration timeout) {
        long start = System.nanoTime();
        while (true) {
            try {
                call("Screens.WaitUntilTheGameLoaded", Map.of(), timeout, result -> result);
                return;
            } catch (PluginErrorException error) {
                if (Duration.ofNanos(System.nanoTime() - start).compareTo(timeout) > 0) {
                    throw error;
                }
                waitTicks(POLL_TICKS);
            }
        }
    }

    /** The path is on the game's machine, whose separator may differ from ours. */
    private static String folderName(String path) {
        return Pattern.compile("[/\\\\]").splitAsStream(path).reduce("", (earlier, later) -> later);
    }

    /** This is for a connection that is about to be closed. */
    public void commandWithoutReply(String method) {
        rpc.channel.send(rpc.request(method, "", Map.of()));
    }

    /** @throws PluginErrorException if the game rejects the command */
    public void command(String method, Object... namesAndValues) {
        call(method, JsonLines.object(namesAndValues), rpc.channel.timeout(), result -> result);
    }

    private <T> T call(String method, Object params, Duration timeout, Function<StrictJson, T> reading) {
        try {
            return rpc.send(rpc.request(method, "", params), timeout, reading);
        } catch (RpcErrorException rpcError) {
            throw new PluginErrorException(method, rpcError);
        }
    }

    private <T> T query(String method, Map<String, Object> params, Function<StrictJson, T> reading) {
        try {
            return call(method, params, rpc.channel.timeout(), reading);
        } catch (PluginErrorException error) {
            throw error.as(error.isUnknownMethod() ? GameException.Fault.UNAVAILABLE : GameException.Fault.CRASH);
        }
    }

    public CharacterState characterState() {
        return query("Observer.Observe", Map.of(), PluginReplyReader::state);
    }

    public SpaceSnapshot snapshot() {
        return query("Observer.ObserveBlocks", Map.of(), PluginReplyReader::snapshot);
    }

    /** Returns the keys of the floor blocks in the game's navigation graph, which connects all adjacent ones. */
    public List<String> floors(String grid) {
        return query(
                "Observer.NavigationGraph",
                Map.of("gridId", grid),
                graph -> graph.get("Nodes").list(PluginClient::floorKey));
    }

    private static String floorKey(StrictJson node) {
        if (node.get("Id").scalar().orElse("") instanceof Number) {
            throw GameFaults.unavailable(
                    "the graph of this plugin, as of release 0.9.0, names no blocks and ends at open doors;"
                            + " use 'navigation: cells', or build the plugin from its newest source");
        }
        return node.get("Id").text();
    }

    public void setHelmet(boolean on) {
        try {
            command("Character.SetHelmet", "enabled", on);
        } catch (PluginErrorException error) {
            if (!error.isUnknownMethod()) {
                throw error;
            }
            // Release 0.9.0 has only this method, and the newest source only the other.
            if (!Objects.equals(characterState().properties().get("helmetEnabled"), on)) {
                command("Character.SwitchHelmet");
            }
        }
    }

    public void saveScreenshot() {
        listener.screenshot(screenshot());
    }

    public byte[] screenshot() {
        return query("Observer.DownloadScreenshotBase64", Map.of(), StrictJson::png);
    }

    public static Map<String, Double> toJson(Vec3 vector) {
        return Map.of("X", vector.x(), "Y", vector.y(), "Z", vector.z());
    }

    /** Returns game seconds since an arbitrary origin. */
    public double clock() {
        return System.nanoTime() / 1e9 * timeScale;
    }

    public static int ticks(Duration time) {
        return (int) Math.max(1, Math.min(Integer.MAX_VALUE, Math.rint(time.toMillis() / 1000.0 * TICKS_PER_SECOND)));
    }

    public void waitTicks(int ticks) {
        rpc.channel.pause(Math.round(1e9 * ticks / TICKS_PER_SECOND / timeScale));
    }

    /** Waits for up to two game seconds, and returns whether the condition became true. */
    public boolean await(BooleanSupplier condition) {
        for (int waited = 0; waited < 2 * TICKS_PER_SECOND; waited += POLL_TICKS) {
            if (condition.getAsBoolean()) {
                return true;
            }
            waitTicks(POLL_TICKS);
        }
        return condition.getAsBoolean();
    }
}
