package dev.iv4xr.scriptless;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.iv4xr.commands.CommandRun;
import dev.iv4xr.commands.ThreeSwitches;
import dev.iv4xr.commands.UnsoundModels;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests how runs create, extend and refuse the file that {@code model} names. */
class ModelFileTest {
    @TempDir
    Path folder;

    private CommandRun run(String links, String test) throws IOException {
        return CommandRun.spec(folder, ThreeSwitches.sut(folder, links) + "tests:\n- {name: t, " + test + "}");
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
            run(ThreeSwitches.LINKS, "scriptless: {model: models/m.json, sequences: 1, actions: 2}");

            assertThat(stored("models/m.json").get("transitions").size()).isBetween(round + 1, 2 * round);
        }
        assertThat(stored("models/m.json")
                        .at("/origin/file/sut/with/level/$path")
                        .asText())
                .isEqualTo("../level.csv");
        assertThat(stored(infer(ThreeSwitches.LINKS, "models/m.json").toString())
                        .get("states"))
                .hasSize(8);
    }

    @Test
    void aTestWithGoalsFeedsTheSameModel() throws IOException {
        run(
                ThreeSwitches.LINKS,
                "model: m.json, goal: [{observe: A}, {interact: b1}, {observe: A}, {wait: {cycles: 20}}, {interact: b2}]");

        assertThat(stored("m.json").get("states")).hasSize(3);
        assertThat(ThreeSwitches.links(stored("m.json").get("links"))).contains("b1>A");
        assertThat(stored(infer(ThreeSwitches.LINKS, "m.json").toString()).get("states"))
                .hasSize(8);
    }

    @Test
    void aNewBuildReplacesWhatTheModelHadOfTheOld() throws IOException {
        infer(ThreeSwitches.LINKS, "m.json");

        assertThat(ThreeSwitches.links(
                        stored(infer("b1,A b2,C", "m.json").toString()).get("links")))
                .containsExactly("b1>A", "b2>C");
    }

    @Test
    void aNamedPropertyThatAWalkChangesIsWarnedOf() throws IOException {
        CommandRun run = run(ThreeSwitches.LINKS, "scriptless: {abstraction: [isOpen, agent.score]}");

        assertThat(run.test(0).get("warnings").toString()).contains("though its abstraction names it: agent.score");
    }

    @Test
    void anUnsoundModelIsRefusedByNameAndKept() throws IOException {
        Path model = infer(ThreeSwitches.LINKS, "m.json");
        Map<String, String> problems = UnsoundModels.of(Files.readString(model));
        for (Map.Entry<String, String> problem : problems.entrySet()) {
            Files.writeString(model, problem.getKey());

            CommandRun run = run(ThreeSwitches.LINKS, "scriptless: {model: m.json}");
            assertThat(run.exit()).isEqualTo(2);
            assertThat(run.err()).contains("m.json " + problem.getValue());
            assertThat(Files.readString(model)).isEqualTo(problem.getKey());
        }
    }

    @Test
    void aModelOfAnotherStartIsNotExtended() throws IOException {
        String whole = Files.readString(infer(ThreeSwitches.LINKS, "m.json"));

        assertThat(run(ThreeSwitches.LINKS, "scriptless: {model: m.json, abstraction: [isOn]}")
                        .err())
                .contains("has the abstraction []");
        assertThat(run(ThreeSwitches.LINKS, "setup: {interact: b1}, scriptless: {model: m.json}")
                        .verdict(0))
                .contains("has the setup none");
        assertThat(Files.readString(folder.resolve("m.json"))).isEqualTo(whole);
    }
}
