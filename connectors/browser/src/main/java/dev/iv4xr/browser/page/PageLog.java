package dev.iv4xr.browser.page;

import dev.iv4xr.browser.chromium.DevTools;
import dev.iv4xr.browser.network.RequestRouter;
import dev.iv4xr.engine.connector.Site;
import dev.iv4xr.socket.json.StrictJson;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Turns a page's console and its uncaught exceptions into lines of the game's log. */
final class PageLog {
    /** How a page learns of a blocked request, where the message does not name the URL. */
    private static final Pattern LOAD_FAILURE =
            Pattern.compile("Failed to fetch|^(Uncaught \\(in promise\\) |console\\.\\w+: )?(Progress)?Event$");

    /** This may be about any file, so it is put down to a blocked request only in the same cycle. */
    private static final Pattern VAGUE_FAILURE =
            Pattern.compile("(?i)\\b((unable|failed) to|could not|couldn't) (load|fetch)\\b|\\bLoadFileError\\b");

    private static final Pattern ERROR = Pattern.compile("(Uncaught|NetworkError:) .{1,3000}");
    private static final Pattern OWN_FRAME = Pattern.compile("\\s+at .*\\biv4xr-\\w+\\.js:.*");
    private static final Pattern PLACEHOLDER = Pattern.compile("%[csdifoO]");
    private static final Set<String> SILENT = Set.of("clear", "endGroup", "profile", "profileEnd", "timeEnd");

    private final Site.Listener listener;
    private final RequestRouter router;
    private final AtomicReference<@Nullable String> firstMutedError = new AtomicReference<>();
    private volatile boolean muted;

    PageLog(DevTools devTools, DevTools.Target tab, RequestRouter router, Site.Listener listener) {
        this.listener = listener;
        this.router = router;
        devTools.on("Runtime.exceptionThrown", event -> fromPage(describeException(event.get("exceptionDetails"))));
        devTools.on("Runtime.consoleAPICalled", this::console);
        // A worker is a target of its own. It waits at its start, so that none of its errors is missed.
        devTools.on("Target.attachedToTarget", event -> {
            if (event.get("targetInfo").get("type").is("worker")) {
                DevTools.Target worker =
                        devTools.attached(event.get("sessionId").text());
                worker.post("Runtime.enable");
                attachWorkersOf(worker);
                worker.post("Runtime.runIfWaitingForDebugger");
            }
        });
        attachWorkersOf(tab);
    }

    private static void attachWorkersOf(DevTools.Target parent) {
        parent.post(
                "Target.setAutoAttach",
                "autoAttach",
                true,
                "waitForDebuggerOnStart",
                true,
                "flatten",
                true,
                "filter",
                List.of(Map.of("type", "worker")));
    }

    void mute(boolean on) {
        muted = on;
    }

    void write(String text) {
        if (!muted) {
            text.lines().filter(line -> !OWN_FRAME.matcher(line).matches()).forEach(listener::log);
            return;
        }
        Matcher error = ERROR.matcher(text);
        if (error.lookingAt()) {
            firstMutedError.compareAndSet(null, error.group());
        }
    }

    /** A page that broke before it asked for XR is refused for the lack of that, and then logs nothing more. */
    void hintAtMutedError() {
        String error = firstMutedError.get();
        if (error != null) {
            listener.hint("on its first load, the page logged " + error);
        }
    }

    /** What the page says of a blocked request is the runner's doing, so it must not look like a bug. */
    private void fromPage(String text) {
        String message = text.split("\n\\s+at ", 2)[0];
        Set<String> blocked = router.blocked();
        boolean excused = !blocked.isEmpty()
                && (LOAD_FAILURE.matcher(message).find()
                        || blocked.stream().anyMatch(message::contains)
                        || (router.hasJustBlocked()
                                && VAGUE_FAILURE.matcher(message).find()));
        write(excused ? "[iv4xr: the page has complained of a blocked request]" : text);
    }

    static String describeException(StrictJson details) {
        String start =
                details.get("text").text().contains("(in promise)") ? "Uncaught (in promise) " : "Uncaught exception, ";
        return start
                + (details.has("exception")
                        ? describe(details.get("exception"))
                        : details.get("text").text());
    }

    private void console(StrictJson call) {
        String type = call.get("type").text();
        if (SILENT.contains(type)) {
            return;
        }
        Deque<String> words = new ArrayDeque<>(call.get("args").list(PageLog::describe));
        String first = PLACEHOLDER
                .matcher(Objects.requireNonNullElse(words.poll(), ""))
                .replaceAll(found -> {
                    String value = Objects.requireNonNullElse(words.poll(), found.group());
                    return found.group().equals("%c") ? "" : Matcher.quoteReplacement(value);
                });
        words.addFirst(first);
        String level =
                switch (type) {
                    case "error" -> "console.error: ";
                    case "warning" -> "console.warn: ";
                    case "assert" -> "Assertion failed: ";
                    default -> "";
                };
        fromPage(level + String.join(" ", words));
    }

    /** The text of a RemoteObject. That of an error holds its stack trace. */
    private static String describe(StrictJson object) {
        return object.has("description")
                ? object.get("description").text()
                : object.get("value")
                        .scalar()
                        .map(Object::toString)
                        .orElseGet(() ->
                                object.get("subtype").or(object.get("type").text(), StrictJson::text));
    }
}
