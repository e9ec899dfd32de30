package dev.iv4xr.mcp;

import com.fasterxml.jackson.databind.JsonNode;
import dev.iv4xr.cli.fuzz.FuzzedParser;
import dev.iv4xr.reports.output.Json;
import io.modelcontextprotocol.json.McpJsonDefaults;
import io.modelcontextprotocol.server.McpServerFeatures.SyncToolSpecification;
import io.modelcontextprotocol.spec.McpSchema.CallToolResult;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;

/** Has the MCP server read each line. A tool only builds its command line, since running that could replace any file. */
public final class McpFuzzer {
    private static final List<String> GREETING =
            List.of("""
            {"jsonrpc":"2.0","id":0,"method":"initialize","params":{"protocolVersion":"2025-06-18","capabilities":{},"clientInfo":{"name":"c","version":"1"}}}""", "{\"jsonrpc\":\"2.0\",\"method\":\"notifications/initialized\"}");
    private static final Pattern FLAG = Pattern.compile("--(name|tag|agent|seed|out|param)=");

    private final McpTools tools = new McpTools(List.of());
    private final StringWriter out = new StringWriter();
    private final StdioConnection connection = new StdioConnection(McpJsonDefaults.getMapper(), new PrintWriter(out));
    /** The SDK would turn an exception of a tool into a reply. */
    private RuntimeException thrown;

    private McpFuzzer() {}

    public static FuzzedParser start() {
        McpFuzzer fuzzer = new McpFuzzer();
        McpCommand.listen(
                fuzzer.connection,
                "1",
                fuzzer.tools.specifications().stream()
                        .map(real -> new SyncToolSpecification(
                                real.tool(), (exchange, request) -> fuzzer.call(request.arguments())))
                        .toList());
        GREETING.forEach(fuzzer::receive);
        return input ->
                FuzzedParser.text(input).lines().filter(line -> !line.isBlank()).forEach(fuzzer::receive);
    }

    private CallToolResult call(Map<String, Object> arguments) {
        try {
            List<String> words = tools.commandLine(List.of(), Objects.requireNonNullElse(arguments, Map.of()));
            if (!words.subList(0, words.indexOf("--")).stream()
                    .allMatch(word -> FLAG.matcher(word).lookingAt())) {
                throw new IllegalStateException("an argument has become a flag: " + words);
            }
        } catch (RuntimeException e) {
            thrown = e;
        }
        return CallToolResult.builder().addTextContent("ok").build();
    }

    private void receive(String line) {
        thrown = null;
        out.getBuffer().setLength(0);
        connection.receive(line, Runnable::run);
        if (thrown != null) {
            throw thrown;
        }
        if (out.getBuffer().isEmpty() && isRequest(line)) {
            throw new IllegalStateException("the client would wait for ever for an answer to " + line);
        }
    }

    private static boolean isRequest(String line) {
        try {
            JsonNode message = Json.parse(line);
            return message.hasNonNull("id") && message.hasNonNull("method");
        } catch (IOException e) {
            return false;
        }
    }

    public static void digest(Path results) {
        ResultsDigest.of(results, "");
    }
}
