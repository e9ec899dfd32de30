package dev.iv4xr.models.commands;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.iv4xr.commands.CommandRun;
import dev.iv4xr.commands.DocsPlugin;
import dev.iv4xr.engine.connector.Address;
import dev.iv4xr.engine.connector.Servable;
import dev.iv4xr.labsim.LabSimConnector;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MutateCommandTest {
    private static final Path EXAMPLE = CommandRun.EXAMPLES.resolve("mutation.yaml");

    @TempDir
    Path folder;

    private CommandRun mutate(Path spec, Object... flags) {
        return CommandRun.of(Stream.concat(Stream.of("mutate", spec, "--out", folder), Stream.of(flags))
                .toArray());
    }

    private CommandRun mutate(String yaml, Object... flags) throws IOException {
        return mutate(Files.writeString(folder.resolve("spec.yaml"), yaml), flags);
    }

    static JsonNode report(Path out) throws IOException {
        return new ObjectMapper().readTree(out.resolve("mutation/mutation.json").toFile());
    }

    /** Each mutant's status, by its name. */
    static Map<String, String> statuses(Path out) throws IOException {
        return report(out)
                .get("mutants")
                .valueStream()
                .collect(Collectors.toMap(
                        mutant -> mutant.get("name").asText(),
                        mutant -> mutant.get("status").asText()));
    }

    @Test
    void theExampleMissesOnlyWhatNoPlayerCouldSee() throws IOException {
        CommandRun run = mutate(EXAMPLE, "--min-score", 0.9, "--jobs", 2);
        assertThat(run.exit()).isZero();
        assertThat(run.out().lines().filter(line -> line.startsWith("SURVIVED")).map(line -> line.split("csv: ")[1]))
                .containsExactly("add button3 -> door1", "add button3 -> sealed");
        assertThat(run.out()).contains("add-link: 6 of 8", "Score 93.7%: 30 of 32 mutants killed, 2 survived.");
        JsonNode report = report(folder);
        assertThat(report.get("version").asInt()).isEqualTo(1);
        assertThat(report.get("score").asDouble()).isEqualTo(30.0 / 32);
        assertThat(report.at("/mutants/0/test").asText()).isEqualTo("mutation.yaml::the last door opens");
        assertThat(report.at("/mutants/0/failure/kind").asText()).isEqualTo("unreachable");
    }

    @Test
    void aScoreUnderTheMinimumFails() {
        CommandRun run = mutate(EXAMPLE, "--tag", "weak", "--operator", "remove-link", "--min-score", 0.76);
        assertThat(run.out())
                .contains("remove button3 -> door2", "Score 75.0%", "28 more were not played", "under the minimum");
        assertThat(run.exit()).isEqualTo(1);
    }

    @Test
    void aSuiteThatFailsOnTheOriginalGetsNoScoreAndLeavesNoOldOne() throws IOException {
        assertThat(mutate(CommandRun.on("closet") + "tests: [{name: t, goal: {wait: {until: true}}}]")
                        .out())
                .contains("Score 0.0%");
        CommandRun run = mutate(CommandRun.on("closet") + "tests: [{name: t, goal: {fail: broken}}]");
        assertThat(run.out())
                .contains("FAIL  spec.yaml::t", "broken", "no score")
                .doesNotContain("Score");
        assertThat(run.exit()).isEqualTo(1);
        assertThat(folder.resolve("mutation/mutation.json")).doesNotExist();
    }

    @Test
    void testsOfOneLevelShareItsMutantsAndOthersTakeNoPart() throws IOException {
        CommandRun run = mutate(CommandRun.on("closet") + """
                tests:
                  - {name: shut, goal: {check: {entity: door1, that: "!it.isOpen"}}}
                  - {name: near, sut: {with: {view-distance: 5}}, goal: {wait: {until: true}}}
                  - {name: skipped, skip: later, goal: {fail: no}}
                  - {name: known, expect-failure: a bug, goal: [{interact: button1}, {check: {entity: door1, that: "!it.isOpen"}}]}
                """);
        assertThat(run.out()).contains("Tests: 2.");
        assertThat(statuses(folder))
                .containsEntry("door1 starts open", "killed")
                .containsEntry("remove button1 -> door1", "survived");
    }

    @Test
    void noMutantGetsIntoAModelFile() throws IOException {
        CommandRun run =
                mutate(CommandRun.on("closet") + "tests: [{name: t, model: model.json, goal: {interact: button1}}]");
        assertThat(run.exit()).isZero();
        assertThat(folder.resolve("model.json")).doesNotExist();
    }

    /** The plugin of the docs, with more members. Each of its worlds starts higher by what has been saved. */
    private Path counterWith(String members) throws IOException {
        return DocsPlugin.build(
                folder,
                DocsPlugin.block("java")
                        .replace("public String name()", "static int saved;\n" + members + "public String name()")
                        .replace("count = start", "count = start + saved")
                        .replaceFirst("import ", "import dev.iv4xr.engine.connector.Mutant;\nimport "));
    }

    @Test
    void aSlipInATestIsNoKill() throws IOException {
        CommandRun run = mutate(CommandRun.on("closet") + """
                tests:
                  - name: t
                    goal: [{observe: door1}, {if: {that: "entity('door1').isOpen", then: {assert: 1 / 0 > 0}}}]
                """);

        assertThat(statuses(folder)).containsEntry("door1 starts open", "undecided");
        assertThat(run.exit()).isEqualTo(3);
    }

    @Test
    void aGameThatAMutantHasSpoiltGetsNoScore() throws IOException {
        Path plugins = counterWith("""
                public List<Mutant> mutants(Arguments options) {
                    return List.of(new Mutant("counter", "start", "same", folder -> { saved++; return Arguments.NONE; }));
                }
                """);

        CommandRun run = mutate(
                "sut: {connector: counter}\ntests: [{name: t, goal: {assert: world.count == 0}}]",
                "--plugins",
                plugins);

        assertThat(run.out()).contains("no longer passes on the original").doesNotContain("Score");
        assertThat(run.exit()).isEqualTo(1);
    }

    /** The worlds are counted: the baseline, then the mutant and the original by turns. */
    @ParameterizedTest
    @CsvSource({"2, survived", "2;3, undecided", "2;6, undecided", "2;4, killed"})
    void onlyAFailureThatComesAgainOnTheMutantAloneKills(String wrongWorlds, String status) throws IOException {
        Path plugins = DocsPlugin.build(
                folder,
                DocsPlugin.block("java")
                        .replace("public String name()", """
                                static int worlds;
                                public List<Mutant> mutants(Arguments options) {
                                    return List.of(new Mutant("counter", "start", "same", folder -> Arguments.NONE));
                                }
                                public String name()""")
                        .replace(
                                "count = start",
                                "count = List.of(" + wrongWorlds.replace(';', ',') + ").contains(++worlds) ? 1 : 0")
                        .replaceFirst("import ", "import dev.iv4xr.engine.connector.Mutant;\nimport "));

        mutate("sut: {connector: counter}\ntests: [{name: t, goal: {assert: world.count == 0}}]", "--plugins", plugins);

        assertThat(statuses(folder)).containsEntry("same", status);
    }

    @Test
    void aBreakdownIsNoKill() throws IOException {
        String mutants = """
                public List<Mutant> mutants(Arguments options) {
                    return List.of(
                        new Mutant("counter", "start", "wrong", folder -> new Arguments(Map.of("start", 2.0))),
                        new Mutant("counter", "start", "slow", folder -> new Arguments(Map.of("start", -9.0))),
                        new Mutant("counter", "start", "broken", folder -> new Arguments(Map.of("start", "text"))),
                        new Mutant("counter", "start", "unmade", folder -> { throw new java.io.IOException("disk full"); }));
                }
                """;
        CommandRun run = mutate("""
                sut: {connector: counter, with: {start: 1}}
                tests:
                  - name: t
                    timeout: 1s
                    budget: 1000000000
                    goal: [{wait: {until: world.count > 0}}, {assert: world.count == 1}]
                """, "--plugins", counterWith(mutants), "--jobs", 2);
        assertThat(statuses(folder))
                .isEqualTo(
                        Map.of("wrong", "killed", "slow", "undecided", "broken", "undecided", "unmade", "undecided"));
        assertThat(run.out())
                .contains("timeout: ", "disk full", "Score 25.0%: 1 of 4 mutants killed, 0 survived, 3 undecided.");
        assertThat(run.exit()).isEqualTo(3);
    }

    @Test
    void theGamesOwnProtocolLoadsMutantsToo() throws IOException {
        try (Servable.Server server = new LabSimConnector().listen(Address.FREE, 1, line -> {})) {
            new Thread(server::serve).start();
            String spec =
                    CommandRun.on("closet").replace("lab-sim", "lab-recruits, address: '" + server.address() + "'")
                            + "tests: [{name: t, goal: {check: {entity: door1, that: '!it.isOpen'}}}]";
            assertThat(mutate(spec, "--jobs", 2).exit()).isZero();
            assertThat(statuses(folder))
                    .containsEntry("door1 starts open", "killed")
                    .containsEntry("remove button1 -> door1", "survived");
            assertThat(mutate(spec.replace("with: {", "with: {game-path: /levels/closet.csv, "))
                            .err())
                    .contains("offers no mutants");
        }
    }

    @Test
    void aSampleIsTheSameForTheSameSeed() {
        String sample = mutate(EXAMPLE, "--list", "--sample", 5).out();
        assertThat(sample)
                .hasLineCount(5)
                .isEqualTo(mutate(EXAMPLE, "--list", "--sample", 5).out());
        assertThat(mutate(EXAMPLE, "--list", "--sample", 5, "--seed", 2).out()).isNotEqualTo(sample);
        assertThat(mutate(EXAMPLE, "--list", "--mutant", "starts open").out()).hasLineCount(4);
    }

    @ParameterizedTest
    @CsvSource({
        "--min-score, 80, from 0 to 1",
        "--min-score, NaN, from 0 to 1",
        "--jobs, 0, from 1 to 256",
        "--sample, 0, 1 or more",
        "--operator, remove-lnk, did you mean 'remove-link'",
        "--mutant, door9, no mutant fits",
        "--name, nothing, no test fits"
    })
    void aWrongFlagIsAMistake(String flag, String value, String message) {
        CommandRun run = mutate(EXAMPLE, flag, value);
        assertThat(run.err()).contains(message);
        assertThat(run.exit()).isEqualTo(2);
    }
}
