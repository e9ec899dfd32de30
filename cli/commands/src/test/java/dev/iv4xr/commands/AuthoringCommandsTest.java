package dev.iv4xr.commands;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.socket.fakes.FakeGame;
import dev.iv4xr.socket.fakes.Launches;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests the commands that help to write specs: init, list, inspect and completion. */
class AuthoringCommandsTest {
    @TempDir
    Path folder;

    @Test
    void initWritesAProjectThatPassesAndReplacesNothing() throws IOException {
        Path project = folder.resolve("my tests");

        assertThat(CommandRun.of("init", project).out()).contains("iv4xr run '" + project);
        assertThat(CommandRun.of("run", project, "--out", folder.resolve("out")).out())
                .contains("1 passed");
        Files.writeString(project.resolve("first.yaml"), "mine");
        Files.delete(project.resolve("iv4xr.schema.json"));

        assertThat(CommandRun.of("init", project).exit()).isEqualTo(2);
        assertThat(project.resolve("first.yaml")).hasContent("mine");
        assertThat(project.resolve("iv4xr.schema.json")).doesNotExist();
    }

    @Test
    void theSpecsThatARunWroteAreNotFoundByTheNext() throws IOException {
        CommandRun first = CommandRun.spec(
                folder,
                CommandRun.on("closet") + "tests: [{name: t, goal: {solve: {entity: door1, that: it.isOpen}}}]");
        Files.copy(folder.resolve("spec.yaml"), first.results().resolve("tests/t/mine.yaml"));

        assertThat(first.artifact(0, "solution")).exists();
        assertThat(CommandRun.of("list", folder).out().lines())
                .containsExactly("out/tests/t/mine.yaml::t", "spec.yaml::t");
        assertThat(CommandRun.of("list", first.results()).out()).contains("solution.yaml::");
    }

    @Test
    void inspectTakesStepsAndExpressionsAndOutlivesTheirFailures() throws IOException {
        Path spec = Files.writeString(folder.resolve("spec.yaml"), CommandRun.on("closet"));

        CommandRun run = CommandRun.typing("""
                check: {entity: door1, that: it.isOpen}
                interakt: button1
                entity('dor1').isOpen
                receive: news
                interact: button1
                - observe: door1
                entity('door1').isOpen ? 'open' : 'shut'
                look
                """, "inspect", spec);

        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.out())
                .containsSubsequence(
                        "agent1 is at (2, 0.001, 2) in cycle 0. health = 100",
                        "door1",
                        "isOpen = false",
                        "failed as check: `it.isOpen` is false for door1",
                        "unknown goal 'interakt'; did you mean 'interact'?",
                        "'dor1' was never seen (nearest ids seen: door1",
                        "failed as deadlock",
                        "succeeded after",
                        "\n'open'\n",
                        "isOpen = true");
    }

    @Test
    void inspectPlaysTheSetupOfTheChosenTestAndEndsItsGame() throws IOException {
        Path spec = Files.writeString(folder.resolve("spec.yaml"), FakeGame.sut("socket", "none", "") + """
                tests:
                  - {name: one, goal: {wait: {until: true}}}
                  - {name: two, setup: {wait: {cycles: 7}}, goal: {fail: not played}}
                """);

        CommandRun run =
                CommandRun.typing("world.cycle + 100\nquit\nworld.cycle + 200\n", "inspect", spec, "--name", "two");

        assertThat(run.out()).contains("\n107\n").doesNotContain("207");
        assertThat(run.exit()).isZero();
        assertThat(new Launches(folder).left()).isEmpty();
    }

    @Test
    void theCompletionScriptIsValidAndCompletesACommand() throws Exception {
        Path script = Files.writeString(
                folder.resolve("completion"), CommandRun.of("completion").out());
        Process bash = new ProcessBuilder(
                        "bash",
                        "-c",
                        "source \"$0\"; COMP_LINE='iv4xr ins'; COMP_WORDS=(iv4xr ins); COMP_CWORD=1; _complete_iv4xr; echo \"${COMPREPLY[@]}\"",
                        script.toString())
                .start();

        assertThat(bash.inputReader().readLine()).isEqualTo("inspect");
        assertThat(bash.waitFor()).isZero();
    }
}
