package dev.iv4xr.browser.chromium;

import dev.iv4xr.socket.json.JsonLines;
import dev.iv4xr.socket.json.StrictJson;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A client of the Chrome DevTools protocol over a pipe, where each message is JSON that ends with NUL. No call has a timeout
 * of its own: all end when the browser does.
 */
public final class DevTools {
    private static final String BROWSER = "the browser";

    private final OutputStream toBrowser;
    private final AtomicInteger lastId = new AtomicInteger();
    private final Map<Integer, CompletableFuture<StrictJson>> pending = new ConcurrentHashMap<>();
    private final Map<String, List<Consumer<StrictJson>>> listeners = new ConcurrentHashMap<>();
    private volatile @Nullable String breakdown;

    DevTools(OutputStream toBrowser) {
        this.toBrowser = toBrowser;
    }

    /** @param exitMessage says why the pipe has closed */
    static DevTools connect(InputStream fromBrowser, OutputStream toBrowser, Supplier<String> exitMessage) {
        DevTools devTools = new DevTools(toBrowser);
        Thread reader = new Thread(() -> devTools.readAll(fromBrowser, exitMessage), "read DevTools");
        reader.setDaemon(true);
        reader.start();
        return devTools;
    }

    /** The browser itself, as opposed to one of its pages. */
    public Target browser() {
        return new Target(null);
    }

    /** One that the browser has attached by itself. */
    public Target attached(String session) {
        return new Target(session);
    }

    /** Opens a blank page. */
    public Target newPage() {
        String target = browser()
                .call("Target.createTarget", "url", "about:blank")
                .get("targetId")
                .text();
        return new Target(browser()
                .call("Target.attachToTarget", "targetId", target, "flatten", true)
                .get("sessionId")
                .text());
    }

    /** The listener gets the event's parameters on the reading thread, so it must not wait for an answer. */
    public void on(String event, Consumer<StrictJson> listener) {
        listeners.computeIfAbsent(event, unused -> new CopyOnWriteArrayList<>()).add(listener);
    }

    /** Fails all calls, now and later. */
    public void breakDown(String reason) {
        if (breakdown == null) {
            breakdown = reason;
        }
        pending.values().forEach(call -> call.completeExceptionally(new DevToolsException(String.valueOf(breakdown))));
        pending.clear();
    }

    public boolean isBroken() {
        return breakdown != null;
    }

    private void readAll(InputStream fromBrowser, Supplier<String> exitMessage) {
        byte[] chunk = new byte[1 << 16];
        MessageBuffer message = new MessageBuffer();
        try (fromBrowser) {
            for (int count = fromBrowser.read(chunk); count >= 0; count = fromBrowser.read(chunk)) {
                int start = 0;
                for (int i = 0; i < count; i++) {
                    if (chunk[i] == 0) {
                        message.add(chunk, start, i);
                        message.take().ifPresent(this::receive);
                        start = i + 1;
                    }
                }
                message.add(chunk, start, count);
            }
            breakDown(exitMessage.get());
        } catch (IOException e) {
            breakDown(exitMessage.get());
        } catch (RuntimeException e) {
            breakDown("cannot follow the browser: " + e.getMessage());
        }
    }

    /** @throws BadMessageException if it is no sound message */
    void receive(byte[] bytes) {
        StrictJson message = JsonLines.parse(ByteBuffer.wrap(bytes));
        if (!message.has("id")) {
            String event = message.get("method").text();
            Stream.of(event, event + " of " + message.get("sessionId").or(BROWSER, StrictJson::text))
                    .flatMap(key -> listeners.getOrDefault(key, List.of()).stream())
                    .forEach(listener -> listener.accept(message.get("params")));
            return;
        }
        // All is read while the call is still pending, so that a bad answer fails it too.
        String error =
                message.has("error") ? message.get("error").get("message").text() : null;
        CompletableFuture<StrictJson> call = pending.remove(message.get("id").integer(0, Integer.MAX_VALUE));
        if (call != null && error != null) {
            call.completeExceptionally(new DevToolsException(error));
        } else if (call != null) {
            call.complete(message.get("result"));
        }
    }

    /** What commands are sent to. Their parameters are alternating names and values. */
    public final class Target {
        private final @Nullable String session;

        private Target(@Nullable String session) {
            this.session = session;
        }

        /** Listens to the events of this target alone. */
        public void on(String event, Consumer<StrictJson> listener) {
            DevTools.this.on(event + " of " + Objects.requireNonNullElse(session, BROWSER), listener);
        }

        public CompletableFuture<StrictJson> send(String method, Object... parameters) {
            int id = lastId.incrementAndGet();
            CompletableFuture<StrictJson> answer = new CompletableFuture<>();
            pending.put(id, answer);
            String reason = breakdown;
            if (reason != null) {
                breakDown(reason);
                return answer;
            }
            Map<String, @Nullable Object> message =
                    JsonLines.object("id", id, "method", method, "params", JsonLines.object(parameters));
            if (session != null) {
                message.put("sessionId", session);
            }
            byte[] bytes = JsonLines.line(message);
            bytes[bytes.length - 1] = 0;
            try {
                synchronized (toBrowser) {
                    toBrowser.write(bytes);
                    toBrowser.flush();
                }
            } catch (IOException closed) {
                // The reading thread sees that too, and fails the call with the reason.
            }
            return answer;
        }

        /** Sends a command whose answer does not matter, such as one for a request that the page may have dropped. */
        public void post(String method, Object... parameters) {
            var unused = send(method, parameters);
        }

        /** @throws DevToolsException if the browser refuses, or has ended */
        public StrictJson call(String method, Object... parameters) {
            try {
                return send(method, parameters).join();
            } catch (CompletionException e) {
                throw e.getCause() instanceof DevToolsException cause ? cause : e;
            }
        }
    }
}
