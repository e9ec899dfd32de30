package dev.iv4xr.spaceengineers.wire;

import dev.iv4xr.engine.connector.GameException;
import dev.iv4xr.engine.connector.Site;
import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.socket.bridge.Rpc;
import dev.iv4xr.socket.json.Json;
import dev.iv4xr.socket.json.JsonText;
import dev.iv4xr.socket.line.Link;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.regex.Pattern;

/** The plugin's methods, and the game's clock as far as the wall clock tells it. */
public final class Plugin {
    public static final int TICKS_PER_SECOND = 60;
    /** How often a wait looks again. */
    public static final int POLL_TICKS = 6;

    /** The game answered an order with an error. */
    public static final class Rejection extends RuntimeException {
        private final boolean unknownMethod;

        Rejection(String method, Rpc.Refusal cause) {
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

    private final Rpc rpc;
    private final Site.Listener listener;
    private final double timeScale;

    private Plugin(Rpc rpc, Site.Listener listener, double timeScale) {
        this.listener = listener;
        this.rpc = rpc;
        this.timeScale = timeScale;
    }

    public static Plugin connect(Site site) {
        Rpc rpc = new Rpc(site, null, Replies::reason);
        Link.Request first = rpc.request("Session.Info", "", Map.of());
        try {
            rpc.send(
                    new Link.Request(first.name(), first.line(), "; the plugin serves one client at a time"),
                    site.timeout(),
                    result -> result);
        } catch (Rpc.Refusal noWorldYet) {
            // Any answer shows that the plugin is serving this connection.
        } catch (RuntimeException e) {
            rpc.link.close();
            throw e;
        }
        return new Plugin(rpc, site.listener(), 1);
    }

    /** The same connection, to a game that plays so many seconds in one. */
    public Plugin at(double scale) {
        return new Plugin(rpc, listener, scale);
    }

    public Link link() {
        return rpc.link;
    }

    public void load(String scenario, Duration timeout) {
        try {
            ask("Session.LoadScenario", Map.of("scenarioPath", scenario), timeout, result -> result);
            awaitWorld(timeout);
            // The plugin reports no failure to load, so the world of an earlier test may still be there.
            String loaded = ask(
                    "Session.Info",
                    Map.of(),
                    timeout,
                    info -> info.get("CurrentPath").text());
            if (!folderName(loaded).equalsIgnoreCase(folderName(scenario))) {
                throw new GameException(
                        GameException.Fault.UNAVAILABLE,
                        "the game did not load '" + scenario + "', and is still in '" + loaded + "'",
                        null);
            }
        } catch (Rejection rejection) {
            throw rejection.as(GameException.Fault.UNAVAILABLE);
        }
    }

    /** The plugin gives up after a minute, which a large world can outlast. */
    private void awaitWorld(Duration timeout) {
        long start = System.nanoTime();
        while (true) {
            try {
                ask("Screens.WaitUntilTheGameLoaded", Map.of(), timeout, result -> result);
                return;
            } catch (Rejection rejection) {
                if (Duration.ofNanos(System.nanoTime() - start).compareTo(timeout) > 0) {
                    throw rejection;
                }
                pass(POLL_TICKS);
            }
        }
    }

    /** The path is one of the game's machine, so this one's file system cannot take it apart. */
    private static String folderName(String path) {
        return Pattern.compile("[/\\\\]").splitAsStream(path).reduce("", (earlier, later) -> later);
    }

    /** An order without a wait for its answer, for a connection that is about to be closed. */
    public void lastOrder(String method) {
        rpc.link.tell(rpc.request(method, "", Map.of()));
    }

    /** @throws Rejection if the game will not do it */
    public void order(String method, Object... namesAndValues) {
        ask(method, JsonText.object(namesAndValues), rpc.link.timeout(), result -> result);
    }

    private <T> T ask(String method, Object params, Duration timeout, Function<Json, T> reading) {
        try {
            return rpc.send(rpc.request(method, "", params), timeout, reading);
        } catch (Rpc.Refusal refusal) {
            throw new Rejection(method, refusal);
        }
    }

    private <T> T look(String method, Map<String, Object> params, Function<Json, T> reading) {
        try {
            return ask(method, params, rpc.link.timeout(), reading);
        } catch (Rejection rejection) {
            throw rejection.as(
                    rejection.isUnknownMethod() ? GameException.Fault.UNAVAILABLE : GameException.Fault.CRASH);
        }
    }

    public Astronaut astronaut() {
        return look("Observer.Observe", Map.of(), Replies::astronaut);
    }

    public Scene scene() {
        return look("Observer.ObserveBlocks", Map.of(), Replies::scene);
    }

    /** The keys of the floor blocks in the game's navigation graph. It joins all of them that lie side by side. */
    public List<String> floors(String grid) {
        return look(
                "Observer.NavigationGraph",
                Map.of("gridId", grid),
                graph -> graph.get("Nodes").list(Plugin::floorKey));
    }

    private static String floorKey(Json node) {
        if (node.get("Id").scalar().orElse("") instanceof Number) {
            throw new GameException(
                    GameException.Fault.UNAVAILABLE,
                    "the graph of this plugin, as of release 0.9.0, names no blocks and ends at open doors;"
                            + " use 'navigation: cells', or build the plugin from its newest source",
                    null);
        }
        return node.get("Id").text();
    }

    public void setHelmet(boolean on) {
        try {
            order("Character.SetHelmet", "enabled", on);
        } catch (Rejection rejection) {
            if (!rejection.isUnknownMethod()) {
                throw rejection;
            }
            // Release 0.9.0 has only this method, and the newest source only the other.
            if (!Objects.equals(astronaut().properties().get("helmetEnabled"), on)) {
                order("Character.SwitchHelmet");
            }
        }
    }

    public void keepScreenshot() {
        listener.screenshot(screenshot());
    }

    public byte[] screenshot() {
        return look("Observer.DownloadScreenshotBase64", Map.of(), Json::png);
    }

    public static Map<String, Double> written(Vec3 vector) {
        return Map.of("X", vector.x(), "Y", vector.y(), "Z", vector.z());
    }

    /** Game seconds since some moment. */
    public double clock() {
        return System.nanoTime() / 1e9 * timeScale;
    }

    public static int ticks(Duration time) {
        return (int) Math.max(1, Math.min(Integer.MAX_VALUE, Math.rint(time.toMillis() / 1000.0 * TICKS_PER_SECOND)));
    }

    public void pass(int ticks) {
        rpc.link.pause(Math.round(1e9 * ticks / TICKS_PER_SECOND / timeScale));
    }

    /** Waits for up to two game seconds, and says whether the condition came to hold. */
    public boolean await(BooleanSupplier condition) {
        for (int waited = 0; waited < 2 * TICKS_PER_SECOND; waited += POLL_TICKS) {
            if (condition.getAsBoolean()) {
                return true;
            }
            pass(POLL_TICKS);
        }
        return condition.getAsBoolean();
    }
}
