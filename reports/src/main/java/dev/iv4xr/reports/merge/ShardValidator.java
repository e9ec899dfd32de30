package dev.iv4xr.reports.merge;

import dev.iv4xr.reports.results.TestOutcome;
import dev.iv4xr.reports.shard.PlanFingerprint;
import dev.iv4xr.specs.diagnostic.InvalidInputException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes sure that some folders are all the shards of one run, each once and each finished. */
final class ShardValidator {
    private static final int MAX_NAMED = 10;
    private static final Duration LONGEST_APART = Duration.ofHours(12);

    private ShardValidator() {}

    /**
     * In the order of their numbers, or nothing if there is a problem.
     *
     * @param build the one that they must be of; null for any
     */
    static Optional<List<ShardFolder>> read(List<Path> folders, @Nullable String build, Consumer<String> refusals) {
        List<String> problems = new ArrayList<>();
        List<ShardFolder> shards = new ArrayList<>();
        for (Path folder : folders) {
            try {
                shards.add(ShardFolder.read(folder));
            } catch (InvalidInputException mistake) {
                problems.add(String.valueOf(mistake.getMessage()));
            }
        }
        shards.sort(Comparator.comparingInt(each -> each.shard().index()));
        if (build != null) {
            shards.stream()
                    .filter(each -> !each.fingerprint(PlanFingerprint.BUILD).equals(PlanFingerprint.ofBuild(build)))
                    .forEach(each -> problems.add(each.folder() + " was not run with --build " + build
                            + "; it may be left from an earlier run"));
        }
        if (!shards.isEmpty()) {
            compare(shards, problems);
        }
        if (problems.isEmpty()) {
            checkSameRun(shards, problems);
        }
        if (problems.isEmpty()) {
            checkWhole(shards, problems);
        }
        problems.forEach(refusals);
        return problems.isEmpty() ? Optional.of(shards) : Optional.empty();
    }

    private static void compare(List<ShardFolder> shards, List<String> problems) {
        ShardFolder first = shards.get(0);
        Map<Integer, ShardFolder> byIndex = new HashMap<>();
        for (ShardFolder each : shards) {
            difference(each, first)
                    .ifPresent(what ->
                            problems.add(each.folder() + " is from another plan than " + first.folder() + ": " + what));
            ShardFolder twin = byIndex.putIfAbsent(each.shard().index(), each);
            if (twin != null && twin.shard().equals(each.shard())) {
                problems.add("shard " + each.shard() + " is repeated, in " + twin.folder() + " and " + each.folder());
            }
            if (!each.isFinished()) {
                problems.add("shard " + each.shard() + " in " + each.folder()
                        + " is unfinished: it is still running, was interrupted, or could not write its files");
            }
        }
        int count = first.shard().count();
        List<String> missing = IntStream.rangeClosed(1, count)
                .filter(index -> !byIndex.containsKey(index))
                .mapToObj(index -> index + "/" + count)
                .toList();
        missing.stream().limit(MAX_NAMED).forEach(shard -> problems.add("shard " + shard + " is missing"));
        if (missing.size() > MAX_NAMED) {
            problems.add((missing.size() - MAX_NAMED) + " more are missing");
        }
    }

    private static Optional<String> difference(ShardFolder one, ShardFolder other) {
        if (one.shard().count() != other.shard().count()) {
            return Optional.of("it is one of " + one.shard().count() + " shards, not of "
                    + other.shard().count());
        }
        if (one.results().seed() != other.results().seed()) {
            return Optional.of("its seed is " + one.results().seed() + ", not "
                    + other.results().seed());
        }
        return Stream.of(PlanFingerprint.values())
                .filter(part -> !one.fingerprint(part).equals(other.fingerprint(part)))
                .findFirst()
                .map(PlanFingerprint::difference);
    }

    /** Without --build, last night's shard of the same plan could be taken for one that never started. */
    private static void checkSameRun(List<ShardFolder> shards, List<String> problems) {
        ShardFolder latest = Collections.max(shards, Comparator.comparing(ShardFolder::started));
        if (!latest.fingerprint(PlanFingerprint.BUILD).equals(PlanFingerprint.ofBuild(""))) {
            return;
        }
        for (ShardFolder each : shards) {
            boolean known = !each.ciRun().isEmpty() && !latest.ciRun().isEmpty();
            if (known
                    ? !each.ciRun().equals(latest.ciRun())
                    : Duration.between(each.started().plus(each.wallTime()), latest.started())
                                    .compareTo(LONGEST_APART)
                            > 0) {
                problems.add(each.folder()
                        + (known
                                ? " is from another run of the CI server than " + latest.folder()
                                : " ended over 12 hours before " + latest.folder() + " began")
                        + "; if they do belong together, run them with one --build");
            }
        }
    }

    /** Checks the tests that the shards really hold, not what their headers claim. */
    private static void checkWhole(List<ShardFolder> shards, List<String> problems) {
        String held = PlanFingerprint.of(
                shards.stream().flatMap(each -> each.results().tests().stream()).map(TestOutcome::id));
        if (!held.equals(shards.get(0).fingerprint(PlanFingerprint.TESTS))) {
            problems.add("the shards do not hold each test of their plan once");
        }
        Map<String, ShardFolder> owners = new HashMap<>();
        for (ShardFolder each : shards) {
            each.files().stream().map(ShardFolder::testFolder).distinct().forEach(home -> {
                ShardFolder other = owners.put(home, each);
                if (other != null) {
                    problems.add(other.folder() + " and " + each.folder() + " both have tests/" + home);
                }
            });
        }
    }
}
