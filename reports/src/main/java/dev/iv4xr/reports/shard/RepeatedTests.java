package dev.iv4xr.reports.shard;

import dev.iv4xr.engine.navigation.Sector;
import dev.iv4xr.specs.diagnostic.InvalidInputException;
import dev.iv4xr.specs.plan.TestCase;
import dev.iv4xr.specs.yaml.YamlFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** The tests of a run with --repeat. Round k has the seeds of a run whose own seed is k - 1 higher. */
public final class RepeatedTests {

    /** A test as it was planned, and the run seed that plays it again as in one round. */
    public record Origin(TestCase test, long seed) {}

    private final long seed;
    private final List<TestCase> tests = new ArrayList<>();
    private final Map<String, Origin> origins = new HashMap<>();

    /** @throws InvalidInputException if there would be too many, or a round's name for a test is taken */
    public RepeatedTests(List<TestCase> chosen, int rounds, long seed) {
        this.seed = seed;
        if ((long) chosen.size() * rounds > YamlFile.MAX_TESTS) {
            throw new InvalidInputException(null, "with --repeat " + rounds + ", " + YamlFile.TOO_MANY_TESTS);
        }
        Set<String> taken = chosen.stream().map(TestCase::id).collect(Collectors.toSet());
        for (List<TestCase> file : chosen.stream()
                .collect(Collectors.groupingBy(TestCase::spec, LinkedHashMap::new, Collectors.toList()))
                .values()) {
            file.forEach(
                    test -> tests.add(rounds == 1 ? test : test.asRound(test.name(), seed, new Sector(0, rounds))));
            for (int round = 2; round <= rounds; round++) {
                for (TestCase test : file) {
                    TestCase again =
                            test.asRound(test.name() + " #" + round, seed + round - 1, new Sector(round - 1, rounds));
                    if (taken.contains(again.id())) {
                        throw new InvalidInputException(
                                null, "--repeat needs the id '" + again.id() + "'; rename the test that has it");
                    }
                    tests.add(again);
                    origins.put(again.id(), new Origin(test, seed + round - 1));
                }
            }
        }
    }

    /** In the order in which they run: file by file, and within a file round by round. */
    public List<TestCase> tests() {
        return tests;
    }

    public Origin origin(TestCase test) {
        return origins.getOrDefault(test.id(), new Origin(test, seed));
    }
}
