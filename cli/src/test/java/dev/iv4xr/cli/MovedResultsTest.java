package dev.iv4xr.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.commands.CommandRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MovedResultsTest {
    private static final String SPEC = """
            sut: {connector: lab-sim, with: {level: ../levels/closet.csv}}
            include: ../common.yaml
            tests:
              - {name: solved, goal: {solve: {reach: Finish}}}
              - name: explored
                setup: {use: pause}
                scriptless: {model: ../kept.json, sequences: 1, actions: 4}
                oracles: [{name: shut, never: "seen('door1') && entity('door1').isOpen"}]
            """;

    @TempDir
    Path folder;

    private Path project;

    @BeforeEach
    void writeProject() throws IOException {
        project = folder.resolve("build-417/game");
        Files.createDirectories(project.resolve("specs"));
        Files.copy(
                CommandRun.EXAMPLES.resolve("levels/closet.csv"),
                Files.createDirectory(project.resolve("levels")).resolve("closet.csv"));
        Files.writeString(project.resolve("common.yaml"), "goals: {pause: {wait: {cycles: 2}}}");
        Files.writeString(project.resolve("specs/night.yaml"), SPEC);
    }

    private CommandRun night(Path out, Object... flags) {
        return CommandRun.of(Stream.concat(Stream.of("run", project.resolve("specs"), "--out", out), Stream.of(flags))
                .toArray());
    }

    private void assertUsable(Path results) throws IOException {
        Path again = folder.resolve("again");
        CommandRun solution =
                CommandRun.of("run", results.resolve("tests/solved/solution.yaml"), "--seed", "7", "--out", again);
        assertThat(solution.exit()).as(solution.err()).isZero();
        assertThat(solution.test(0).get("seed"))
                .isEqualTo(new CommandRun(0, "", "", results).test(0).get("seed"));
        assertThat(CommandRun.of("run", results.resolve("tests/explored/finding-1.yaml"), "--out", again)
                        .test(0)
                        .get("findings"))
                .hasSize(1);
        assertThat(CommandRun.of("replay", results.resolve("tests/explored")).out())
                .contains("answered as recorded");
        CommandRun suite =
                CommandRun.of("model", "generate", results.resolve("tests/explored/model.json"), "--cover", "effects");
        assertThat(suite.out()).as(suite.err()).contains("interact").doesNotContain("Not confirmed");
    }

    @Test
    void theyWorkAfterTheProjectIsMovedWithThem() throws IOException {
        night(project.resolve("iv4xr-results"));

        assertUsable(Files.move(project, folder.resolve("checkout")).resolve("iv4xr-results"));
    }

    @Test
    void theyWorkWhereverTheyAreDownloadedToInAnotherCheckout() throws IOException {
        Path results = night(folder.resolve("artifacts")).results();
        Path checkout = Files.move(project, folder.resolve("checkout"));

        assertUsable(Files.move(
                results, Files.createDirectories(checkout.resolve("from/ci")).resolve("night")));
    }

    @Test
    void theyWorkAfterAMergeAndAMove() throws IOException {
        Path one = night(project.resolve("shards/1"), "--shard", "1/2").results();
        Path two = night(project.resolve("shards/2"), "--shard", "2/2").results();
        CommandRun.of("merge", one, two, "--out", project.resolve("merged"));
        Path checkout = Files.move(project, folder.resolve("checkout"));

        assertUsable(checkout.resolve("merged"));
        assertThat(CommandRun.of("model", "generate", checkout.resolve("merged/models/kept.json"), "--cover", "effects")
                        .out())
                .contains(checkout.resolve("levels/closet.csv").toString());
    }

    @Test
    void aSolutionCanBeKeptAmongTheSpecs() throws IOException {
        Path kept =
                Files.copy(night(project.resolve("out")).artifact(0, "solution"), project.resolve("regression.yaml"));

        assertThat(CommandRun.of("run", kept, "--out", folder.resolve("again")).exit())
                .isZero();
    }

    @Test
    void aModelOfAnotherLevelIsNotExtended() throws IOException {
        night(project.resolve("out"));
        String model = Files.readString(project.resolve("kept.json"));
        Files.copy(project.resolve("levels/closet.csv"), project.resolve("levels/cellar.csv"));
        Files.writeString(project.resolve("specs/night.yaml"), SPEC.replace("closet", "cellar"));

        assertThat(night(project.resolve("out")).verdict(1)).contains("has the level closet.csv, not cellar.csv");
        assertThat(project.resolve("kept.json")).hasContent(model);
    }
}
