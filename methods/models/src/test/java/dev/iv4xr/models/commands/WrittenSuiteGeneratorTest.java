package dev.iv4xr.models.commands;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.commands.CommandRun;
import dev.iv4xr.models.written.WrittenModelKeys;
import dev.iv4xr.specs.language.Key;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests {@code model generate} on written models. */
class WrittenSuiteGeneratorTest {
    static final Path MODELS = CommandRun.ROOT.resolve("specs/models");
    private static final Path EAST_WING = MODELS.resolve("east-wing.yaml");

    @TempDir
    Path folder;

    private Path suite() {
        return folder.resolve("suites/suite.yaml");
    }

    private CommandRun generate(Path model, Object... flags) {
        return CommandRun.of(Stream.concat(Stream.of("model", "generate", model, "-o", suite()), Stream.of(flags))
                .toArray());
    }

    private Path model(String yaml) throws IOException {
        return Files.writeString(folder.resolve("model.yaml"), "state-model: 1\n" + yaml);
    }

    private CommandRun play(Object... flags) {
        return CommandRun.of(Stream.concat(Stream.of("run", suite(), "--out", folder.resolve("out")), Stream.of(flags))
                .toArray());
    }

    /** The first block of a page that is no spec. */
    static String blockOf(String page) throws IOException {
        return Files.readString(CommandRun.ROOT.resolve("docs/reference/" + page + ".md"))
                .split("```yml\n", -1)[1]
                .split("```", -1)[0];
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "states | infeasible: cellar | 1 test of 6 steps in all: 4 of 5 states covered, 1 infeasible",
                "transitions | infeasible: boiler room to cellar | 2 tests of 12 steps in all: 8 of 9 transitions covered, 1 infeasible",
                "pairs | infeasible: boiler room to office, then office to finish | 18 of 22 pairs covered, 4 infeasible"
            })
    void theExampleIsCoveredAndItsSuitePasses(String cover, String infeasible, String summary) throws IOException {
        CommandRun run = generate(EAST_WING, "--cover", cover);

        assertThat(run.out()).contains(infeasible + "\n", summary + ". The search was exact.");
        assertThat(run.exit()).isZero();
        assertThat(play().verdicts()).isNotEmpty().containsOnly("passed");
    }

    @Test
    void aSuiteKeepsItsParamsAndCatchesALevelThatIsWiredOtherwise() throws IOException {
        String level = Files.readString(CommandRun.EXAMPLES.resolve("levels/east-wing.csv"));
        Files.writeString(folder.resolve("good.csv"), level);
        Files.writeString(folder.resolve("bad.csv"), level.replace("button2,door2", "button2,door2,sealed"));
        Path model = Files.writeString(
                folder.resolve("model.yaml"),
                "\uFEFF"
                        + Files.readString(EAST_WING)
                                .replace("../examples/levels/east-wing.csv", "'${level}.csv'")
                                .replace("sut:", "params: {level: bad}\nsut:")
                                .replace("\n", "\r\n"));

        assertThat(generate(model, "-p", "level=good").exit()).isZero();
        assertThat(play().verdicts()).containsOnly("passed");
        assertThat(play("-p", "level=bad").verdict(0)).startsWith("check: `it.isOpen == vars.sealed` is false");
    }

    @Test
    void theModelInTheDocsWorksAndEveryKeyHasARow() throws IOException {
        Path model = Files.writeString(
                folder.resolve("model.yaml"),
                blockOf("generating").replace("levels/", CommandRun.EXAMPLES + "/levels/") + blockOf("model-checking"));

        assertThat(CommandRun.of("model", "check", model).out()).contains("3 hold; 3 configurations");
        assertThat(generate(model).out()).contains("2 of 2 transitions covered");
        assertThat(play().verdicts()).containsOnly("passed");
        List<String> firstCells = Files.readAllLines(CommandRun.ROOT.resolve("docs/reference/generating.md")).stream()
                .filter(line -> line.startsWith("| `"))
                .map(line -> line.split("\\|", -1)[1])
                .toList();
        Stream.concat(WrittenModelKeys.OF_MODEL.stream(), WrittenModelKeys.OF_TRANSITION.stream())
                .map(Key::name)
                .forEach(name -> assertThat(firstCells).as(name).anyMatch(cell -> cell.contains("`" + name + "`")));
    }

    private Path counters(String lastGuard) throws IOException {
        return model(CommandRun.on("closet") + """
                variables: {a: 0, b: 0, key: false}
                states: [yard, safe]
                transitions:
                  - {from: yard, set: {a: vars.a + 1}, goal: succeed}
                  - {from: yard, set: {b: vars.b + 3}, goal: succeed}
                  - {name: crack, from: yard, to: safe, when: vars.a == 211 && vars.b == 2 * 150, goal: {assert: vars.a + vars.b == 511}}
                  - {name: last, from: yard, when: "%s", goal: succeed}
                """.formatted(lastGuard));
    }

    @Test
    void pastTheBoundEvolutionFollowsTheGuardsAndAProofIgnoresTheCounters() throws IOException {
        CommandRun run = generate(counters("vars.key && vars.a > 3"), "--bound", 100);
        String first = Files.readString(suite());

        assertThat(run.out())
                .startsWith("infeasible: last\n")
                .contains("3 of 4 transitions covered, 1 infeasible. The search was evolutionary");
        assertThat(play().verdicts()).containsOnly("passed");
        generate(counters("vars.key && vars.a > 3"), "--bound", 100);
        assertThat(suite()).hasContent(first);
    }

    @Test
    void whatIsNeitherReachedNorRefutedIsNotCalledInfeasible() throws IOException {
        CommandRun run = generate(counters("vars.a == 1000000"), "--bound", 100, "--search-time", "50ms");

        assertThat(run.out())
                .contains("not reached within the bound: last\n", " 0 infeasible")
                .doesNotContain("infeasible:");
        assertThat(run.exit()).isEqualTo(1);
        assertThat(suite()).exists();
    }

    @Test
    void allMistakesShowAtOnceWithTheirPlaces() {
        Path fixtures = Path.of("src/test/resources/written");
        CommandRun run = generate(fixtures.resolve("mistakes.yaml"));

        assertThat(fixtures.resolve("mistakes.txt")).hasContent(run.err().replace(fixtures + "/", ""));
        assertThat(run.exit()).isEqualTo(2);
        assertThat(suite()).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "set: {n: 6 / (2 - vars.n) / 3} | model.yaml:5:48: cannot work out `6 / (2 - vars.n) / 3` where vars.n = 2: / by zero",
                "when: vars.n | where vars.n = 0: 0 is not true or false",
                "set: {n: \"string(vars.n) + 'x'\"} | past the limit of 1,000 characters",
                "when: vars.n > 0 | there is no test to write"
            })
    void aModelThatCannotBeRunSaysWhy(String keys, String message) throws IOException {
        CommandRun run = generate(model(CommandRun.on("closet")
                + "variables: {n: 0}\nstates: s\ntransitions: {from: s, goal: succeed, " + keys + "}"));

        assertThat(run.err()).contains(message);
        assertThat(run.exit()).isEqualTo(2);
    }

    @Test
    void eachKindOfFileIsToldFromTheOther() throws IOException {
        Files.copy(EAST_WING, folder.resolve("model.yaml"));
        Files.writeString(folder.resolve("spec.yaml"), CommandRun.on("closet") + "tests: [{name: t, goal: succeed}]");

        assertThat(CommandRun.of("run", EAST_WING, "--out", folder.resolve("out")))
                .matches(run -> run.exit() == 2
                        && run.err().contains("this is a state model and no spec; 'iv4xr model generate'"));
        assertThat(CommandRun.of("validate", folder))
                .matches(run -> run.exit() == 0 && run.err().contains("warning: this is a state model"));
        assertThat(generate(folder.resolve("spec.yaml")).err()).contains("this is no state model");
        assertThat(generate(Files.writeString(folder.resolve("new.yml"), "state-model: 2"))
                        .err())
                .contains("of version '2'");
        assertThat(generate(model("states: s\ntransitions: {from: s}")).err()).contains("a model needs 'sut'");
    }

    @Test
    void testsThatWouldShareAWorldGetAWarning() throws IOException {
        Path model = model(CommandRun.on("closet").replace("lab-sim", "lab-sim, fresh: false") + """
                states: [hall, left, right]
                transitions: [{from: hall, to: left, goal: succeed}, {from: hall, to: right, goal: succeed}]
                """);

        assertThat(generate(model).err()).contains("warning: each test needs a fresh world");
    }

    @Test
    void onlyAGeneratedFileIsReplaced() throws IOException {
        assertThat(generate(EAST_WING).exit()).isZero();
        assertThat(generate(EAST_WING, "--cover", "states").exit()).isZero();
        assertThat(suite()).content().contains("covering states");
        Files.writeString(suite(), "goals: {mine: succeed}");

        for (CommandRun run : List.of(
                generate(EAST_WING), CommandRun.of("model", "check", MODELS.resolve("keep.yaml"), "-o", suite()))) {
            assertThat(run.err()).contains("so it is not replaced");
            assertThat(run.exit()).isEqualTo(2);
        }
        assertThat(suite()).hasContent("goals: {mine: succeed}");
    }

    @Test
    void namesStayTextAndSecretsStayOut() throws IOException {
        Path model = model(CommandRun.on("closet") + """
                params: {word: none}
                secrets: [word]
                states: [a, "$${b} <i>: #"]
                transitions: {name: "say ${word}", from: a, to: "$${b} <i>: #", goal: {assert: params.word != ''}}
                """);

        assertThat(generate(model, "-p", "word=hunter2").exit()).isZero();
        assertThat(Files.readString(suite())).doesNotContain("hunter2");
        assertThat(play().test(0).get("name").asText()).isEqualTo("tour 1, to ${b} <i>: #");
        assertThat(CommandRun.of("model", "export", model, "--format", "svg").out())
                .contains("${b} &lt;i&gt;: #");
    }

    @Test
    void aNameThatWouldMergeInYamlIsQuoted() throws IOException {
        generate(model(CommandRun.on("closet")
                + "states: [a]\ntransitions: {name: '<<', from: a, goal: {interact: button1}}"));

        assertThat(play().verdict(0)).isEqualTo("passed");
    }

    @Test
    void aWrittenModelIsDrawnWithItsStartFirst() throws IOException {
        Path model = model("""
                variables: {n: 0}
                states: [a, b]
                start: b
                transitions: {name: go, from: [a, b], to: a, when: vars.n < 2, set: {n: vars.n + 1}}
                """);

        assertThat(CommandRun.of("model", "export", model).out())
                .contains(
                        "n0 [label=\"b\\nn = 0\", peripheries=2]",
                        "n0 -> n1 [label=\"go (from b) [vars.n < 2] / n := vars.n + 1\"]",
                        "n1 -> n1");
    }
}
