package dev.iv4xr.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.commands.CommandRun;
import io.modelcontextprotocol.client.McpClient;
import io.modelcontextprotocol.client.McpSyncClient;
import io.modelcontextprotocol.client.transport.ServerParameters;
import io.modelcontextprotocol.client.transport.StdioClientTransport;
import io.modelcontextprotocol.json.McpJsonDefaults;
import io.modelcontextprotocol.spec.McpSchema;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class McpIT {
    private static final String CLOSET =
            CommandRun.EXAMPLES.resolve("01-closet.yaml").toString();

    @TempDir
    Path folder;

    private static McpSchema.CallToolResult call(McpSyncClient client, String tool, Map<String, Object> arguments) {
        return client.callTool(
                McpSchema.CallToolRequest.builder(tool).arguments(arguments).build());
    }

    private static String text(McpSchema.CallToolResult result) {
        return ((McpSchema.TextContent) result.content().get(0)).text();
    }

    @Test
    void aClientLooksStepsSavesRunsAndReadsTheResults() throws IOException {
        ServerParameters server =
                ServerParameters.builder(Jar.JAVA).args("-jar", Jar.FILE, "mcp").build();
        String saved = folder.resolve("saved.yaml").toString();
        String out = folder.resolve("out").toString();
        try (McpSyncClient client = McpClient.sync(new StdioClientTransport(server, McpJsonDefaults.getMapper()))
                .initializationTimeout(Duration.ofMinutes(1))
                .requestTimeout(Duration.ofMinutes(1))
                .build()) {
            client.initialize();

            assertThat(client.listTools().tools())
                    .extracting(McpSchema.Tool::name)
                    .containsExactly("look", "step", "screenshot", "validate", "run", "results");
            assertThat(text(call(client, "step", Map.of("step", "explore")))).contains("no game is running");
            assertThat(call(client, "look", Map.of("spec", "--help")).isError()).isTrue();
            assertThat(call(client, "look", Map.of("spek", CLOSET)).isError()).isTrue();
            assertThat(text(call(client, "look", Map.of("spec", CLOSET)))).contains("\"id\":\"button1\"");
            assertThat(call(client, "step", Map.of("step", "fail: no")).isError())
                    .isTrue();
            assertThat(text(call(client, "step", Map.of("step", "interact: button1"))))
                    .contains("succeeded");
            String png = ((McpSchema.ImageContent)
                            call(client, "screenshot", Map.of()).content().get(0))
                    .data();
            assertThat(ImageIO.read(new ByteArrayInputStream(Base64.getDecoder().decode(png)))
                            .getWidth())
                    .isPositive();
            assertThat(call(client, "step", Map.of("step", "save " + saved)).isError())
                    .isFalse();
            assertThat(text(call(client, "validate", Map.of("paths", List.of(saved)))))
                    .contains("\"ok\":true");
            assertThat(text(call(client, "run", Map.of("paths", List.of(saved), "out", out))))
                    .contains("\"passed\":1");
            assertThat(text(call(client, "results", Map.of("folder", out, "name", "saved"))))
                    .contains("trace.csv");
            assertThat(text(call(client, "run", Map.of("paths", List.of(saved + "x"), "out", out))))
                    .startsWith("exit code 2");
        }
    }

    @Test
    void theServerOutlivesBadLinesAndAnswersAllThatCameBeforeItsInputEnded() throws IOException, InterruptedException {
        Process server = new ProcessBuilder(Jar.JAVA, "-jar", Jar.FILE, "mcp")
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try {
            server.outputWriter().write("""
                    {"jsonrpc":"2.0","id":1,"method":"initialize","params":{"protocolVersion":"2025-06-18","capabilities":{},"clientInfo":{"name":"t","version":"1"}}}
                    {"jsonrpc":"2.0","method":"notifications/initialized"}

                    not json
                    []
                    {"jsonrpc":"2.0","id":2,"method":"tools/call","params":{"name":"look","arguments":{"spec":"%s"}}}
                    {"jsonrpc":"2.0","id":3,"method":"ping"}
                    """.formatted(CLOSET));
            server.outputWriter().close();

            assertThat(server.inputReader().lines())
                    .hasSize(5)
                    .anyMatch(line -> line.contains("-32700"))
                    .anyMatch(line -> line.contains("-32600"))
                    .anyMatch(line -> line.contains("\"id\":3,"))
                    .anyMatch(line -> line.contains("button1"));
            assertThat(server.waitFor()).isZero();
        } finally {
            server.destroyForcibly();
        }
    }

    @Test
    void pingsBatchesAndCancellationsFollowTheProtocol() {
        Path out = folder.resolve("cancelled");
        String lines = """
            {"jsonrpc":"2.0","id":"early","method":"ping"}
            {"jsonrpc":"2.0","id":"stateless","method":"tools/list"}
            {"jsonrpc":"2.0","id":1,"method":"initialize","params":{"protocolVersion":"2025-03-26","capabilities":{},"clientInfo":{"name":"t","version":"1"}}}
            {"jsonrpc":"2.0","method":"notifications/initialized"}
            null
            [{"jsonrpc":"2.0","id":2,"method":"tools/call","params":{"name":"look","arguments":{"spec":"%1$s","seed":1.0}}},\
            {"jsonrpc":"2.0","id":3,"method":"tools/call","params":{"name":"run","arguments":{"paths":["%1$s"],"out":"%2$s"}}},\
            {"jsonrpc":"2.0","method":"notifications/cancelled","params":{"requestId":3}},\
            {"jsonrpc":"2.0","id":4,"method":"ping"}]
            """.formatted(CLOSET, out);

        List<String> replies =
                CommandRun.within(Map.of(), lines, "mcp").out().lines().toList();

        assertThat(replies).hasSize(5);
        assertThat(replies.get(0)).contains("early", "result");
        assertThat(replies.get(1)).contains("stateless", "handshake");
        assertThat(replies.get(3)).contains("-32600").doesNotContain("\"id\"");
        assertThat(replies.get(4))
                .startsWith("[")
                .contains("button1", "\"id\":4,")
                .doesNotContain("\"id\":3,");
        assertThat(out).doesNotExist();
    }
}
