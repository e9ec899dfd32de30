package dev.iv4xr.browser.page;

import dev.iv4xr.browser.chromium.DevTools;
import dev.iv4xr.browser.chromium.DevToolsException;
import dev.iv4xr.engine.connector.GameException;
import dev.iv4xr.engine.connector.Site;
import dev.iv4xr.engine.world.Numbers;
import dev.iv4xr.socket.json.JsonLines;
import dev.iv4xr.socket.json.StrictJson;
import dev.iv4xr.socket.process.GameFaults;
import dev.iv4xr.socket.transport.LineBuffer;
import dev.iv4xr.socket.transport.Transport;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/**
 * Carries the generic protocol to the bridge in a page. A request is one DevTools call. Those that need the browser too, or
 * have to wait for it, run on a thread of their own, so that the caller keeps its timeout.
 */
public final class PageConnection implements Transport.Connection {
    private static final Set<String> PLAIN_METHODS = Set.of("hello", "step", "observe", "describe", "census", "cast");

    /** A longer request might not fit the pipe's buffer, and so block its sender. */
    private static final int LONGEST_DIRECT_REQUEST = 16_000;

    private static final int SERVER_ERROR = -32000;
    private static final long POLL_MILLIS = 20;

    private final DevTools devTools;
    private final PageSetup setup;
    private final Site site;
    private final ExecutorService worker = Executors.newSingleThreadExecutor();
    private final BlockingQueue<String> replies = new LinkedBlockingQueue<>();
    private final PlayerLog playerLog = new PlayerLog();
    private volatile @Nullable Page page;
    private volatile @Nullable ScriptCoverage coverage;
    private volatile boolean awaitsReply;
    private volatile boolean wantsScopes;

    /** The game time since the last reset, which outlasts a document that the page replaces. One request at a time uses it. */
    private double time;

    private record Request(String line, StrictJson json) {
        String method() {
            return json.get("method").text();
        }
    }

    public PageConnection(DevTools devTools, PageSetup setup, Site site) {
        this.devTools = devTools;
        this.setup = setup;
        this.site = site;
    }

    @Override
    public boolean write(ByteBuffer line, long millis) {
        StrictJson json = JsonLines.parse(line);
        Request request =
                new Request(StandardCharsets.UTF_8.decode(line).toString().strip(), json);
        awaitsReply = true;
        if (request.method().equals("step")) {
            page().router.beginCycle();
            time += json.get("params").get("seconds").number();
        }
        if (PLAIN_METHODS.contains(request.method())
                && request.line.length() < LONGEST_DIRECT_REQUEST
                && !needsPreparing()) {
            var unused = page().send("handle(" + request.line + ")").whenComplete((answer, problem) -> {
                if (problem == null && answer.exists()) {
                    replies.add(reply(answer));
                } else {
                    inBackground(request, () -> recover(request, problem == null ? null : problem.getCause()));
                }
            });
        } else {
            inBackground(request, () -> answer(request));
        }
        return true;
    }

    private Page page() {
        return Objects.requireNonNull(page);
    }

    private boolean needsPreparing() {
        return wantsScopes || page().requests.isActive();
    }

    private void inBackground(Request request, Callable<String> work) {
        worker.execute(() -> {
            try {
                replies.add(work.call());
            } catch (Exception e) {
                replies.add(envelope(
                        request, "error", Map.of("code", SERVER_ERROR, "message", String.valueOf(e.getMessage()))));
            }
        });
    }

    private String answer(Request request) throws InterruptedException {
        return switch (request.method()) {
            case "reset" -> reset(request);
            case "screenshot" -> envelope(request, "result", Map.of("png", page().screenshot()));
            case "playerEvents" -> envelope(request, "result", Map.of("events", playerLog.take()));
            default -> forward(request);
        };
    }

    /**
     * Loads the page for the first time, since only that tells what it offers.
     *
     * @throws GameException if that fails, or takes longer than the limit
     */
    public void open(Duration limit) {
        Future<?> loading = worker.submit(this::loadFirst);
        long start = System.nanoTime();
        try {
            while (!site.listener().isCancelled()) {
                try {
                    loading.get(POLL_MILLIS, TimeUnit.MILLISECONDS);
                    return;
                } catch (TimeoutException stillLoading) {
                    if (System.nanoTime() - start > limit.toNanos()) {
                        throw GameFaults.unavailable(
                                setup.url() + " did not finish loading within " + Numbers.seconds(limit));
                    }
                }
            }
        } catch (ExecutionException e) {
            throw new GameException(
                    GameException.Fault.UNAVAILABLE,
                    String.valueOf(Objects.requireNonNull(e.getCause()).getMessage()),
                    e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        throw GameFaults.cancelled("waiting for the page to load");
    }

    private Page loadFirst() throws InterruptedException {
        DevTools.Target tab = devTools.newPage();
        if (setup.isLive()) {
            playerLog.listen(devTools, tab);
        }
        page = new Page(devTools, tab, setup, site.listener());
        coverage = site.coverage() == null ? null : new ScriptCoverage(devTools, tab, setup);
        // Each test then loads the page with its own seed, and is judged by what that logs.
        page().log.mute(site.fresh());
        page().load(0);
        if (!page().call("playsInXr()").is(true)) {
            page().log.hintAtMutedError();
            page().dropEmulator();
        }
        return page();
    }

    private String reset(Request request) throws InterruptedException {
        collectCoverage();
        page().log.mute(false);
        time = 0;
        wantsScopes = false;
        page().load((long) request.json.get("params").get("seed").number());
        return envelope(request, "result", Map.of());
    }

    private String forward(Request request) throws InterruptedException {
        StrictJson answer;
        try {
            page().awaitRequests();
            if (wantsScopes && request.method().equals("step")) {
                page().scopes.arm();
            }
            answer = page().call("handle(" + request.line + ")");
            page().scopes.disarm();
        } catch (DevToolsException e) {
            return recover(request, e);
        }
        return answer.exists() ? reply(answer) : recover(request, null);
    }

    /**
     * Goes on in the document that the page has navigated to.
     *
     * @param problem null if that happened before the request, and not during it
     */
    private String recover(Request request, @Nullable Throwable problem) throws InterruptedException {
        if (problem != null && !Page.isNavigation(problem)) {
            throw new DevToolsException(String.valueOf(problem.getMessage()));
        }
        page().requests.forget();
        page().awaitPlayable(time);
        return reply(page().call("handle(" + request.line + ", " + (problem != null) + ")"));
    }

    private String reply(StrictJson answer) {
        wantsScopes = answer.get("wantsScopes").is(true);
        return answer.get("line").text();
    }

    private static String envelope(Request request, String member, Object value) {
        return JsonLines.text(JsonLines.object(
                "jsonrpc", "2.0", "id", (long) request.json.get("id").number(), member, value));
    }

    @Override
    public boolean read(LineBuffer into, long millis) throws IOException {
        if (!awaitsReply && devTools.isBroken()) {
            throw new EOFException();
        }
        try {
            String reply = replies.poll(millis, TimeUnit.MILLISECONDS);
            if (reply != null) {
                awaitsReply = false;
                into.add(reply);
            }
            return reply != null;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    private void collectCoverage() {
        Optional.ofNullable(coverage).ifPresent(ScriptCoverage::collect);
    }

    /** Writes the file that the site names. A page that no longer answers leaves it unwritten. */
    public void writeCoverage() {
        ScriptCoverage gathered = coverage;
        Path file = site.coverage();
        if (gathered == null || file == null) {
            return;
        }
        try {
            worker.submit(() -> {
                        gathered.collect();
                        gathered.write(file);
                        return file;
                    })
                    .get(site.timeout().toMillis(), TimeUnit.MILLISECONDS);
        } catch (ExecutionException | TimeoutException | RejectedExecutionException e) {
            site.listener().log("[iv4xr: cannot write the code coverage: " + e.getMessage() + "]");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void close() {
        devTools.breakDown("the browser has been closed");
        worker.shutdownNow();
    }
}
