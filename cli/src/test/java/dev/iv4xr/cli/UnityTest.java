package dev.iv4xr.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.iv4xr.commands.CommandRun;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The C# core of the Unity package, under Mono. Nothing here runs the layer that needs the engine. */
@Needs({"mcs", "mono", "/usr/lib/cli/Newtonsoft.Json-5.0/Newtonsoft.Json.dll"})
class UnityTest {
    private static final Path PACKAGE = CommandRun.ROOT.resolve("connectors/bridges/unity");
    private static final Path SPEC = PACKAGE.resolve("Sample~/mill.yaml");

    @TempDir
    static Path build;

    @TempDir
    Path folder;

    @BeforeAll
    static void compile() throws IOException, InterruptedException {
        Process compiler = new ProcessBuilder(
                        "sh", PACKAGE.resolve("Checks~/build").toString(), build.toString())
                .redirectErrorStream(true)
                .start();
        String said = new String(compiler.getInputStream().readAllBytes(), UTF_8);
        assertThat(compiler.waitFor()).as(said).isZero();
    }

    @ParameterizedTest
    @CsvSource({"Mill.exe, --real-time", "Mill.exe, --graph", "Mill.exe, --cells", "FlawedMill.exe, ''"})
    void theCoreConforms(String program, String flag) throws IOException {
        try (Mill game = Mill.start(program, flag)) {
            CommandRun run = CommandRun.of("conform", "127.0.0.1:" + game.port());

            assertThat(run.out()).contains("The bridge conforms").doesNotContain("WARN", "FAIL");
            assertThat(run.exit()).isZero();
        }
    }

    @Test
    void theSamplePassesOnCells() {
        CommandRun run =
                CommandRun.of("run", SPEC, "-p", "build=" + build, "-p", "navigation=--cells", "--out", folder);

        assertThat(run.out()).contains("3 passed");
        assertThat(run.exit()).isZero();
    }

    @Test
    void aGameOnItsOwnClockIsPlayedToo() throws IOException {
        CommandRun run = CommandRun.spec(folder, """
                sut: {connector: socket, launch: {command: [mono, '%s', --real-time]}}
                tests:
                  - {name: lever, goal: [interact: lever-a, check: {entity: gate-a, that: it.isOpen}]}
                """.formatted(build.resolve("Mill.exe")));

        assertThat(run.verdict(0)).isEqualTo("passed");
    }

    @Test
    void lockStepRepeatsExactlyEvenWithADecimalComma() throws IOException {
        CommandRun plain = CommandRun.of("run", SPEC, "-p", "build=" + build, "--out", folder.resolve("plain"));
        // Turkish also has letters of its own for I and i.
        Path copy = Files.writeString(
                folder.resolve("mill.yaml"),
                Files.readString(SPEC)
                        .replace("  launch:\n", "  launch:\n    env: {LC_ALL: tr_TR.UTF-8, LANG: tr_TR.UTF-8}\n"));
        CommandRun turkish = CommandRun.of("run", copy, "-p", "build=" + build, "--out", folder.resolve("turkish"));

        assertThat(List.of(plain.out(), turkish.out())).allMatch(out -> out.contains("3 passed"));
        assertThat(turkish.artifact(0, "log")).content().contains("frames of 0,02 s", "the miller works lever-a");
        for (int test = 0; test < 3; test++) {
            assertThat(turkish.artifact(test, "trace")).hasSameBinaryContentAs(plain.artifact(test, "trace"));
        }
    }

    @Test
    void idsAndValuesArriveAsTheyAre() throws IOException {
        CommandRun run = flawed("""
                - name: ids
                  sut: {with: {map: "@.ж.Ж.é"}}
                  goal: [interact: lever-ж, interact: lever-é, check: {entity: gate-ж, that: it.isOpen}]
                - name: values
                  goal: {assert: "world.odd == [0.1, 2.5, 3, 'Gate', {'7': true}]"}
                """);

        assertThat(run.exit()).as(run.out() + run.err()).isZero();
        assertThat(run.artifact(0, "log")).content(UTF_8).contains("the miller works lever-ж");
    }

    @Test
    void aFlawInTheGameFailsItsTestAsACrashAndSparesTheNext() throws IOException {
        List<Map.Entry<String, String>> flaws = List.of(
                Map.entry("action", "InvalidOperationException: the wheel came off"),
                Map.entry("frame", "the millstone cracked"),
                Map.entry("silence", "outcome"),
                Map.entry("nan", "result.world.odd is NaN"),
                Map.entry("infinity", "result.world.odd[1] is Infinity"),
                Map.entry("loop", "does a value hold itself?"),
                Map.entry("object", "result.world.odd is a Random"),
                Map.entry("huge", "the reply is past the limit of 64 MB"));
        StringBuilder tests = new StringBuilder();
        flaws.forEach(flaw -> tests.append(
                "- {name: %1$s, goal: {act: {name: break, with: {how: %1$s}}}}\n".formatted(flaw.getKey())));
        CommandRun run = flawed(tests + "- {name: sound, goal: {interact: lever-a}}");

        for (int test = 0; test < flaws.size(); test++) {
            assertThat(run.verdict(test))
                    .startsWith("crash: ")
                    .contains(flaws.get(test).getValue());
        }
        assertThat(run.artifact(0, "log")).content().contains("at Milling.FlawedMill.Act");
        assertThat(run.verdict(flaws.size())).isEqualTo("passed");
    }

    @Test
    void aBadResetIsAnErrorAndARefusalFailsWithAScreenshot() throws IOException {
        CommandRun run = flawed("""
                - {name: refusal, goal: {interact: gate-a}}
                - {name: late in the load, sut: {with: {map: "@.\\n.?"}}, goal: succeed}
                - {name: a wait of the engine, sut: {with: {waits: true}}, goal: succeed}
                """);

        assertThat(run.verdict(0)).startsWith("goal: ");
        assertThat(ImageIO.read(run.artifact(0, "screenshot").toFile()).getWidth())
                .isOne();
        assertThat(run.verdict(1)).contains("answered 'reset' with an error", "unknown sign '?'");
        assertThat(run.verdict(2)).contains("may yield null or an IEnumerator, but not a TimeSpan");
        assertThat(run.exit()).isEqualTo(3);
    }

    @Test
    void badRequestsAreAnsweredAndTheConnectionLivesOn() throws IOException {
        String step = "{'commands': {'miller': %s}, 'seconds': %s}";
        Map<Integer, List<String>> lines = Map.of(
                -32700,
                List.of("{'id': 1, 'method': 'hello'", "{} {}", "[".repeat(100_000)),
                -32600,
                List.of("[]", "7", "{'id': 1}", "{'id': {}, 'method': 'hello'}", " ".repeat((64 << 20) + 1)),
                -32601,
                List.of(request("Hello", "{}")),
                -32602,
                List.of(
                        request("observe", "null"),
                        request("observe", "{'agents': [1]}"),
                        request("reset", "{'seed': 4294967296, 'options': {}}"),
                        request("reset", "{'seed': 1, 'options': {}}"),
                        request("step", step.formatted("{'do': 'idle'}", "NaN")),
                        request("step", step.formatted("{'do': 'idle'}", "-1")),
                        request("step", step.formatted("{'do': 'dance'}", "0.1")),
                        request("step", step.formatted("{'do': 'move', 'to': [1, 2]}", "0.1"))),
                -32000,
                List.of(request("observe", "{'agents': ['nobody']}"), request("screenshot", "{'agent': 'miller'}")));
        try (Mill game = Mill.start("Mill.exe", "");
                Peer peer = Peer.of(game)) {
            for (Map.Entry<Integer, List<String>> kind : lines.entrySet()) {
                for (String line : kind.getValue()) {
                    assertThat(peer.ask(line).at("/error/code").asInt())
                            .as("%.100s", line)
                            .isEqualTo(kind.getKey());
                }
            }
            peer.tell("\r\n{'method': 'hello'}");
            JsonNode reply = peer.ask("{'id': '2020-01-02T03:04:05Z', 'method': 'hello'}");

            assertThat(reply.get("id").asText()).isEqualTo("2020-01-02T03:04:05Z");
            assertThat(reply.at("/result/game").asText()).isEqualTo("Mill");
        }
    }

    @Test
    void aStepThatNeverEndsDoesNotKeepOutTheNextRunner() throws IOException {
        try (Mill game = Mill.start("FlawedMill.exe", "")) {
            try (Peer first = Peer.of(game)) {
                String freeze = "{'do': 'act', 'name': 'break', 'with': {'how': 'freeze'}}";
                first.tell(request("step", "{'commands': {'miller': " + freeze + "}, 'seconds': 0.1}"));
            }
            try (Peer second = Peer.of(game)) {
                assertThat(second.ask(request("hello", "{}")).at("/result/game").asText())
                        .isEqualTo("Mill");
            }
        }
    }

    private CommandRun flawed(String tests) throws IOException {
        return CommandRun.spec(
                folder,
                "sut: {connector: socket, launch: {command: [mono, '%s']}}\ntests:\n%s"
                        .formatted(build.resolve("FlawedMill.exe"), tests));
    }

    private static String request(String method, String params) {
        return "{'jsonrpc': '2.0', 'id': 1, 'method': '" + method + "', 'params': " + params + "}";
    }

    private record Mill(Process process, int port) implements AutoCloseable {
        static Mill start(String program, String flag) throws IOException {
            ProcessBuilder builder =
                    new ProcessBuilder("mono", build.resolve(program).toString(), flag);
            builder.environment().put("IV4XR_PORT", "0");
            Process process = builder.redirectErrorStream(true).start();
            String first = process.inputReader().readLine();
            assertThat(first).contains("listens on 127.0.0.1:");
            return new Mill(process, Integer.parseInt(first.substring(first.lastIndexOf(':') + 1)));
        }

        @Override
        public void close() {
            process.destroyForcibly().onExit().join();
        }
    }

    /** A runner that sends lines as they are given, but with double quotes for single ones. */
    private record Peer(Socket socket, BufferedReader replies) implements AutoCloseable {
        static Peer of(Mill game) throws IOException {
            Socket socket = new Socket("127.0.0.1", game.port());
            socket.setSoTimeout(30_000);
            return new Peer(socket, new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8)));
        }

        void tell(String line) throws IOException {
            socket.getOutputStream().write((line.replace('\'', '"') + "\n").getBytes(UTF_8));
        }

        JsonNode ask(String line) throws IOException {
            tell(line);
            JsonNode message;
            do {
                message = new ObjectMapper().readTree(replies.readLine());
            } while (message.has("method"));
            return message;
        }

        @Override
        public void close() throws IOException {
            socket.close();
        }
    }

    @Test
    void aSceneWithoutTheAgentAndExactValuesAreReported() throws IOException {
        CommandRun run = flawed("""
                - name: t
                  goal:
                    - assert: world.token == 9007199254740993 && world.token != 9007199254740992 && world.note == ''
                    - act: {name: break, with: {how: menu}}
                    - wait: {cycles: 3}
                    - assert: world.scene == 'title' && world.phase == 'menu'
                """);

        assertThat(run.verdict(0)).isEqualTo("passed");
    }
}
