package dev.iv4xr.reports.triage;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.iv4xr.engine.event.Finding;
import dev.iv4xr.engine.event.Fingerprint;
import dev.iv4xr.engine.event.TestResult;
import dev.iv4xr.reports.output.Json;
import dev.iv4xr.specs.diagnostic.SourceExcerpt;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The members of a finding in results.json that tell which bug it is. */
public final class FindingJson {
    private FindingJson() {}

    public static void addIdentity(Finding finding, ObjectNode json) {
        Finding.Known known = finding.known();
        add(known == null ? finding.fingerprint() : finding.fingerprint().named(known.fingerprint()), json);
        if (known != null) {
            json.set(
                    "known",
                    Json.object(
                            "reason",
                            known.reason(),
                            "ticket",
                            known.ticket(),
                            "expires",
                            known.expires(),
                            "expired",
                            known.isExpired()));
        }
    }

    public static ObjectNode add(Fingerprint fingerprint, ObjectNode json) {
        json.put("fingerprint", fingerprint.text());
        Fingerprint.Place place = fingerprint.place();
        if (place != null) {
            json.set(
                    "place",
                    addIfAny("through", place.through(), Json.object("at", place.at(), "within", place.within())));
        }
        return addIfAny("unlike", fingerprint.unlike(), addIfAny("cases", fingerprint.cases(), json));
    }

    private static ObjectNode addIfAny(String name, List<?> items, ObjectNode json) {
        return items.isEmpty() ? json : json.set(name, Json.tree(items));
    }

    public static Optional<Fingerprint> fingerprint(JsonNode finding) {
        JsonNode place = finding.path("place");
        return Optional.of(finding.path("fingerprint").asText())
                .filter(Fingerprint.FORM.asMatchPredicate())
                .map(text -> new Fingerprint(
                        text,
                        place.isObject()
                                ? new Fingerprint.Place(
                                        numbers(place.path("at")),
                                        place.path("within").asDouble(),
                                        numbers(place.path("through")))
                                : null,
                        texts(finding.path("cases")),
                        texts(finding.path("unlike"))));
    }

    private static List<Double> numbers(JsonNode list) {
        return list.valueStream().map(JsonNode::asDouble).toList();
    }

    private static List<String> texts(JsonNode list) {
        return list.valueStream().map(JsonNode::asText).toList();
    }

    static boolean isExcused(JsonNode finding) {
        return finding.has("known") && !finding.path("known").path("expired").asBoolean();
    }

    static Stream<JsonNode> tries(JsonNode test) {
        return Stream.concat(Stream.of(test), test.path("attempts").valueStream());
    }

    public static Stream<ObjectNode> ofAllTries(JsonNode test) {
        return tries(test).flatMap(FindingJson::of);
    }

    static Stream<ObjectNode> of(JsonNode attempt) {
        return attempt.path("findings").valueStream().filter(JsonNode::isObject).map(ObjectNode.class::cast);
    }

    /** Those of a test that are no findings, such as a goal that was not reached. */
    public static List<JsonNode> otherFailures(JsonNode test) {
        Set<String> found = of(test).map(
                        finding -> finding.path("failure").path("message").asText())
                .collect(Collectors.toSet());
        return test.path("failures")
                .valueStream()
                .filter(failure -> !found.contains(failure.path("message").asText()))
                .toList();
    }

    /** Whether a test got to its end, so that a bug which it did not meet may be gone. Too little coverage is judged only there. */
    public static boolean ranWhole(JsonNode test) {
        return test.path("status").asText().matches("passed|flaky|failed|expected-failure")
                && otherFailures(test).size()
                        <= test.path("coverage").path("missedMinimums").size();
    }

    /** Its message, and what the file of known findings says of it. */
    public static String describeKnown(String message, String reason, String ticket, String expires) {
        String notes = Stream.of(ticket, reason, expires.isEmpty() ? "" : "until " + expires)
                .filter(note -> !note.isEmpty())
                .collect(Collectors.joining("; "));
        return SourceExcerpt.printable(message + (notes.isEmpty() ? "" : " (" + notes + ")"));
    }

    /** A line for each finding of a try that is excused. */
    public static List<String> describeKnown(JsonNode attempt) {
        return of(attempt)
                .filter(FindingJson::isExcused)
                .map(finding ->
                        describeKnown(finding.path("failure").path("message").asText(), finding.path("known")))
                .toList();
    }

    static String describeKnown(String message, JsonNode entry) {
        return describeKnown(
                message,
                entry.path("reason").asText(),
                entry.path("ticket").asText(),
                entry.path("expires").asText());
    }

    public static List<String> describeKnown(TestResult result) {
        return result.findings().stream()
                .filter(Finding::isExcused)
                .map(finding -> {
                    Finding.Known known = Objects.requireNonNull(finding.known());
                    return describeKnown(finding.failure().message(), known.reason(), known.ticket(), known.expires());
                })
                .toList();
    }
}
