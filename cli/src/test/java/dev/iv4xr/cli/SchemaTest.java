package dev.iv4xr.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.JsonSchema;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import dev.iv4xr.commands.CommandRun;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.constructor.SafeConstructor;
import org.yaml.snakeyaml.nodes.NodeId;
import org.yaml.snakeyaml.nodes.Tag;
import org.yaml.snakeyaml.representer.Representer;
import org.yaml.snakeyaml.resolver.Resolver;

class SchemaTest {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final String TEXT = CommandRun.of("schema").out();
    private static final JsonSchema SCHEMA =
            JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V7).getSchema(TEXT);
    /** Below these, the user chooses the keys. */
    private static final Pattern OPEN = Pattern.compile(
            ".*/(params|trace|set|env|matrix|secrets|goals|tactics|agents|(send|use|act)/with)|.*/x-.*|.*/(send|use|act)/with/.*");

    @TempDir
    Path folder;

    /** As an editor reads it: with merge keys applied, and only true and false as truth values. */
    private static JsonNode tree(String yaml) {
        Resolver resolver = new Resolver() {
            @Override
            public Tag resolve(NodeId kind, String value, boolean implicit) {
                Tag tag = super.resolve(kind, value, implicit);
                return tag.equals(Tag.BOOL) && !value.matches("true|false") ? Tag.STR : tag;
            }
        };
        LoaderOptions options = new LoaderOptions();
        DumperOptions dumper = new DumperOptions();
        return JSON.valueToTree(
                new Yaml(new SafeConstructor(options), new Representer(dumper), dumper, options, resolver).load(yaml));
    }

    private static Stream<Path> specsIn(String... folders) {
        return Stream.of(folders)
                .flatMap(name ->
                        FileUtils.listFiles(CommandRun.ROOT.resolve(name).toFile(), new String[] {"yaml"}, true)
                                .stream())
                .map(File::toPath)
                .sorted();
    }

    private static Stream<String> firstColumn(String resource) throws IOException {
        return Files.readAllLines(Path.of("src/test/resources", resource)).stream()
                .filter(line -> line.contains(" => ") && !line.startsWith("#"))
                .map(line -> line.split(" => ")[0]);
    }

    @Test
    void everyValidSpecFitsTheSchema() throws IOException {
        List<String> specs = new ArrayList<>();
        for (Path file : specsIn(
                        "specs/examples",
                        "specs/original",
                        "specs/space-engineers",
                        "connectors/bridges",
                        "benchmarks/specs",
                        "samples/maven/src",
                        "cli/src/main")
                .toList()) {
            specs.add(Files.readString(file));
        }
        ExamplesTest.yamlInTheDocs().map(ExamplesTest::asSpec).forEach(specs::add);
        firstColumn("goals.txt").forEach(goal -> specs.add("tests:\n- name: t\n  goal: " + goal));
        firstColumn("teams.txt").forEach(agents -> specs.add("tests:\n- name: t\n  agents: " + agents));
        firstColumn("properties.txt")
                .forEach(property -> specs.add("tests: [{name: t, goal: succeed}]\nproperties:\n- " + property));

        assertThat(specs)
                .hasSizeGreaterThan(100)
                .allSatisfy(
                        spec -> assertThat(SCHEMA.validate(tree(spec))).as(spec).isEmpty());
    }

    static Stream<Path> examples() {
        return specsIn("specs/examples");
    }

    /** The fixtures are each example with an unknown key put into one mapping, or one of its keys misspelt. */
    @ParameterizedTest
    @MethodSource("examples")
    void theSchemaAndTheParserAgreeOnEveryUnknownKey(Path example) throws IOException {
        FileUtils.copyDirectory(CommandRun.EXAMPLES.toFile(), folder.toFile());
        JsonNode sound = tree(Files.readString(example));
        List<String> mappings = new ArrayList<>();
        collect(sound, "", mappings);
        for (String pointer :
                mappings.stream().filter(each -> !OPEN.matcher(each).matches()).toList()) {
            List<String> keys = new ArrayList<>(List.of(""));
            sound.at(pointer).fieldNames().forEachRemaining(keys::add);
            for (String key : keys) {
                JsonNode spoilt = sound.deepCopy();
                ObjectNode mapping = (ObjectNode) spoilt.at(pointer);
                mapping.set(key + "zz", key.isEmpty() ? mapping.textNode("x") : mapping.remove(key));
                CommandRun run =
                        CommandRun.of("validate", Files.writeString(folder.resolve("spoilt.yaml"), spoilt.toString()));

                assertThat(run.exit()).as("the parser at %s/%s", pointer, key).isEqualTo(2);
                assertThat(SCHEMA.validate(spoilt))
                        .as("the schema at %s/%s", pointer, key)
                        .isNotEmpty();
            }
        }
    }

    private static void collect(JsonNode node, String pointer, List<String> mappings) {
        if (node.isObject()) {
            mappings.add(pointer);
            node.properties().forEach(member -> collect(member.getValue(), pointer + "/" + member.getKey(), mappings));
        }
        for (int i = 0; node.isArray() && i < node.size(); i++) {
            collect(node.get(i), pointer + "/" + i, mappings);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"steps", "frame", "keys", "agents", "properties", "game"})
    void thePinnedMistakesInKeysFailTheSchemaToo(String name) throws IOException {
        assertThat(SCHEMA.validate(tree(Files.readString(Path.of("src/test/resources/mistakes", name + ".yaml")))))
                .isNotEmpty();
    }

    @Test
    void stepsAndOptionsHaveDescriptions() throws IOException {
        JsonNode definitions = JSON.readTree(TEXT).get("definitions");

        for (String owner : List.of("test", "sut", "goal-step", "tactic-step", "options-of-lab-sim")) {
            assertThat(definitions.get(owner).get("properties"))
                    .isNotEmpty()
                    .allMatch(key -> key.get("description").asText().endsWith("."));
        }
    }
}
