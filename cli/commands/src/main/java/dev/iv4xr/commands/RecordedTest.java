package dev.iv4xr.commands;

import dev.iv4xr.reports.results.StoredResults;
import dev.iv4xr.reports.results.TestOutcome;
import dev.iv4xr.runner.recording.RecordingReader;
import dev.iv4xr.specs.diagnostic.Diagnostics;
import dev.iv4xr.specs.diagnostic.InvalidInputException;
import dev.iv4xr.specs.plan.TestCase;
import dev.iv4xr.specs.written.PlainYaml;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the test that a recording was made from. */
final class RecordedTest {
    private RecordedTest() {}

    /**
     * The test's id, or empty if neither the recording nor the results that contain it give one.
     *
     * @throws InvalidInputException if the recording is in the results of another test or run
     */
    static String id(RecordingReader recording) {
        TestOutcome listed =
                listed(recording.file().toAbsolutePath().normalize()).orElse(null);
        if (listed == null) {
            return recording.test();
        }
        if (listed.seed() != recording.seed()
                || !(recording.test().isEmpty() || recording.test().equals(listed.id()))) {
            throw recording.damaged(
                    "is from another test or run than the results round it, which list it for '" + listed.id() + "'");
        }
        return listed.id();
    }

    private static Optional<TestOutcome> listed(Path file) {
        // The recording is in tests/<name>, or in the folder of a retry there.
        for (Path root : Stream.iterate(file, Objects::nonNull, Path::getParent)
                .skip(3)
                .limit(2)
                .toList()) {
            String name = PlainYaml.path(file, root);
            Optional<TestOutcome> found = new Diagnostics()
                            .attempt(() -> StoredResults.read(root.resolve(StoredResults.NAME))
                                    .tests())
                            .orElse(List.of())
                            .stream()
                            .flatMap(test -> test.tries().stream())
                            .filter(attempt -> attempt.artifacts().containsValue(name))
                            .findFirst();
            if (found.isPresent()) {
                return found;
            }
        }
        return Optional.empty();
    }

    /**
     * Chooses the test of a spec on whose game to replay.
     *
     * @param chosen part of its id; null to use the recorded id
     * @throws InvalidInputException if several games fit, or none
     */
    static TestCase among(List<TestCase> tests, String id, @Nullable String chosen) {
        // An id depends on the path that the run was given, and on its round under --repeat.
        String firstRound = id.replaceFirst(" #\\d+$", "");
        List<TestCase> named = tests.stream()
                .filter(test -> chosen == null
                        ? id.endsWith("::" + test.name()) || firstRound.endsWith("::" + test.name())
                        : test.id().contains(chosen))
                .toList();
        if (!named.isEmpty()) {
            return named.stream()
                    .filter(test -> test.id().equals(chosen) || id.endsWith("::" + test.name()))
                    .findFirst()
                    .orElse(named.get(0));
        }
        if (chosen != null || tests.isEmpty()) {
            throw new InvalidInputException(null, "no test of that spec fits; 'iv4xr list' shows all");
        }
        if (tests.size() > 1 && tests.stream().anyMatch(RecordedTest::mayHaveOwnGame)) {
            throw new InvalidInputException(
                    null,
                    "that spec has no test of the recorded name, and its tests play different games; choose one with --name");
        }
        return tests.get(0);
    }

    private static boolean mayHaveOwnGame(TestCase test) {
        return test.nodes().test().get("sut") != null || test.nodes().test().get("matrix") != null;
    }
}
