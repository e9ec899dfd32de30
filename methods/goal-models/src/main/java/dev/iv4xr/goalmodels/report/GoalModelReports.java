package dev.iv4xr.goalmodels.report;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.iv4xr.goalmodels.derivation.DerivedFrom;
import dev.iv4xr.goalmodels.outline.GoalModelOutline;
import dev.iv4xr.goalmodels.outline.GoalModelRollUp;
import dev.iv4xr.goalmodels.outline.OutlineJson;
import dev.iv4xr.goalmodels.outline.RollUpCollector;
import dev.iv4xr.reports.results.ResultsSection;
import dev.iv4xr.reports.results.RunResults;
import dev.iv4xr.reports.results.StoredResults;
import dev.iv4xr.reports.results.Terminal;
import dev.iv4xr.reports.results.TestOutcome;
import dev.iv4xr.reports.results.TestRecord;
import dev.iv4xr.specs.diagnostic.InvalidInputException;
import dev.iv4xr.specs.diagnostic.Secrets;
import dev.iv4xr.specs.plan.TestCase;
import dev.iv4xr.specs.yaml.YamlNode;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Rolls the results of derived tests up through their goal models, in results.json and on the console. */
public final class GoalModelReports implements ResultsSection {

    private static final String FIELD = "goalModels";

    @Override
    public void addToRun(List<TestRecord> tests, Secrets secrets, ObjectNode run) {
        RollUpCollector rollUps = new RollUpCollector();
        for (TestRecord record : tests) {
            TestCase test = record.test();
            // Use the name as written, since each round of a repeated run has a name of its own.
            if (test.nodes().origin() instanceof DerivedFrom origin
                    && test.nodes().test().get("name") instanceof YamlNode.Scalar name) {
                rollUps.add(
                        origin.outline().digest(),
                        () -> origin.outline().masked(secrets::mask),
                        new GoalModelRollUp.CaseResult(
                                test.id(),
                                secrets.mask(name.text()),
                                record.status().label()));
            }
        }
        put(rollUps.all(), run);
    }

    /** Each shard has run only some of the cases, so the roll-up is computed again. */
    @Override
    public void merge(List<StoredResults> shards, List<TestOutcome> tests, ObjectNode run) {
        put(rollUp(shards, tests), run);
    }

    private static void put(List<GoalModelRollUp> rollUps, ObjectNode run) {
        rollUps.stream().map(OutlineJson::tree).forEach(run.putArray(FIELD)::add);
    }

    @Override
    public void print(RunResults run, Terminal terminal, PrintWriter out) {
        List<TestOutcome> tests = run.summary().tests();
        StoredResults results =
                new StoredResults(run.summary().folder().resolve(StoredResults.NAME), run.json(), tests);
        rollUp(List.of(results), tests).forEach(rollUp -> new GoalModelPrinter(rollUp, terminal, out).print());
    }

    /**
     * The roll-ups, in the order of their first tests.
     *
     * @throws InvalidInputException if a stored outline is damaged
     */
    private static List<GoalModelRollUp> rollUp(List<StoredResults> shards, List<TestOutcome> tests) {
        record Membership(GoalModelOutline outline, String caseName) {}
        Map<String, Membership> byTest = new HashMap<>();
        for (StoredResults shard : shards) {
            for (JsonNode model : shard.tree().path(FIELD)) {
                GoalModelOutline outline = outline(model, shard.file());
                for (JsonNode each : model.path("cases")) {
                    each.path("tests")
                            .forEach(id -> byTest.put(
                                    id.asText(),
                                    new Membership(outline, each.path("name").asText())));
                }
            }
        }
        RollUpCollector rollUps = new RollUpCollector();
        for (TestOutcome test : tests) {
            Membership member = byTest.get(test.id());
            if (member != null) {
                rollUps.add(
                        member.outline.digest(),
                        member::outline,
                        new GoalModelRollUp.CaseResult(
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
