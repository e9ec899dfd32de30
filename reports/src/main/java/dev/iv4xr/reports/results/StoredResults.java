package dev.iv4xr.reports.results;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.iv4xr.reports.output.OutputFolder;
import dev.iv4xr.reports.triage.FindingJson;
import dev.iv4xr.specs.diagnostic.InvalidInputException;
import dev.iv4xr.specs.diagnostic.SourceExcerpt;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A results.json that an earlier run wrote.
 *
 * @param tree all of it, with the fields that this class does not know
 */
public record StoredResults(Path file, ObjectNode tree, List<TestOutcome> tests) {
    public static final String NAME = "results.json";
    public static final int VERSION = 1;

    private static final long MAX_BYTES = 512L << 20;
    private static final long MAX_SECONDS = 1_000_000_000;

    /** Loaded on first use, so that a run which reads no results pays nothing. It keeps numbers as they are written. */
    private static final class Reading {
        static final ObjectMapper MAPPER = JsonMapper.builder()
                .enable(
                        DeserializationFeature.FAIL_ON_TRAILING_TOKENS,
                        DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
                .disable(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES)
                .build();
    }

    /** The file itself, or the one in the folder. */
    public static Path locate(Path path) {
        return Files.isDirectory(path) ? path.resolve(NAME) : path;
    }

    /** @throws InvalidInputException if the file is missing or unsound */
    public static StoredResults read(Path file) {
        String problem;
        try {
            if (Files.size(file) > MAX_BYTES) {
                throw new InvalidInputException(null, file + " is larger than the limit of 512 MB");
            }
            JsonNode tree = Reading.MAPPER.readTree(Files.readAllBytes(file));
            if (!tree.path("tests").isArray() || !tree.path("seed").isIntegralNumber()) {
                problem = tree.isMissingNode() ? "is empty" : "is not the results of a run";
            } else if (tree.path("version").asInt() != VERSION) {
                problem = "is of version " + tree.get("version") + ", and this iv4xr reads version " + VERSION;
            } else {
                return new StoredResults(file, (ObjectNode) tree, outcomes(tree.path("tests")));
            }
        } catch (JsonProcessingException e) {
            problem = "is cut short, or is no JSON";
        } catch (IOException e) {
            problem = Files.exists(file) ? "cannot be read: " + OutputFolder.describe(e) : "is not there";
        } catch (IllegalArgumentException e) {
            problem = "is damaged: " + e.getMessage();
        }
        throw new InvalidInputException(null, file + " " + problem);
    }

    public long seed() {
        return tree.path("seed").asLong();
    }

    public int repeat() {
        return Math.max(1, tree.path("repeat").asInt());
    }

    public boolean failOnFlaky() {
        return tree.path("failOnFlaky").asBoolean();
    }

    public static Duration wallTime(JsonNode of) {
        double seconds = of.path("wallSeconds").asDouble();
        require(seconds >= 0 && seconds < MAX_SECONDS, "a time is out of range");
        return Duration.ofMillis(Math.round(1000 * seconds));
    }

    private static List<TestOutcome> outcomes(JsonNode tests) {
        return tests.valueStream().map(StoredResults::outcome).toList();
    }

    private static TestOutcome outcome(JsonNode test) {
        String id = test.path("id").asText();
        String name = test.path("name").asText();
        require(id.endsWith("::" + name), "a test lacks its id or name");
        TestStatus status = Stream.of(TestStatus.values())
                .filter(known -> known.label().equals(test.path("status").asText()))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("'" + id + "' has no known status"));
        require(
                test.path("findings").valueStream().allMatch(JsonNode::isObject),
                "'" + id + "' has a finding that is no object");
        JsonNode failure = test.path("failure");
        require(failure.isObject() || !status.isFailure(), "'" + id + "' lacks its failure");
        TestOutcome.Fault fault = failure.isObject()
                ? new TestOutcome.Fault(
                        failure.path("kind").asText(),
                        failure.path("message").asText(),
                        place(failure.has("file") ? failure : test),
                        test.path("failureText")
                                .asText()
                                .lines()
                                .map(SourceExcerpt::printable)
                                .collect(Collectors.joining("\n")))
                : null;
        Map<String, String> artifacts = new LinkedHashMap<>();
        test.path("artifacts").forEachEntry((key, path) -> artifacts.put(key, path.asText()));
        List<TestOutcome> attempts = outcomes(test.path("attempts"));
        require(
                attempts.stream().allMatch(attempt -> attempt.status().isFailure()),
                "'" + id + "' has an attempt that did not fail");
        boolean passed = status == TestStatus.PASSED || status == TestStatus.FLAKY;
        require(
                !passed || (fault == null && attempts.isEmpty() == (status == TestStatus.PASSED)),
                "the status of '" + id + "' does not fit its failures");
        return new TestOutcome(
                id,
                name,
                test.path("suite").asText(),
                place(test),
                test.path("seed").asLong(),
                status,
                test.path("reason").asText(),
                wallTime(test),
                fault,
                FindingJson.describeKnown(test),
                artifacts,
                attempts);
    }

    private static TestOutcome.Place place(JsonNode of) {
        return new TestOutcome.Place(of.path("file").asText(), of.path("line").asInt());
    }

    private static void require(boolean holds, String problem) {
        if (!holds) {
            throw new IllegalArgumentException(problem);
        }
    }
}
