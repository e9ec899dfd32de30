package dev.iv4xr.reports.results;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.iv4xr.engine.event.TestResult;
import dev.iv4xr.engine.text.Plurals;
import dev.iv4xr.reports.output.Json;
import java.util.Optional;
import java.util.function.ToLongFunction;

/** The size of a test's searches over the controls. */
public final class SearchFigures implements ResultsSection {
    /** That of their names among the measures. */
    public static final String PREFIX = "search.";

    @Override
    public void addToTest(TestResult result, ObjectNode test) {
        result.measures().forEach((name, value) -> {
            if (name.startsWith(PREFIX)) {
                test.withObjectProperty("search").set(name.substring(PREFIX.length()), Json.tree(value));
            }
        });
    }

    @Override
    public Optional<String> line(TestResult result) {
        ToLongFunction<String> count =
                name -> result.measures().getOrDefault(PREFIX + name, 0.0).longValue();
        long repairs = count.applyAsLong("repairs");
        return Optional.of("searched: " + count.applyAsLong("frames") + " frames over " + count.applyAsLong("places")
                        + " places"
                        + (repairs == 0 ? "" : ", with " + Plurals.counted(repairs, "repair")))
                .filter(unused -> count.applyAsLong("frames") > 0);
    }
}
