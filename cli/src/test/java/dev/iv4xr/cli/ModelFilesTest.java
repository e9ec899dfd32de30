package dev.iv4xr.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.iv4xr.commands.CommandRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ModelFilesTest {
    @TempDir
    Path folder;

    private CommandRun run(String links, String test) throws IOException {
        return CommandRun.spec(folder, ScriptlessTest.sut(folder, links) + "tests:\n- {name: t, " + test + "}");
    }

    private Path infer(String links, String file) throws IOException {
        assertThat(run(links, "scriptless: {model: " + file + "}").verdict(0)).isEqualTo("passed");
        return folder.resolve(file);
    }

    private JsonNode stored(String file) throws IOException {
        return new ObjectMapper().readTree(folder.resolve(file).toFile());
    }

    @Test
    void laterRunsExtendAModelWithWhatIsNew() throws IOException {
        for (int round = 1; round <= 3; round++) {
            run(ScriptlessTest.LINKS, "scriptless: {model: models/m.json, sequences: 1, actions: 2}");

            assertThat(stored("models/m.json").get("transitions").size()).isBetween(round + 1, 2 * round);
        }
        assertThat(stored("models/m.json")
                        .at("/origin/file/sut/with/level/$path")
                        .asText())
                .isEqualTo("../level.csv");
        assertThat(stored(infer(ScriptlessTest.LINKS, "models/m.json").toString())
                        .get("states"))
                .hasSize(8);
    }

    @Test
    void aTestWithGoalsFeedsTheSameModel() throws IOException {
        run(
                ScriptlessTest.LINKS,
                "model: m.json, goal: [{observe: A}, {interact: b1}, {observe: A}, {wait: {cycles: 20}}, {interact: b2}]");

        assertThat(stored("m.json").get("states")).hasSize(3);
        assertThat(ScriptlessTest.links(stored("m.json").get("links"))).contains("b1>A");
        assertThat(stored(infer(ScriptlessTest.LINKS, "m.json").toString()).get("states"))
                .hasSize(8);
    }

    @Test
    void aNewBuildReplacesWhatTheModelHadOfTheOld() throws IOException {
        infer(ScriptlessTest.LINKS, "m.json");

        assertThat(ScriptlessTest.links(
                        stored(infer("b1,A b2,C", "m.json").toString()).get("links")))
                .containsExactly("b1>A", "b2>C");
    }

    @Test
    void aNameInADiffIsNoCommandToGitHub() throws IOException {
        Path older = infer(ScriptlessTest.LINKS, "old.json");
        Path newer = infer("b1,A b2,C", "new.json");
        for (Path model : List.of(older, newer)) {
            Files.writeString(model, Files.readString(model).replace("b2", "##[error]"));
        }

        assertThat(CommandRun.within(Map.of("GITHUB_ACTIONS", "true"), "", "model", "diff", older, newer)
                        .out())
                .startsWith("##\\u005Berror] no longer opens B");
    }

    @Test
    void diffNamesWhatMayMisleadIt() throws IOException {
        Path older = infer(ScriptlessTest.LINKS, "old.json");
        Path newer = infer("b1,A b2,C", "new.json");
        run("b1,A b2,C", "seed: 5, scriptless: {model: other.json}");

        assertThat(CommandRun.of("model", "diff", older, newer).err()).isEmpty();
        CommandRun acrossSeeds = CommandRun.of("model", "diff", older, folder.resolve("other.json"));
        assertThat(acrossSeeds.err()).contains("b2 no longer opens B", "different seeds");
        assertThat(acrossSeeds.exit()).isEqualTo(2);
        assertThat(CommandRun.of("model", "diff", older, "keep.yaml").err()).contains("keep.yaml is a written one");
    }

    @Test
    void aNamedPropertyThatAWalkChangesIsWarnedOf() throws IOException {
        CommandRun run = run(ScriptlessTest.LINKS, "scriptless: {abstraction: [isOpen, agent.score]}");

        assertThat(run.test(0).get("warnings").toString()).contains("though its abstraction names it: agent.score");
    }

    @Test
    void sceneryThatTheSeedDrawsIsNoChange() throws IOException {
        Files.writeString(folder.resolve("tables.csv"), "f:t,f:t,f:t,f:t\nf,f,f,f\nf:a^me,f,f,f:b^b1\n");
        CommandRun run = CommandRun.spec(folder, """
                sut: {connector: lab-sim, with: {level: tables.csv}}
                tests: [{name: a, seed: 1, scriptless: {}}, {name: b, seed: 2, scriptless: {}}]
                """);
        ObjectMapper json = new ObjectMapper();
        assertThat(json.readTree(run.artifact(0, "model").toFile()).at("/states/0/reachable"))
                .isNotEqualTo(json.readTree(run.artifact(1, "model").toFile()).at("/states/0/reachable"));

        assertThat(CommandRun.of("model", "diff", run.artifact(0, "model"), run.artifact(1, "model"))
                        .out())
                .startsWith("No change");
    }

    @Test
    void diffSaysWhatChanged() throws IOException {
        Path older = infer(ScriptlessTest.LINKS, "old.json");

        CommandRun same = CommandRun.of("model", "diff", older, infer(ScriptlessTest.LINKS, "same.json"));
        CommandRun changed = CommandRun.of("model", "diff", older, infer("b1,A b2,C b3,B", "new.json"));

        assertThat(same.exit()).isZero();
        assertThat(same.out()).isEqualTo("No change; 26 of the 26 earlier transitions could be compared.\n");
        assertThat(changed.exit()).isEqualTo(1);
        assertThat(changed.out()).startsWith("b2 no longer opens B\nb3 now opens B\n2 changes;");
    }

    @Test
    void everyExportKeepsMarkupAsText() throws Exception {
        Path model = infer(ScriptlessTest.LINKS, "m.json");
        Files.writeString(model, Files.readString(model).replace("\"b1\"", "\"<b>\\\"&\\u0001\""));

        assertThat(CommandRun.of("model", "export", model).out())
                .startsWith("digraph")
                .contains("[label=\"interact <b>\\\"&amp;\\\\u0001\"]");
        assertThat(CommandRun.of("model", "export", model, "-o", folder.resolve("m.png"))
                        .err())
                .contains("a graph is written as .dot, .graphml or .svg");
        for (String name : List.of("m.svg", "m.graphml")) {
            assertThat(CommandRun.of("model", "export", model, "-o", folder.resolve(name))
                            .exit())
                    .isZero();
            var document = javax.xml.parsers.DocumentBuilderFactory.newInstance()
                    .newDocumentBuilder()
                    .parse(folder.resolve(name).toFile());
            assertThat(document.getDocumentElement().getTextContent()).contains("interact <b>\"&", "A.isOpen = true");
            assertThat(document.getElementsByTagName(name.endsWith("svg") ? "g" : "node")
                            .getLength())
                    .isEqualTo(8);
        }
        assertThat(CommandRun.of("model", "export", model, "-o", model).exit()).isEqualTo(2);
    }

    @Test
    void anUnsoundModelIsRefusedByNameAndKept() throws IOException {
        Path model = infer(ScriptlessTest.LINKS, "m.json");
        String whole = Files.readString(model);
        Map<String, String> problems = Map.of(
                whole.substring(0, whole.length() / 2),
                "is cut short",
                whole.substring(0, whole.length() - 2),
                "is cut short",
                whole.replace("\"version\": 1", "\"version\": 2"),
                "is of version 2",
                whole.replace("\"to\":1,", "\"to\":99,"),
                "is damaged: there is no state 99",
                whole.replace("\"abstraction\": []", "\"abstraction\": null"),
                "is damaged",
                "",
                "is empty",
                "{}",
                "is no model");
        for (Map.Entry<String, String> problem : problems.entrySet()) {
            Files.writeString(model, problem.getKey());

            for (CommandRun run : List.of(
                    run(ScriptlessTest.LINKS, "scriptless: {model: m.json}"),
                    CommandRun.of("model", "export", model))) {
                assertThat(run.exit()).isEqualTo(2);
                assertThat(run.err()).contains("m.json " + problem.getValue());
            }
            assertThat(Files.readString(model)).isEqualTo(problem.getKey());
        }
    }

    @Test
    void aModelOfAnotherStartIsNotExtended() throws IOException {
        String whole = Files.readString(infer(ScriptlessTest.LINKS, "m.json"));

        assertThat(run(ScriptlessTest.LINKS, "scriptless: {model: m.json, abstraction: [isOn]}")
                        .err())
                .contains("has the abstraction []");
        assertThat(run(ScriptlessTest.LINKS, "setup: {interact: b1}, scriptless: {model: m.json}")
                        .verdict(0))
                .contains("has the setup none");
        assertThat(Files.readString(folder.resolve("m.json"))).isEqualTo(whole);
    }
}
