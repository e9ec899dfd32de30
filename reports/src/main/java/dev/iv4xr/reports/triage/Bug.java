package dev.iv4xr.reports.triage;

import com.fasterxml.jackson.databind.JsonNode;
import dev.iv4xr.engine.event.Fingerprint;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The findings of a run that have one fingerprint.
 *
 * @param fails whether it fails some test
 * @param isKnown whether it is excused in every test that met it
 * @param tests the ids of those that met it
 */
public record Bug(
        Fingerprint fingerprint, String oracle, String message, boolean fails, boolean isKnown, List<String> tests) {
    /** In the order in which the tests list them. Results from before fingerprints have none. */
    public static List<Bug> of(JsonNode run) {
        return of(run, FindingJson::fingerprint);
    }

    public static List<Bug> of(JsonNode run, Function<JsonNode, Optional<Fingerprint>> identity) {
        Map<String, Bug> bugs = new LinkedHashMap<>();
        for (JsonNode test : run.path("tests")) {
            FindingJson.ofAllTries(test)
                    .forEach(finding -> identity.apply(finding).ifPresent(fingerprint -> {
                        boolean isKnown = FindingJson.isExcused(finding);
                        bugs.merge(
                                fingerprint.text(),
                                new Bug(
                                        fingerprint,
                                        finding.path("oracle").asText(),
                                        finding.path("failure").path("message").asText(),
                                        !isKnown
                                                && finding.path("severity")
                                                        .asText()
                                                        .equals("failure"),
                                        isKnown,
                                        List.of(test.path("id").asText())),
                                Bug::plus);
                    }));
        }
        return List.copyOf(bugs.values());
    }

    private Bug plus(Bug other) {
        return new Bug(
                fingerprint.inCases(other.fingerprint.cases()),
                oracle,
                message,
                fails || other.fails,
                isKnown && other.isKnown,
                Stream.concat(tests.stream(), other.tests.stream()).distinct().toList());
    }
}
