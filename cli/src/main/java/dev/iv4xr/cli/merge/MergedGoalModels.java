package dev.iv4xr.cli.merge;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.iv4xr.cli.report.TestOutcome;
import dev.iv4xr.specs.diagnostic.InvalidInputException;
import dev.iv4xr.specs.outline.GoalModelOutline;
import dev.iv4xr.specs.outline.OutlineJson;
import dev.iv4xr.specs.outline.RollUp;
import dev.iv4xr.specs.outline.RollUps;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The goal models of a run, rolled up anew, as each shard has seen only some of their cases. */
final class MergedGoalModels {
    static final String FIELD = "goalModels";

    private MergedGoalModels() {}

    /**
     * In the order of their first tests.
     *
     * @throws InvalidInputException if one is unsound
     */
    static List<RollUp> rollUp(List<ShardFolder> shards, List<TestOutcome> tests) {
        record Membership(GoalModelOutline outline, String caseName) {}
        Map<String, Membership> byTest = new HashMap<>();
        for (ShardFolder shard : shards) {
            for (JsonNode model : shard.results().tree().path(FIELD)) {
                GoalModelOutline outline = outline(model, shard.results().file());
                for (JsonNode each : model.path("cases")) {
                    each.path("tests")
                            .forEach(id -> byTest.put(
                                    id.asText(),
                                    new Membership(outline, each.path("name").asText())));
                }
            }
        }
        RollUps rollUps = new RollUps();
        for (TestOutcome test : tests) {
            Membership member = byTest.get(test.id());
            if (member != null) {
                rollUps.add(
                        member.outline.digest(),
                        member::outline,
                        new RollUp.Tested(
                                test.id(), member.caseName, test.status().label()));
            }
        }
        return rollUps.all();
    }

    private static GoalModelOutline outline(JsonNode model, Path file) {
        try {
            return OutlineJson.read(model);
        } catch (JsonProcessingException e) {
            throw new InvalidInputException(null, "a goal model in " + file + " is damaged");
        } catch (IllegalArgumentException e) {
            throw new InvalidInputException(null, "a goal model in " + file + " " + e.getMessage());
        }
    }
}
