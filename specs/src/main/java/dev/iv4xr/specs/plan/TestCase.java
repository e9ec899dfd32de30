package dev.iv4xr.specs.plan;

import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.connector.Arguments;
import dev.iv4xr.engine.connector.Source;
import dev.iv4xr.engine.navigation.Sector;
import dev.iv4xr.engine.temporal.TemporalProperty;
import dev.iv4xr.specs.yaml.YamlNode;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * One test, ready to run. All text that reports show of it has its secrets masked.
 *
 * @param suite the spec's name, or else its file's
 * @param name with the values of its matrix
 * @param skip why it is not to be run, if it is not
 * @param expectedFailure null unless it is known to fail
 * @param ownSeed null unless it has the same seed in every run
 * @param sector the ground that it explores first, which differs for each round of a repeated test
 */
public record TestCase(
        SpecFile spec,
        String suite,
        String name,
        List<String> tags,
        Source source,
        Sut sut,
        TestScript.Binder script,
        long budget,
        Duration timeout,
        Map<String, Expression> trace,
        List<TemporalProperty> properties,
        CoveragePoints points,
        @Nullable String skip,
        @Nullable ExpectedFailure expectedFailure,
        @Nullable Long ownSeed,
        Sector sector,
        TrackingSettings tracking,
        SpecNodes nodes) {
    public static final long DEFAULT_BUDGET = 100_000;

    /** The YAML of the test and of its file, for the specs that are generated from it. */
    public record SpecNodes(YamlNode.Mapping file, YamlNode.Mapping test, ModelFormat.@Nullable Origin origin) {}

    /** The same test on the same game, with another script and limits, and without its properties or trace. */
    public TestCase withScript(TestScript.Binder other, long cycles, Duration time) {
        return new TestCase(
                spec,
                suite,
                name,
                tags,
                source,
                sut,
                other,
                cycles,
                time,
                Map.of(),
                List.of(),
                points,
                null,
                null,
                ownSeed,
                sector,
                TrackingSettings.NONE,
                nodes);
    }

    /**
     * The same test with some of its game's options replaced. It writes no stored file, since those describe the
     * original game.
     */
    public TestCase withOptions(Arguments changes) {
        return new TestCase(
                spec,
                suite,
                name,
                tags,
                source,
                sut,
                offer -> script.bind(offer).withOptions(changes),
                budget,
                timeout,
                trace,
                properties,
                points,
                skip,
                expectedFailure,
                ownSeed,
                sector,
                tracking.withoutFiles(),
                nodes);
    }

    /**
     * @param own those that the test's goals can reach
     * @param ofSpec those that its file lists
     */
    public record CoveragePoints(List<String> own, List<String> ofSpec) {}

    /** Whether the test itself, and not just its file, has a property or a minimum coverage. */
    public boolean hasOwnCriteria() {
        return nodes.test.get(SpecKeys.PROPERTIES.name()) != null
                || (nodes.test.get(SpecKeys.MIN_COVERAGE.name()) != null
                        && tracking.minimums().values().stream().anyMatch(least -> least > 0));
    }

    /** Why it is skipped or known to fail; empty if it is neither. */
    public String reason() {
        return skip != null ? skip : expectedFailure != null ? expectedFailure.reason() : "";
    }

    public String id() {
        return spec.key() + "::" + name;
    }

    /** The same test as one of several rounds: under another name, and with the seed that it has in a run of that seed. */
    public TestCase asRound(String other, long runSeed, Sector share) {
        return new TestCase(
                spec,
                suite,
                other,
                tags,
                source,
                sut,
                script,
                budget,
                timeout,
                trace,
                properties,
                points,
                skip,
                expectedFailure,
                seed(runSeed),
                share,
                tracking,
                nodes);
    }

    /** The seed of this test, which no other test's presence or order can change. */
    public long seed(long runSeed) {
        if (ownSeed != null) {
            return ownSeed;
        }
        long seed = runSeed;
        for (char character : id().toCharArray()) {
            seed = new SplittableRandom(seed).nextLong() + character;
        }
        // 53 bits, so that any JSON reader keeps them all.
        return new SplittableRandom(seed).nextLong() >>> 11;
    }
}
