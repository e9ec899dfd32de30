package dev.iv4xr.cli.report;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.iv4xr.cli.shard.PlanFingerprint;
import dev.iv4xr.cli.shard.ShardAssignment;
import dev.iv4xr.engine.connector.Source;
import dev.iv4xr.engine.event.CausalLink;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.event.Finding;
import dev.iv4xr.engine.event.TestResult;
import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.specs.diagnostic.SourceExcerpt;
import dev.iv4xr.specs.outline.OutlineJson;
import dev.iv4xr.specs.outline.RollUp;
import dev.iv4xr.specs.plan.TestCase;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** results.json. */
final class ResultsJson {
    static final int VERSION = 1;
    private static final JsonFactory FACTORY = new JsonFactory();

    private final JsonGenerator json;

    private ResultsJson(JsonGenerator json) {
        this.json = json;
    }

    static void write(RunRecord run, OutputStream out) throws IOException {
        JsonGenerator json = FACTORY.createGenerator(out).useDefaultPrettyPrinter();
        json.writeStartObject();
        json.writeNumberField("version", VERSION);
        json.writeNumberField("seed", run.seed());
        json.writeBooleanField("complete", run.complete());
        new ResultsJson(json).settings(run);
        json.writeStringField(
                "started", run.started().truncatedTo(ChronoUnit.SECONDS).toString());
        json.writeNumberField("wallSeconds", RunRecord.seconds(run.wallTime()));
        new ResultsJson(json).coverage(run.coverage(), Map.of());
        json.writeArrayFieldStart("goalModels");
        for (RollUp rollUp : GoalModelReport.rollUps(run.tests())) {
            OutlineJson.write(rollUp, json);
        }
        json.writeEndArray();
        json.writeArrayFieldStart("tests");
        for (TestRecord test : run.tests()) {
            new ResultsJson(json).test(test, run.seed());
        }
        json.writeEndArray();
        json.writeEndObject();
        json.writeRaw('\n');
        json.flush();
    }

    static void write(Failure failure, JsonGenerator json) throws IOException {
        new ResultsJson(json).failure(failure);
    }

    private void test(TestRecord record, long runSeed) throws IOException {
        TestCase test = record.test();
        TestResult result = record.result();
        json.writeStartObject();
        json.writeStringField("id", test.id());
        json.writeStringField("name", test.name());
        json.writeStringField("suite", test.suite());
        place(test.source());
        texts("tags", test.tags());
        json.writeNumberField("seed", test.seed(runSeed));
        json.writeStringField("status", record.status().label());
        if (!record.reason().isEmpty()) {
            json.writeStringField("reason", record.reason());
        }
        json.writeNumberField("cycles", result.cycles());
        json.writeNumberField("gameSeconds", result.gameSeconds());
        json.writeNumberField("wallSeconds", RunRecord.seconds(record.wallTime()));
        json.writeNumberField("interactions", result.interactions());
        map(
                "checks",
                new TreeMap<>(Map.of("passed", result.checksPassed(), "failed", result.checksFailed()))
                        .descendingMap());
        if (!result.passed()) {
            json.writeFieldName("failure");
            failure(result.failures().get(0));
            json.writeStringField("rerun", record.rerun());
            json.writeStringField("failureText", record.failureText());
        }
        json.writeArrayFieldStart("failures");
        for (Failure failure : result.failures()) {
            failure(failure);
        }
        json.writeEndArray();
        texts("warnings", result.warnings());
        texts("evidence", result.evidence());
        json.writeArrayFieldStart("attempts");
        for (TestRecord attempt : record.attempts()) {
            test(attempt, runSeed);
        }
        json.writeEndArray();
        links("links", result.links().stream().filter(CausalLink::certain).toList());
        links(
                "possibleLinks",
                result.links().stream().filter(link -> !link.certain()).toList());
        findings(record);
        coverage(record.coverage(), LearningFigures.others(result));
        LearningFigures.write(result, json);
        map("artifacts", record.artifacts());
        json.writeEndObject();
    }

    private void settings(RunRecord run) throws IOException {
        RunSettings settings = run.settings();
        json.writeNumberField("repeat", settings.repeat());
        json.writeBooleanField("failOnFlaky", settings.failOnFlaky());
        ShardAssignment assignment = settings.assignment();
        if (assignment == null) {
            return;
        }
        json.writeObjectFieldStart("shard");
        json.writeNumberField("index", assignment.shard().index());
        json.writeNumberField("count", assignment.shard().count());
        json.writeNumberField("total", assignment.total());
        json.writeStringField("base", assignment.base());
        json.writeStringField("ciRun", assignment.ciRun());
        json.writeFieldName("positions");
        json.writeArray(
                assignment.positions().stream().mapToInt(Integer::intValue).toArray(),
                0,
                assignment.positions().size());
        json.writeObjectFieldStart("plan");
        for (PlanFingerprint part : PlanFingerprint.values()) {
            json.writeStringField(part.label(), assignment.plan().get(part));
        }
        json.writeEndObject();
        // "0" follows "/", so these are the files of the tests.
        map("files", run.checksums().subMap("tests/", "tests0"));
        json.writeArrayFieldStart("models");
        for (ShardAssignment.ModelUse model : assignment.models()) {
            json.writeStartObject();
            json.writeStringField("file", model.file());
            texts("tests", model.tests());
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeEndObject();
    }

    private void links(String name, List<CausalLink> links) throws IOException {
        json.writeArrayFieldStart(name);
        for (CausalLink link : links) {
            json.writeStartObject();
            json.writeStringField("use", link.use());
            json.writeStringField("changes", link.changes());
            json.writeStringField("property", link.property());
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private void findings(TestRecord record) throws IOException {
        json.writeArrayFieldStart("findings");
        for (Finding finding : record.result().findings()) {
            json.writeStartObject();
            json.writeStringField("oracle", finding.oracle());
            json.writeStringField("severity", finding.fails() ? "failure" : "warning");
            json.writeNumberField("count", finding.count());
            json.writeFieldName("failure");
            failure(finding.failure());
            Finding.Reproduction reproduction = finding.reproduction();
            if (reproduction != null) {
                json.writeStringField("reproduction", record.path(reproduction.file()));
                json.writeNumberField("steps", reproduction.steps());
                json.writeBooleanField("confirmed", reproduction.confirmed());
            }
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private void coverage(PointCoverage coverage, Map<String, Double> measures) throws IOException {
        json.writeObjectFieldStart("coverage");
        for (Map.Entry<String, Double> measure : measures.entrySet()) {
            json.writeFieldName(measure.getKey());
            json.writeNumber(
                    BigDecimal.valueOf(measure.getValue()).stripTrailingZeros().toPlainString());
        }
        map("points", coverage.points());
        texts("missed", coverage.missed());
        json.writeEndObject();
    }

    private void failure(Failure failure) throws IOException {
        json.writeStartObject();
        json.writeStringField("kind", failure.kind().label());
        json.writeStringField("message", failure.message());
        if (failure.source() != null) {
            place(failure.source());
            json.writeStringField("excerpt", SourceExcerpt.of(failure.source(), ""));
        }
        texts("goals", failure.goals());
        texts("values", failure.values());
        if (!failure.log().isEmpty()) {
            texts("log", failure.log());
        }
        Vec3 position = failure.position();
        if (position != null) {
            json.writeNumberField("cycle", failure.cycle());
            json.writeFieldName("position");
            json.writeArray(new double[] {position.x(), position.y(), position.z()}, 0, 3);
        }
        json.writeEndObject();
    }

    private void place(Source source) throws IOException {
        json.writeStringField("file", SourceExcerpt.file(source.file()));
        json.writeNumberField("line", source.line());
    }

    private void texts(String name, List<String> texts) throws IOException {
        json.writeFieldName(name);
        json.writeArray(texts.toArray(new String[0]), 0, texts.size());
    }

    private void map(String name, Map<String, ?> values) throws IOException {
        json.writeObjectFieldStart(name);
        for (Map.Entry<String, ?> entry : values.entrySet()) {
            json.writeObjectField(entry.getKey(), entry.getValue());
        }
        json.writeEndObject();
    }
}
