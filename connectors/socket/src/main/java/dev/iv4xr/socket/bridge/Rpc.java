package dev.iv4xr.socket.bridge;

import dev.iv4xr.engine.connector.GameException;
import dev.iv4xr.engine.connector.Site;
import dev.iv4xr.socket.json.Json;
import dev.iv4xr.socket.json.JsonText;
import dev.iv4xr.socket.line.Link;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The envelope of JSON-RPC 2.0. */
public final class Rpc {
    /** The game's own word that it cannot do what was asked. */
    public static final class Refusal extends RuntimeException {
        final int code;

        public boolean isUnknownMethod() {
            return code == -32601;
        }

        Refusal(String message, int code) {
            super(message + " (code " + code + ")");
            this.code = code;
        }
    }

    private static final List<String> ENVELOPE = List.of("jsonrpc", "id", "result", "error");
    private static final int LONGEST_ERROR = 500;

    public final Link link;
    private final @Nullable Consumer<String> strays;
    private final Function<Json, String> reason;
    private long lastId;

    /** @param strays hears of members that the protocol does not have */
    Rpc(Site site, @Nullable Consumer<String> strays) {
        this(site, strays, error -> error.get("message").text());
    }

    /** @param reason finds the words for a {@link Refusal} in an error object */
    public Rpc(Site site, @Nullable Consumer<String> strays, Function<Json, String> reason) {
        this.strays = strays;
        this.reason = reason;
        link = Link.open(site, message -> notification(message.reporting(strays), site.listener()));
    }

    private static boolean notification(Json message, Site.Listener listener) {
        if (!message.has("method") || message.has("id")) {
            return false;
        }
        if (message.get("method").is("log")) {
            message.get("params").get("message").text().lines().forEach(listener::log);
        } else {
            message.get("method").stray("is not in the protocol; the only notification is 'log'");
        }
        return true;
    }

    /** @param about what a message adds to the method's name */
    <T> T call(String method, String about, Object params, Function<Json, T> reading) {
        Link.Request request = request(method, about, params);
        try {
            return send(request, reading);
        } catch (Refusal refusal) {
            throw new GameException(
                    method.equals("step") || method.equals("observe")
                            ? GameException.Fault.CRASH
                            : GameException.Fault.UNAVAILABLE,
                    "the game answered " + request.name() + " with an error: " + refusal.getMessage(),
                    refusal);
        }
    }

    public Link.Request request(String method, String about, Object params) {
        return new Link.Request(
                "'" + method + "'" + about,
                JsonText.line(JsonText.object("jsonrpc", "2.0", "id", ++lastId, "method", method, "params", params)),
                "");
    }

    /** @param request the latest that {@link #request} made */
    <T> T send(Link.Request request, Function<Json, T> reading) {
        return send(request, link.timeout(), reading);
    }

    /** @param timeout in place of the site's */
    public <T> T send(Link.Request request, Duration timeout, Function<Json, T> reading) {
        return link.ask(request, timeout, message -> reading.apply(result(message.reporting(strays))));
    }

    private Json result(Json message) {
        if (!message.having(ENVELOPE).get("jsonrpc").is("2.0")) {
            throw message.get("jsonrpc").expected("the string '2.0'");
        }
        Json error = message.get("error");
        if (!message.get("id").is((double) lastId)
                && !(error.exists() && !message.get("id").exists())) {
            throw message.get("id").expected("the request's, " + lastId);
        }
        if (error.exists()) {
            String text = reason.apply(error);
            throw new Refusal(
                    text.substring(0, Math.min(text.length(), LONGEST_ERROR)),
                    error.get("code").whole(Integer.MIN_VALUE, Integer.MAX_VALUE));
        }
        if (!message.has("result")) {
            throw message.wrong("has neither 'result' nor 'error'");
        }
        return message.get("result");
    }
}
