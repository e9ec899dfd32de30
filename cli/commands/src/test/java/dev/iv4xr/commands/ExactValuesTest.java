package dev.iv4xr.commands;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Large whole numbers and empty text must pass unchanged through flags, the game, traces and replays. The game
 * here reports the last values that it was given as {@code agent.got}.
 */
class ExactValuesTest {
    private static final String VALUES = """
            [{"name":"t","type":"text","default":"none"},{"name":"n","type":"number","default":0}]""";
    private static final String HELLO = """
            {"version":1,"game":"Echo","capabilities":["reset","lock-step"],"step":0.1,"options":%s,\
            "actions":[{"name":"say","parameters":%1$s}]}""".formatted(VALUES);
    private static final String DESCRIPTION = """
            {"agents":["me"],"body":{"radius":0.3,"height":1.8,"sight":9,"reach":1,"speed":4}}""";
    private static final String VIEW = """
            {"time":%d,"agents":{"me":{"position":[0,0,0],"outcome":"done","entities":[],"properties":{"got":%s,"one":1,"empty":"",\
            "a":9007199254740993,"b":9007199254740992,"u":18446744073709551615,"all":[{"v":18446744073709551614}]}}}}""";

    @TempDir
    Path folder;

    private ServerSocket server;

    @BeforeEach
    void serve() throws IOException {
        server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
        new Thread(() -> {
                    while (!server.isClosed()) {
                        try (Socket link = server.accept()) {
                            talk(link);
                        } catch (IOException closed) {
                            // The runner has hung up, or the test is over.
                        }
                    }
                })
                .start();
    }

    private static void talk(Socket link) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(link.getInputStream(), StandardCharsets.UTF_8));
        PrintStream out = new PrintStream(link.getOutputStream(), true, StandardCharsets.UTF_8);
        JsonNode got = null;
        int time = 0;
        for (String line = in.readLine(); line != null; line = in.readLine()) {
            JsonNode request = new ObjectMapper().readTree(line);
            String method = request.get("method").asText();
            JsonNode given = request.at(method.equals("reset") ? "/params/options" : "/params/commands/me/with");
            got = given.isObject() ? given : got;
            time = method.equals("reset") ? 0 : time + (method.equals("step") ? 1 : 0);
            String result =
                    switch (method) {
                        case "hello" -> HELLO;
                        case "describe" -> DESCRIPTION;
                        case "reset" -> "null";
                        default -> VIEW.formatted(time, got);
                    };
            out.print("{\"jsonrpc\":\"2.0\",\"id\":" + request.get("id") + ",\"result\":" + result + "}\n");
        }
    }

    @AfterEach
    void stop() throws IOException {
        server.close();
    }

    private CommandRun passes(List<String> tests, Object... flags) throws IOException {
        String spec = "params: {who: x, id: 9223372036854775807}\nsut: {connector: socket, address: '127.0.0.1:"
                + server.getLocalPort() + "'}\ntests:\n"
                + IntStream.range(0, tests.size())
                        .mapToObj(i -> "- {name: t" + i + ", " + tests.get(i) + "}\n")
                        .collect(Collectors.joining());
        CommandRun run = CommandRun.spec(folder, spec, flags);
        assertThat(run.exit()).as(run.out() + run.err()).isZero();
        return run;
    }

    @Test
    void expressionsAndRulesKeepEveryDigit() throws IOException {
        passes("""
                agent.a != agent.b && agent.a > agent.b && agent.a == 9007199254740993
                agent.a > 9007199254740992.0 && agent.a != 9007199254740992.0 && agent.b == 9007199254740992.0
                agent.b + agent.one == agent.a && agent.a % 2 == 1 && agent.a * 2.0 > 3 && agent.a / 2.0 > 3
                agent.u == 18446744073709551615u && agent.u > agent.all[0].v && agent.u > agent.a
                agent.u - 1 == agent.all[0].v && 1 + agent.all[0].v == agent.u && agent.u - agent.one == agent.u - 1
                agent.u % 10 == 5 && agent.u / 2 == 9223372036854775807 && agent.u - agent.all[0].v - 2 == -1
                agent.u * 0.5 > 3 && agent.u > 1.5 && agent.u > -1 && !(agent.u < 0.0 / 0.0) && agent.u != 1
                params.id == 9223372036854775807
                holds('property(me, a, A), property(me, b, B), A > B') && !holds('property(me, a, 9007199254740992)')
                query('property(me, a, A)')[0].A == agent.a && !holds('property(me, u, U)', {'U': agent.all[0].v})
                """.lines()
                .map(condition -> "goal: {assert: \"" + condition + "\"}")
                .toList());
    }

    @Test
    void theyReachTheGameTheTraceTheModelAndAReplay() throws IOException {
        CommandRun run = passes(List.of("""
                sut: {with: {n: 9007199254740993}}, trace: {a: agent.a, u: agent.u}, model: {abstraction: [a, u]},
                  goal: [assert: agent.got.n == agent.a, act: {name: say, with: {n: {expr: agent.u}}},
                    assert: agent.got.n == agent.u]"""));

        assertThat(run.artifact(0, "trace")).content().contains(",9007199254740993,18446744073709551615");
        assertThat(run.artifact(0, "model")).content().contains("9007199254740993", "18446744073709551615");
        CommandRun replay = CommandRun.of("replay", run.artifact(0, "recording"));
        assertThat(replay.exit()).as(replay.out() + replay.err()).isZero();
    }

    @Test
    void emptyTextIsText() throws IOException {
        passes(
                List.of(
                        "sut: {with: {t: ''}}, goal: {assert: agent.got.t == ''}",
                        "sut: {with: {t: ' '}}, goal: {assert: agent.got.t == ' '}",
                        "sut: {with: {t: '${who}'}}, goal: {assert: agent.got.t == '' && params.who == ''}",
                        "goal: [act: {name: say, with: {t: ''}}, assert: agent.got.t == '']",
                        "goal: [act: {name: say, with: {t: {expr: agent.empty}}}, assert: agent.got.t == '']",
                        "goal: {assert: '!seen(agent.empty)'}"),
                "-p",
                "who=");
    }
}
