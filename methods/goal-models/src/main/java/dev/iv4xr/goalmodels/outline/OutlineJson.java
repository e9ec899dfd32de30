package dev.iv4xr.goalmodels.outline;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.cfg.EnumFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.iv4xr.engine.connector.Source;
import dev.iv4xr.goalmodels.outline.GoalModelOutline.Case;
import dev.iv4xr.goalmodels.outline.GoalModelOutline.Edge;
import dev.iv4xr.goalmodels.outline.GoalModelOutline.Element;
import dev.iv4xr.goalmodels.outline.GoalModelOutline.Sense;
import dev.iv4xr.specs.diagnostic.InvalidInputException;
import dev.iv4xr.specs.diagnostic.SourceExcerpt;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Reads and writes a goal model's outline as JSON: alone beside the suites, or with its roll-up in results.json. */
public final class OutlineJson {
    public static final String FORMAT = "iv4xr goal outline";
    private static final int VERSION = 1;
    private static final ObjectMapper MAPPER = JsonMapper.builder()
            .enable(EnumFeature.WRITE_ENUMS_TO_LOWERCASE)
            .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
            .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .defaultSetterInfo(JsonSetter.Value.construct(Nulls.FAIL, Nulls.FAIL))
            .build();

    private OutlineJson() {}

    public static String write(GoalModelOutline outline) {
        return tree(outline).toPrettyString() + "\n";
    }

    private static ObjectNode tree(GoalModelOutline outline) {
        ObjectNode members = MAPPER.valueToTree(outline);
        return MAPPER.createObjectNode()
                .put("format", FORMAT)
                .put("version", VERSION)
                .setAll(members);
    }

    public static ObjectNode tree(GoalModelRollUp rollUp) {
        ObjectNode tree = tree(rollUp.outline());
        for (String list : List.of("nodes", "edges")) {
            for (JsonNode item : tree.path(list)) {
                String id = item.path("id").asText();
                annotate(item, rollUp.satisfaction(id), rollUp.cases(id), rollUp);
            }
        }
        List<Case> cases = rollUp.outline().cases();
        for (int i = 0; i < cases.size(); i++) {
            annotate(tree.path("cases").path(i), rollUp.satisfaction(cases.get(i)), cases.subList(i, i + 1), rollUp);
        }
        ObjectNode adequacy = tree.putObject("adequacy");
        rollUp.unexercised().stream().map(Element::id).forEach(adequacy.putArray("unexercised")::add);
        rollUp.lacking(Sense.POSITIVE).stream().map(Edge::id).forEach(adequacy.putArray("noPositiveCase")::add);
        rollUp.lacking(Sense.NEGATIVE).stream().map(Edge::id).forEach(adequacy.putArray("noNegativeCase")::add);
        return tree;
    }

    private static void annotate(JsonNode item, Satisfaction satisfaction, List<Case> cases, GoalModelRollUp rollUp) {
        ArrayNode tests = ((ObjectNode) item)
                .put("status", GoalModelOutline.word(satisfaction))
                .putArray("tests");
        cases.forEach(each -> rollUp.tests(each).forEach(test -> tests.add(test.id())));
    }

    /** @throws InvalidInputException at the given place, if the file is missing or is not an outline */
    public static GoalModelOutline read(Path file, Source named) {
        String problem;
        try {
            return read(MAPPER.readTree(file.toFile()));
        } catch (JsonProcessingException e) {
            problem = "is damaged";
        } catch (IOException e) {
            problem = Files.exists(file) ? "cannot be read" : "is missing";
        } catch (IllegalArgumentException e) {
            problem = String.valueOf(e.getMessage());
        }
        throw new InvalidInputException(
                named, "the outline " + SourceExcerpt.file(file) + " " + problem + "; derive the suites again");
    }

    /** @throws IllegalArgumentException with a message that completes the sentence "the outline ..." */
    public static GoalModelOutline read(JsonNode tree) throws JsonProcessingException {
        require(tree.path("format").asText().equals(FORMAT), "is of another format");
        require(
                tree.path("version").asInt() == VERSION,
                "is of version " + tree.path("version") + ", and this iv4xr reads version " + VERSION);
        GoalModelOutline outline = MAPPER.treeToValue(tree, GoalModelOutline.class);
        Set<String> ids = new HashSet<>();
        require(
                outline.nodes().size() <= GoalModelOutline.MAX_NODES
                        && outline.nodes().stream().allMatch(node -> ids.add(node.id()))
                        && outline.edges().stream()
                                .allMatch(edge -> ids.contains(edge.from()) && ids.contains(edge.to()))
                        && outline.edges().stream().allMatch(edge -> ids.add(edge.id()))
                        && outline.cases().stream().allMatch(each -> ids.contains(each.about()))
                        && outline.bottomUp().size() == outline.nodes().size(),
                "is damaged");
        return outline;
    }

    private static void require(boolean holds, String problem) {
        if (!holds) {
            throw new IllegalArgumentException(problem);
        }
    }
}
