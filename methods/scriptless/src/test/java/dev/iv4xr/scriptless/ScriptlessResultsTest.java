package dev.iv4xr.scriptless;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.commands.CommandRun;
import dev.iv4xr.commands.LeverGame;
import dev.iv4xr.runner.TextLevel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests the summary and the finding files that a scriptless test leaves. */
class ScriptlessResultsTest {
    private static final String NIGHT =
            "tests: [{name: night, scriptless: {model: kept.json, sequences: 2, actions: 4}}]";

    @TempDir
    Path folder;

    @Test
    void theSummaryTellsOfDeathsOnlyIfThereWereAny() throws IOException {
        try (LeverGame game = new LeverGame("a", 1)) {
            assertThat(CommandRun.spec(folder, game.sut() + NIGHT).out()).doesNotContain("died");
            game.lethal = true;
            assertThat(CommandRun.spec(folder, game.sut() + NIGHT.replace("model: kept.json, ", ""))
                            .out())
                    .containsPattern("the agent died [12] times? in [12] sequence");
        }
    }

    @Test
    void aFindingThroughANamedGoalAndASecretIsWrittenAsASpecThatRuns() throws IOException {
        CommandRun run = CommandRun.spec(folder, CommandRun.on("closet") + """
        secrets: {token: hunter22}
        goals: {knock: {assert: "it.id != 'door1' || size(params.token) != 8"}}
        tests: [{name: t, scriptless: {sequences: 1, avoid: action.name != 'knock', derive: [{name: knock, do: {use: knock}}]}}]
        """);
        assertThat(run.test(0).at("/findings/0/confirmed").asBoolean())
                .as(run.out())
                .isTrue();

        CommandRun again = CommandRun.of(
                "run", run.artifact(0, "finding-1"), "-p", "token=hunter33", "--out", folder.resolve("again"));
        assertThat(again.verdict(0)).startsWith("check: `it.id != 'door1'");
        assertThat(again.out()).doesNotContain("hunter33");
    }

    @Test
    void noNameLeadsOutOfTheResults() throws IOException {
        Path deep = Files.createDirectories(folder.resolve("a/b"));
        Files.writeString(deep.resolve("level.csv"), TextLevel.level("", "@1").replace("b1", "../../../b"));

        CommandRun run = CommandRun.spec(deep, """
                name: ../../suite
                sut: {connector: lab-sim, with: {level: level.csv}}
                tests:
                - name: ../../../t
                  scriptless: {}
                  oracles: [{name: ../../o, screenshot: ../../..\\x.png}, {name: /p, after: 'true', that: 'false'}]
                """);

        assertThat(run.test(0).get("findings")).hasSize(2);
        try (Stream<Path> files = Files.walk(folder)) {
            assertThat(files.filter(file -> Files.isRegularFile(file) && !file.startsWith(run.results())))
                    .containsExactlyInAnyOrder(deep.resolve("level.csv"), deep.resolve("spec.yaml"));
        }
    }
}
