package dev.iv4xr.browser.page;

import dev.iv4xr.browser.chromium.DevTools;
import dev.iv4xr.browser.chromium.DevToolsException;
import dev.iv4xr.browser.network.RequestMonitor;
import dev.iv4xr.browser.network.RequestRouter;
import dev.iv4xr.engine.connector.Site;
import dev.iv4xr.socket.json.JsonLines;
import dev.iv4xr.socket.json.StrictJson;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The browser's one tab. It loads the page with the bridge in it, and calls that. */
public final class Page {
    private static final int WIDTH = 960;
    private static final int HEIGHT = 720;
    private static final String HINT = "__iv4xrHint";
    private static final int MAX_REDIRECTS = 20;

    /** How Chromium says that the document was replaced during a call. */
    private static final Pattern NAVIGATED =
            Pattern.compile("navigated|context was destroyed|Cannot find (default execution )?context");

    final PageLog log;
    final RequestRouter router;
    final RequestMonitor requests;
    final ClosureScopes scopes;

    private final DevTools.Target tab;
    private final PageSetup setup;
    private @Nullable String emulatorScript;
    private @Nullable String startScript;
    private boolean loaded;

    public Page(DevTools devTools, DevTools.Target tab, PageSetup setup, Site.Listener listener) {
        this.tab = tab;
        this.setup = setup;
        router = RequestRouter.install(devTools, setup.routes(), listener);
        log = new PageLog(devTools, tab, router, listener);
        requests = new RequestMonitor(devTools, router, log::write);
        scopes = new ClosureScopes(devTools, tab);
        tab.on("Inspector.targetCrashed", event -> devTools.breakDown("the page has crashed"));
        tab.on("Inspector.detached", event -> devTools.breakDown("the page has closed"));
        devTools.on("Runtime.bindingCalled", call -> {
            if (call.get("name").is(HINT)) {
                listener.hint(call.get("payload").text());
            }
        });
        devTools.on("Page.javascriptDialogOpening", dialog -> {
            log.write(dialog.get("type").text() + ": " + dialog.get("message").text());
            tab.post(
                    "Page.handleJavaScriptDialog",
                    "accept",
                    true,
                    "promptText",
                    dialog.get("defaultPrompt").or("", StrictJson::text));
        });
        devTools.browser().post("Browser.setDownloadBehavior", "behavior", "deny");
        Stream.of("Inspector", "Page", "Runtime").forEach(domain -> tab.post(domain + ".enable"));
        tab.post("Network.enable", "maxTotalBufferSize", 0, "maxResourceBufferSize", 0);
        tab.post("Runtime.addBinding", "name", HINT);
        tab.post("Emulation.setFocusEmulationEnabled", "enabled", true);
        tab.post(
                "Emulation.setDeviceMetricsOverride",
                "width",
                WIDTH,
                "height",
                HEIGHT,
                "deviceScaleFactor",
                1,
                "mobile",
                false);
        if (!setup.isLive()) {
            // The bridge moves CSS animations on by its own clock.
            tab.post("Animation.setPlaybackRate", "playbackRate", 0);
        }
        if (!"false".equals(setup.settings().get("xr"))) {
            emulatorScript = PageScript.IWER.map(this::inject).orElse(null);
        }
        inject(PageScript.BRIDGE);
    }

    private String inject(String source) {
        return tab.call("Page.addScriptToEvaluateOnNewDocument", "source", source)
                .get("identifier")
                .text();
    }

    private void remove(@Nullable String script) {
        if (script != null) {
            tab.post("Page.removeScriptToEvaluateOnNewDocument", "identifier", script);
        }
    }

    /** Later loads are quicker without it, and see an ordinary browser. */
    void dropEmulator() {
        remove(emulatorScript);
        emulatorScript = null;
    }

    /** Loads the page as a first visit would, and waits until it can be played. */
    public void load(long seed) throws InterruptedException {
        scopes.disarm();
        if (loaded) {
            String origin = call("leave()").or("", StrictJson::text);
            Stream.of(origin, setup.origin())
                    .filter(each -> each.startsWith("http"))
                    .distinct()
                    .forEach(each -> tab.call(
                            "Storage.clearDataForOrigin",
                            "origin",
                            each,
                            "storageTypes",
                            "cookies,file_systems,indexeddb,local_storage,service_workers,cache_storage"));
        }
        loaded = true;
        router.forgetBlocked();
        requests.forget();
        remove(startScript);
        startScript = inject("globalThis.__iv4xr?.start(" + JsonLines.text(setup.settings()) + ", " + seed + ")");
        StrictJson navigation = tab.call("Page.navigate", "url", setup.url());
        if (navigation.has("errorText")) {
            throw new DevToolsException("cannot open " + setup.url() + ": "
                    + navigation.get("errorText").text());
        }
        if (!navigation.has("loaderId")) {
            // A URL with a fragment only scrolls the document that is there.
            tab.call("Page.reload");
        }
        awaitPlayable(0);
    }

    /**
     * Runs the frames of a new document until it has loaded all that it needs.
     *
     * @param time the game time from which it goes on
     */
    void awaitPlayable(double time) throws InterruptedException {
        for (int redirects = 0; ; redirects++) {
            try {
                call("loaded()");
                boolean ready = false;
                while (!ready) {
                    ready = call("warmUp(" + awaitRequests() + ")").is(true);
                }
                if (call("wantsScopes()").is(true)) {
                    scopes.arm();
                }
                call("begin(" + time + ")");
                scopes.disarm();
                return;
            } catch (DevToolsException e) {
                if (!isNavigation(e) || redirects == MAX_REDIRECTS) {
                    throw e;
                }
                requests.forget();
            }
        }
    }

    /** Waits for what is loading, and for what that goes on to load. Returns whether there was anything. */
    boolean awaitRequests() throws InterruptedException {
        int rounds = 0;
        // A page may load pictures without end.
        while (requests.awaitIdle() && rounds++ < 100) {
            call("pause()");
        }
        return rounds > 0;
    }

    static boolean isNavigation(Throwable problem) {
        return problem instanceof DevToolsException
                && NAVIGATED.matcher(String.valueOf(problem.getMessage())).find();
    }

    String screenshot() {
        call("redraw()");
        return tab.call("Page.captureScreenshot", "format", "png", "optimizeForSpeed", true)
                .get("data")
                .text();
    }

    /** Calls a function of the bridge, and gives its result. */
    public StrictJson call(String invocation) {
        return result(tab.call("Runtime.evaluate", evaluation(invocation)));
    }

    CompletableFuture<StrictJson> send(String invocation) {
        return tab.send("Runtime.evaluate", evaluation(invocation)).thenApply(Page::result);
    }

    private static Object[] evaluation(String invocation) {
        return new Object[] {
            "expression", "__iv4xr." + invocation, "awaitPromise", true, "returnByValue", true, "userGesture", true
        };
    }

    private static StrictJson result(StrictJson answer) {
        if (answer.has("exceptionDetails")) {
            throw new DevToolsException(PageLog.describeException(answer.get("exceptionDetails")));
        }
        return answer.get("result").get("value");
    }
}
