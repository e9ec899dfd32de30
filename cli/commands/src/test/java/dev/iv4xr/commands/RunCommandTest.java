package dev.iv4xr.commands;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.iv4xr.reports.WrittenResults;
import dev.iv4xr.runner.Examples;
import dev.iv4xr.socket.fakes.FakeGame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Element;

/** Tests the exit codes of {@code run}, and its flags that choose tests and params. */
class RunCommandTest {
    @TempDir
    Path folder;

    @Test
    void theConsoleTheFilesAndTheExitCodeAgree() throws Exception {
        CommandRun run = CommandRun.spec(folder, Examples.PASS_AND_FAIL);
        assertThat(run.exit()).isEqualTo(1);
        String failure = """
                spec.yaml:10:38: check: `it.isOpen` is false for door1
                          check: {entity: door1, that: it.isOpen}
                                                       ^
                  goal:  look
                  saw:   it.isOpen = false
                  when:  cycle 2, at (2, 0.001, 2)
                  rerun: iv4xr run spec.yaml --name='spec.yaml::door starts open' --seed=1 --out=iv4xr-results/rerun""";
        assertThat(run.out().replace(folder + "/", ""))
                .contains(failure, "2 tests: 1 passed, 1 failed")
                .doesNotContain("\u001B", "\r");
        Element suite = WrittenResults.first(run.xml(), "testsuite");
        assertThat(Stream.of("tests", "failures", "errors", "skipped").map(suite::getAttribute))
                .containsExactly("2", "1", "0", "0");
        assertThat(WrittenResults.first(suite, "failure").getTextContent().replace(folder + "/", ""))
                .isEqualTo(failure);
        JsonNode failed = run.test(1);
        assertThat(Stream.of(
                                "/id",
                                "/status",
                                "/cycles",
                                "/gameSeconds",
                                "/checks/failed",
                                "/failure/kind",
                                "/failure/line",
                                "/failures/0/line")
                        .map(path -> failed.at(path).asText()))
                .containsExactly("spec.yaml::door starts open", "failed", "2", "0.12", "1", "check", "10", "10");
        assertThat(run.json().get("version").asInt()).isEqualTo(1);
        assertThat(run.test(0).at("/coverage/points/pressed").asInt()).isEqualTo(1);
    }

    @Test
    void aRunClearsTheLastOnesFilesAndNoOthers() throws IOException {
        CommandRun first = CommandRun.spec(folder, Examples.PASS_AND_FAIL);
        Path stale = first.artifact(1, "trace");
        Path mine = Files.writeString(first.artifact(0, "trace").resolveSibling("notes.txt"), "keep");
        assertThat(CommandRun.spec(folder, Examples.PASS_AND_FAIL, "--name", "closet is")
                        .exit())
                .isZero();
        assertThat(stale.getParent()).doesNotExist();
        assertThat(mine).hasContent("keep");
    }

    @Test
    void paramsCanBeOverriddenButOnlyIfDeclared() throws IOException {
        String spec = CommandRun.on("closet")
                + "params: {n: 1, spot: [1, 0, 1]}\ntests: [{name: t, goal: [go-to: '${spot}', assert: params.n == 2 && agent.position.x > 3]}]";
        assertThat(CommandRun.spec(folder, spec).exit()).isEqualTo(1);
        assertThat(CommandRun.spec(folder, spec, "-p", "n=2", "-p", "spot=[4, 0, 1]")
                        .exit())
                .isZero();
        assertThat(CommandRun.spec(folder, spec, "-p", "spt=2"))
                .extracting(CommandRun::exit, CommandRun::err)
                .containsExactly(2, "iv4xr: -p spt: no spec declares this param; did you mean 'spot'?\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            goal: {wait: {until: true}}                       | 0
            skip: later, goal: {fail: no}                     | 0
            expect-failure: bug, goal: {fail: no}             | 0
            expect-failure: bug, goal: {wait: {until: true}}  | 1
            goal: succeed                                     | 1
            """)
    void theExitCodeFollowsFromTheVerdict(String keys, int exit) throws IOException {
        assertThat(CommandRun.spec(folder, CommandRun.on("closet") + "tests: [{name: t, " + keys + "}]")
                        .exit())
                .isEqualTo(exit);
    }

    @ParameterizedTest
    @CsvSource({"exit,1", "exits early,3"})
    void aCrashIsAFailedTestAndAGameThatDoesNotStartIsAnError(String fault, int exit) throws IOException {
        assertThat(CommandRun.spec(
                                folder,
                                FakeGame.sut("socket", fault, "") + "tests: [{name: t, goal: {wait: {cycles: 5}}}]")
                        .exit())
                .isEqualTo(exit);
    }

    @ParameterizedTest
    @ValueSource(strings = {"results.json", "tests", "report.html"})
    void aFileInTheWayOfTheResultsExitsThree(String name) throws IOException {
        Files.writeString(Files.createDirectory(folder.resolve("out")).resolve(name), "mine");

        assertThat(CommandRun.spec(folder, Examples.PASS_AND_FAIL).exit()).isEqualTo(3);
    }
}
