package dev.iv4xr.reports.merge;

import com.fasterxml.jackson.databind.JsonNode;
import dev.iv4xr.reports.output.OutputFolder;
import dev.iv4xr.reports.results.StoredResults;
import dev.iv4xr.reports.results.TestOutcome;
import dev.iv4xr.reports.results.TestStatus;
import dev.iv4xr.reports.shard.PlanFingerprint;
import dev.iv4xr.reports.shard.Shard;
import dev.iv4xr.runner.files.Checksum;
import dev.iv4xr.specs.diagnostic.InvalidInputException;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The results of one shard.
 *
 * @param base as in {@link dev.iv4xr.reports.shard.ShardAssignment}, seen from where the folder now lies
 * @param files those of its tests, relative to the folder
 */
record ShardFolder(
        Path folder,
        StoredResults results,
        Shard shard,
        Path base,
        Instant started,
        Duration wallTime,
        List<String> files) {

    /** @throws InvalidInputException if it holds no sound results of a shard */
    static ShardFolder read(Path folder) {
        if (!Files.isDirectory(folder)) {
            throw new InvalidInputException(null, "there is no folder " + folder);
        }
        StoredResults results = StoredResults.read(folder.resolve(StoredResults.NAME));
        JsonNode tree = results.tree();
        JsonNode share = tree.path("shard");
        if (share.isMissingNode()) {
            throw new InvalidInputException(null, folder + " is no shard: it was not run with --shard");
        }
        try {
            if (share.path("positions").size() != results.tests().size()) {
                throw new IllegalArgumentException("it does not list the tests that were dealt to it");
            }
            return new ShardFolder(
                    folder,
                    results,
                    new Shard(share.path("index").asInt(), share.path("count").asInt()),
                    folder.toAbsolutePath().resolve(share.path("base").asText()).normalize(),
                    Instant.parse(tree.path("started").asText()),
                    StoredResults.wallTime(tree),
                    checked(folder, files(folder, results.tests()), share.path("files")));
        } catch (IllegalArgumentException | DateTimeException e) {
            throw new InvalidInputException(null, results.file() + " is damaged: " + e.getMessage());
        } catch (IOException | UncheckedIOException e) {
            throw new InvalidInputException(null, folder + " cannot be read: " + e.getMessage());
        }
    }

    /**
     * Lists the folder itself, since results.json does not name every file, and CI servers drop our hidden manifest.
     */
    private static List<String> files(Path folder, List<TestOutcome> tests) throws IOException {
        Set<String> listed = tests.stream()
                .flatMap(test -> test.tries().stream())
                .flatMap(attempt -> attempt.artifacts().values().stream())
                .collect(Collectors.toCollection(TreeSet::new));
        Set<String> homes = new HashSet<>();
        for (String name : listed) {
            if (!OutputFolder.isPlain(name) || !name.matches("tests/.+/.+")) {
                throw new IllegalArgumentException("'" + name + "' is not the path of a test's file");
            }
            homes.add(testFolder(name));
        }
        List<String> found = List.of();
        if (Files.exists(folder.resolve("tests"))) {
            try (Stream<Path> all = Files.walk(folder.resolve("tests"))) {
                found = all.filter(file -> Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS))
                        .map(file -> folder.relativize(file).toString().replace(File.separatorChar, '/'))
                        .filter(name -> OutputFolder.isPlain(name) && homes.contains(testFolder(name)))
                        .sorted()
                        .toList();
            }
        }
        found.forEach(listed::remove);
        if (!listed.isEmpty()) {
            throw new InvalidInputException(
                    null, folder + " lacks " + listed.iterator().next() + "; copy the shard's whole folder");
        }
        return found;
    }

    /** @param checksums missing from the shards of earlier releases */
    private static List<String> checked(Path folder, List<String> found, JsonNode checksums) throws IOException {
        if (checksums.isMissingNode()) {
            return found;
        }
        Set<String> missing =
                checksums.propertyStream().map(Map.Entry::getKey).collect(Collectors.toCollection(TreeSet::new));
        for (String name : found) {
            if (!missing.remove(name)) {
                throw new InvalidInputException(
                        null, folder + " has " + name + ", which its run did not write; remove it");
            }
            if (!Checksum.of(folder.resolve(name)).equals(checksums.path(name).asText())) {
                throw new InvalidInputException(
                        null,
                        folder + " has " + name
                                + ", but not as its run wrote it: it is cut short, changed or from another run");
            }
        }
        if (!missing.isEmpty()) {
            throw new InvalidInputException(
                    null, folder + " lacks " + missing.iterator().next() + "; copy the shard's whole folder");
        }
        return found;
    }

    /** The name of the test's folder that a file lies in. */
    static String testFolder(String file) {
        return file.replaceFirst("^tests/([^/]*)/.*", "$1");
    }

    /** Its {@code shard} field. */
    JsonNode assignment() {
        return results.tree().path("shard");
    }

    /** The CI server's id of the run, or empty if it is not recorded. */
    String ciRun() {
        return assignment().path("ciRun").asText();
    }

    /** Only --fail-fast may leave a test without a verdict, and that follows a failure. */
    boolean isFinished() {
        boolean failed = results.tests().stream().anyMatch(test -> test.fails(results.failOnFlaky()));
        return results.tree().path("complete").asBoolean()
                && results.tests().stream()
                        .map(TestOutcome::status)
                        .noneMatch(status ->
                                status == TestStatus.INTERRUPTED || (status == TestStatus.NOT_RUN && !failed));
    }

    String fingerprint(PlanFingerprint part) {
        return assignment().path("plan").path(part.label()).asText();
    }
}
