package dev.iv4xr.browser.network;

import dev.iv4xr.browser.chromium.DevTools;
import dev.iv4xr.engine.connector.Site;
import dev.iv4xr.socket.json.StrictJson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/** Applies the routes to each request of a browser's pages and workers, and remembers those that it has blocked. */
public final class RequestRouter {
    private static final int MAX_REMEMBERED = 1000;

    /** Babylon.js would retry these for seconds, with its controllers dead meanwhile. After a 404 it uses its own profiles. */
    private static final Pattern RETRIED =
            Pattern.compile("https://(immersive-web\\.github\\.io|\\w+\\.babylonjs\\.com)/");

    private final DevTools.Target browser;
    private final Routes routes;
    private final Site.Listener listener;
    private final Set<String> blocked = ConcurrentHashMap.newKeySet();
    private volatile boolean hasJustBlocked;

    private RequestRouter(DevTools.Target browser, Routes routes, Site.Listener listener) {
        this.browser = browser;
        this.routes = routes;
        this.listener = listener;
    }

    public static RequestRouter install(DevTools devTools, Routes routes, Site.Listener listener) {
        RequestRouter router = new RequestRouter(devTools.browser(), routes, listener);
        devTools.on("Fetch.requestPaused", router::route);
        devTools.on("Network.webSocketCreated", socket -> {
            String url = socket.get("url").text();
            if (routes.blocksSocket(url)) {
                router.noteBlocked(url, routes.decide(url).equals(new Routes.Block(true)));
            }
        });
        devTools.browser().call("Fetch.enable", "patterns", List.of(Map.of("urlPattern", "http*")));
        return router;
    }

    private void route(StrictJson paused) {
        String id = paused.get("requestId").text();
        String url = paused.get("request").get("url").text();
        Routes.Decision decision = routes.decide(url);
        if (decision instanceof Routes.Answer answer) {
            answer(id, answer.file());
        } else if (decision instanceof Routes.Block block
                && RETRIED.matcher(url).lookingAt()) {
            noteBlocked(url, block.listed());
            answer(id, Optional.empty());
        } else if (decision instanceof Routes.Block block) {
            noteBlocked(url, block.listed());
            // An aborted navigation leaves the page as it is, where any other reason would show an error page.
            browser.post(
                    "Fetch.failRequest",
                    "requestId",
                    id,
                    "errorReason",
                    paused.get("resourceType").is("Document") ? "Aborted" : "BlockedByClient");
        } else {
            browser.post("Fetch.continueRequest", "requestId", id);
        }
    }

    private void answer(String id, Optional<Path> file) {
        int status = file.isPresent() ? 200 : 404;
        byte[] body = {};
        try {
            body = file.isPresent() ? Files.readAllBytes(file.get()) : body;
        } catch (IOException unreadable) {
            status = 500;
        }
        browser.post(
                "Fetch.fulfillRequest",
                "requestId",
                id,
                "responseCode",
                status,
                "responseHeaders",
                List.of(
                        header("Content-Type", file.map(StaticFiles::mediaType).orElse("text/plain")),
                        header("Cache-Control", status == 200 ? StaticFiles.CACHING : "no-store"),
                        header("Access-Control-Allow-Origin", "*"),
                        header("Access-Control-Allow-Headers", "*")),
                "body",
                Base64.getEncoder().encodeToString(body));
    }

    private static Map<String, String> header(String name, String value) {
        return Map.of("name", name, "value", value);
    }

    private void noteBlocked(String url, boolean listed) {
        hasJustBlocked = true;
        String start = Routes.withoutQuery(url);
        if (blocked.size() < MAX_REMEMBERED && blocked.add(start) && !listed) {
            listener.hint("under 'routes', give a URL or its start a file or folder that answers it, true to let it"
                    + " through, or false to leave it out of this list");
            listener.hint("the page was kept from loading " + start);
        }
    }

    /** The URLs that were blocked since the page was last loaded, without their queries. */
    public Set<String> blocked() {
        return Collections.unmodifiableSet(blocked);
    }

    public boolean hasBlocked(String url) {
        return routes.decide(url) instanceof Routes.Block;
    }

    /** Whether it has blocked anything since {@link #beginCycle}. */
    public boolean hasJustBlocked() {
        return hasJustBlocked;
    }

    public void beginCycle() {
        hasJustBlocked = false;
    }

    public void forgetBlocked() {
        beginCycle();
        blocked.clear();
    }
}
