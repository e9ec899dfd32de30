package dev.iv4xr.commands;

import dev.iv4xr.reports.results.StoredResults;
import dev.iv4xr.reports.results.TestOutcome;
import dev.iv4xr.reports.shard.TestGroup;
import dev.iv4xr.specs.diagnostic.InvalidInputException;
import dev.iv4xr.specs.diagnostic.SourceExcerpt;
import dev.iv4xr.specs.plan.TestCase;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** The results of the previous run, from which {@code --last-failed} chooses its tests. */
record LastRun(StoredResults results) {

    static LastRun in(Path out) {
        Path file = out.resolve(StoredResults.NAME);
        if (Files.notExists(file)) {
            throw new InvalidInputException(
                    null, "--last-failed needs the results of an earlier run, and " + file + " is not there");
        }
        return new LastRun(StoredResults.read(file));
    }

    /**
     * The tests that failed or did not finish, with those whose world or stored file they share.
     *
     * @throws InvalidInputException if there is none
     */
    List<TestCase> failedAmong(List<TestCase> tests, PrintWriter err) {
        Set<String> failed = results.tests().stream()
                .filter(test ->
                        test.fails(results.failOnFlaky()) || test.status().isUnfinished())
                .map(TestOutcome::id)
                .collect(Collectors.toCollection(LinkedHashSet::new));
        if (failed.isEmpty()) {
            throw new InvalidInputException(
                    null, "no test failed in " + results.file() + ", so --last-failed has none to run");
        }
        Set<String> wanted = TestGroup.of(tests).stream()
                .filter(group -> group.ids().anyMatch(failed::contains))
                .flatMap(TestGroup::ids)
                .collect(Collectors.toSet());
        failed.removeAll(wanted);
        if (!failed.isEmpty()) {
            String problem = "'" + failed.iterator().next() + "'"
                    + (failed.size() == 1 ? "" : " and " + (failed.size() - 1) + " more")
                    + " failed last time, but " + (failed.size() == 1 ? "is" : "are")
                    + " not among the tests chosen now";
            if (wanted.isEmpty()) {
                throw new InvalidInputException(null, problem);
            }
            err.println("iv4xr: warning: " + SourceExcerpt.printable(problem));
        }
        return tests.stream().filter(test -> wanted.contains(test.id())).toList();
    }
}
