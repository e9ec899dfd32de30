package dev.iv4xr.bridge;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** One JSON-RPC request, and the way to answer it. */
final class RpcRequest {
    private static final int GAME_FAILED = -32000;

    /** As text, NaN could pass for a good value. As it is, the runner reports it. */
    private static final ObjectMapper JSON = JsonMapper.builder()
            .disable(JsonWriteFeature.WRITE_NAN_AS_STRINGS)
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .build();

    private final LoopbackServer.Line line;
    private final Queue<String> log;
    private JsonNode message = JSON.missingNode();

    /** @param log lines to send before the answer */
    RpcRequest(LoopbackServer.Line line, Queue<String> log) {
        this.line = line;
        this.log = log;
    }

    /** Returns false for a blank line or a notification, which get no answer. */
    boolean parse(byte[] bytes) {
        try {
            message = JSON.readTree(bytes);
        } catch (IOException e) {
            throw new BadRequestException(BadRequestException.NOT_JSON, "the line is not JSON");
        }
        if (!message.isMissingNode() && !message.path("method").isTextual()) {
            throw new BadRequestException(BadRequestException.NOT_A_REQUEST, "the line is not a request");
        }
        return message.has("id");
    }

    String method() {
        return message.path("method").asText();
    }

    ParameterValues params() {
        return new ParameterValues(message.path("params"));
    }

    void reply(Object result) {
        send("result", result);
    }

    void fail(Throwable problem) {
        boolean bad = problem instanceof BadRequestException;
        if (!bad) {
            StringWriter trace = new StringWriter();
            problem.printStackTrace(new PrintWriter(trace));
            log.offer(trace.toString());
        }
        send(
                "error",
                JSON.createObjectNode()
                        .put("code", bad ? ((BadRequestException) problem).code : GAME_FAILED)
                        .put("message", bad ? problem.getMessage() : problem.toString()));
    }

    private void send(String member, Object value) {
        Map<String, @Nullable Object> reply = new LinkedHashMap<>();
        reply.put("jsonrpc", "2.0");
        reply.put("id", message.get("id"));
        reply.put(member, value);
        byte[] bytes = encode(reply);
        for (String text = log.poll(); text != null; text = log.poll()) {
            line.answer(encode(JSON.createObjectNode()
                    .put("jsonrpc", "2.0")
                    .put("method", "log")
                    .set("params", JSON.createObjectNode().put("message", text))));
        }
        line.answer(bytes);
    }

    private static byte[] encode(Object value) {
        try {
            return JSON.writeValueAsBytes(value);
        } catch (JsonProcessingException e) {
            throw new IllegalArgumentException("a value cannot be sent: " + e.getMessage(), e);
        }
    }
}
