package dev.iv4xr.reports.results;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.iv4xr.engine.event.TestResult;
import dev.iv4xr.specs.diagnostic.InvalidInputException;
import dev.iv4xr.specs.diagnostic.Secrets;
import dev.iv4xr.specs.services.Services;
import java.io.PrintWriter;
import java.util.List;
import java.util.Optional;

/** What a method adds to results.json and to the console. An implementation is listed in META-INF/services. */
public interface ResultsSection {

    List<ResultsSection> INSTALLED = Services.load(ResultsSection.class);

    default void addToTest(TestResult result, ObjectNode test) {}

    /** A line for the console, under that of the test. */
    default Optional<String> line(TestResult result) {
        return Optional.empty();
    }

    default void addToRun(List<TestRecord> tests, Secrets secrets, ObjectNode run) {}

    /**
     * Replaces what {@link #addToRun} has added to each shard, where to unite the lists of the shards would be wrong.
     *
     * @throws InvalidInputException if the results of a shard are unsound
     */
    default void merge(List<StoredResults> shards, List<TestOutcome> tests, ObjectNode run) {}

    /** Prints to the console, before the summary. */
    default void print(RunResults run, Terminal terminal, PrintWriter out) {}
}
