package dev.iv4xr.mcp;

import static java.util.concurrent.CompletableFuture.completedFuture;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.iv4xr.reports.output.Json;
import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.json.TypeRef;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpServerSession;
import io.modelcontextprotocol.spec.McpServerTransport;
import io.modelcontextprotocol.spec.McpServerTransportProvider;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/**
 * The protocol's stdio transport. The SDK's own ends at the first bad line, loses replies at the end of input, and answers
 * no ping while a tool runs.
 */
final class StdioConnection implements McpServerTransportProvider {
    private static final String NO_REPLY = "";

    private final McpJsonMapper mapper;
    private final PrintWriter out;
    /** The replies that are due, by the id of their request. */
    private final Map<JsonNode, CompletableFuture<String>> pending = new ConcurrentHashMap<>();

    private boolean isInitialised;
    private @Nullable McpServerSession session;

    StdioConnection(McpJsonMapper mapper, PrintWriter out) {
        this.mapper = mapper;
        this.out = out;
    }

    /** Returns when the input has ended and all of it is answered. */
    void serve(BufferedReader lines) throws IOException {
        // The tools share a game, so they take turns.
        ExecutorService calls = Executors.newSingleThreadExecutor();
        try {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                if (!line.isBlank()) {
                    receive(line, calls);
                }
            }
            CompletableFuture.runAsync(() -> {}, calls).join();
        } finally {
            calls.shutdown();
        }
    }

    void receive(String line, Executor calls) {
        JsonNode json;
        try {
            json = mapper.readValue(line, JsonNode.class);
        } catch (IOException e) {
            write(error(null, McpSchema.ErrorCodes.PARSE_ERROR, "Parse error"));
            return;
        }
        // The revision of March 2025 has batches.
        boolean isBatch = json.isArray() && !json.isEmpty();
        List<CompletableFuture<String>> replies = (isBatch ? json.valueStream() : Stream.of(json))
                .map(message -> answer(message, calls))
                .toList();
        var unused = CompletableFuture.allOf(replies.toArray(CompletableFuture[]::new))
                .thenRun(() -> {
                    String all = replies.stream()
                            .map(CompletableFuture::join)
                            .filter(reply -> !reply.equals(NO_REPLY))
                            .collect(Collectors.joining(","));
                    if (!all.isEmpty()) {
                        write(isBatch ? "[" + all + "]" : all);
                    }
                });
    }

    private CompletableFuture<String> answer(JsonNode json, Executor calls) {
        McpSchema.JSONRPCMessage message;
        try {
            message = McpSchema.deserializeJsonRpcMessage(mapper, json.toString());
        } catch (IOException | RuntimeException e) {
            return completedFuture(error(null, McpSchema.ErrorCodes.INVALID_REQUEST, "Invalid Request"));
        }
        String method = json.path("method").asText();
        if (message instanceof McpSchema.JSONRPCRequest request) {
            return answer(request, calls);
        } else if (method.equals("notifications/cancelled")) {
            settle(json.path("params").path("requestId"), NO_REPLY);
        } else {
            isInitialised |= method.equals(McpSchema.METHOD_NOTIFICATION_INITIALIZED);
            session().handle(message).subscribe();
        }
        return completedFuture(NO_REPLY);
    }

    private CompletableFuture<String> answer(McpSchema.JSONRPCRequest request, Executor calls) {
        String method = request.method();
        JsonNode id = mapper.convertValue(request.id(), JsonNode.class);
        // The SDK would hold these back until the handshake is over, which it may never be.
        if (method.equals(McpSchema.METHOD_PING)) {
            return completedFuture(
                    Json.object("jsonrpc", "2.0", "id", id, "result", Map.of()).toString());
        } else if (!isInitialised && method.startsWith("tools/")) {
            return completedFuture(error(
                    id,
                    McpSchema.ErrorCodes.INVALID_REQUEST,
                    "this server needs the handshake of the protocol's revisions up to "
                            + protocolVersions().get(protocolVersions().size() - 1)));
        }
        CompletableFuture<String> reply = new CompletableFuture<>();
        if (pending.putIfAbsent(id, reply) != null) {
            return completedFuture(error(id, McpSchema.ErrorCodes.INVALID_REQUEST, "this id is in use"));
        }
        Executor turn = method.equals(McpSchema.METHOD_TOOLS_CALL) ? calls : Runnable::run;
        turn.execute(() -> {
            // It may have been cancelled while it waited.
            if (!reply.isDone()) {
                session().handle(request).subscribe();
            }
        });
        return reply;
    }

    private void settle(JsonNode id, String reply) {
        Optional.ofNullable(pending.remove(id)).ifPresent(waiting -> waiting.complete(reply));
    }

    /** @param id null if it cannot be read; the protocol then has no such member, where JSON-RPC has null */
    private static String error(@Nullable JsonNode id, int code, String message) {
        ObjectNode reply = Json.object("jsonrpc", "2.0", "error", Json.object("code", code, "message", message));
        return (id == null ? reply : reply.set("id", id)).toString();
    }

    private synchronized void write(String json) {
        out.print(json + "\n");
        out.flush();
    }

    private McpServerSession session() {
        return Objects.requireNonNull(session);
    }

    @Override
    public void setSessionFactory(McpServerSession.Factory sessions) {
        session = sessions.create(new Replies());
    }

    @Override
    public Mono<Void> notifyClients(String method, Object params) {
        return session().sendNotification(method, params);
    }

    @Override
    public Mono<Void> closeGracefully() {
        return session().closeGracefully();
    }

    private final class Replies implements McpServerTransport {
        @Override
        public Mono<Void> sendMessage(McpSchema.JSONRPCMessage message) {
            return Mono.fromCallable(() -> mapper.writeValueAsString(message))
                    .doOnNext(json -> {
                        if (message instanceof McpSchema.JSONRPCResponse response) {
                            settle(mapper.convertValue(response.id(), JsonNode.class), json);
                        } else {
                            write(json);
                        }
                    })
                    .then();
        }

        @Override
        public <T> T unmarshalFrom(Object data, TypeRef<T> type) {
            return mapper.convertValue(data, type);
        }

        @Override
        public Mono<Void> closeGracefully() {
            return Mono.empty();
        }
    }
}
