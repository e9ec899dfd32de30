package dev.iv4xr.specs.plan;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests the JSON Schema of the language without any testing method. */
class SpecSchemaTest {
    private static final File EXAMPLES = new File("examples");
    private static final JsonNode TREE = new ObjectMapper().valueToTree(CorePlanner.PLANNER.schema());
    private static final SchemaCheck SCHEMA = new SchemaCheck(TREE.toString());

    @TempDir
    Path folder;

    static Stream<Path> examples() {
        return FileUtils.listFiles(EXAMPLES, new String[] {"yaml"}, true).stream()
                .map(File::toPath)
                .filter(example -> !SchemaCheck.usesAMethod(example))
                .sorted();
    }

    @ParameterizedTest
    @MethodSource("examples")
    void theSchemaAndTheParserAgreeOnEveryUnknownKey(Path example) throws IOException {
        FileUtils.copyDirectory(EXAMPLES, folder.toFile());
        SCHEMA.assertBothRefuseUnknownKeys(
                example, folder, spec -> !CorePlanner.plan(spec).isValid());
    }

    @ParameterizedTest
    @ValueSource(strings = {"steps", "frame", "keys", "agents", "properties", "game"})
    void thePinnedMistakesInKeysFailTheSchemaToo(String name) throws IOException {
        assertThat(SCHEMA.errors(Files.readString(Path.of("src/test/resources/mistakes", name + ".yaml"))))
                .isNotEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "expect-exit",
                "{observe: {text: Paused}, timeout: 2s}",
                "{check: {entity: {type: a}, that: it.on}}"
            })
    void theSchemaTakesTheShortFormsOfInputSteps(String step) throws IOException {
        assertThat(SCHEMA.errors("sut: {connector: lab-sim}\ntests: [{name: a, goal: [" + step + "]}]"))
                .isEmpty();
    }

    @Test
    void stepsAndOptionsHaveDescriptions() {
        JsonNode definitions = TREE.get("definitions");

        for (String owner : List.of("test", "sut", "goal-step", "tactic-step", "options-of-lab-sim")) {
            assertThat(definitions.get(owner).get("properties"))
                    .isNotEmpty()
                    .allMatch(key -> key.get("description").asText().endsWith("."));
        }
    }
}
