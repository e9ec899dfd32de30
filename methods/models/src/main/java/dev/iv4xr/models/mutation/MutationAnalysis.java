package dev.iv4xr.models.mutation;

import dev.iv4xr.engine.connector.Arguments;
import dev.iv4xr.engine.connector.Capability;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.runner.TestRun;
import dev.iv4xr.runner.TestScheduler;
import dev.iv4xr.runner.context.GamePool;
import dev.iv4xr.specs.diagnostic.Secrets;
import dev.iv4xr.specs.plan.TestCase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.apache.commons.io.FileUtils;

/** Plays tests on the original game and on its mutants, with the same seed, to find which mutants they kill. */
public final class MutationAnalysis implements AutoCloseable {
    /** How often a failure must recur in a game without lock-step, where more is left to chance. */
    private static final int REPEATS = 2;

    private static final String UNSTEADY = "but not each time that it plays this mutant";

    private final List<TestCase> tests;
    private final long seed;
    private final Secrets secrets;
    private final int jobs;
    private final GamePool pool;

    public MutationAnalysis(List<TestCase> tests, long seed, int jobs, Secrets secrets) {
        this.tests = tests;
        this.seed = seed;
        this.secrets = secrets;
        // A mutant's tests may be in several lanes, so mutants are played one at a time if there are lanes.
        this.jobs = tests.stream().anyMatch(test -> test.sut().lane().isPresent()) ? 1 : jobs;
        pool = new GamePool(this.jobs);
    }

    /** Whether a failure of this test would say anything about a mutant. */
    public static boolean takesPart(TestCase test) {
        return test.skip() == null && test.expectedFailure() == null;
    }

    /** The failures of the tests on the original game. */
    public List<MutantResult.Cause> baseline() {
        return each(tests, index -> play(tests.get(index), Arguments.NONE)).stream()
                .flatMap(Optional::stream)
                .toList();
    }

    /** @param progress called with each result as soon as it is known, from any thread */
    public List<MutantResult> judge(List<MutantTests> candidates, Consumer<MutantResult> progress) {
        return each(
                candidates.stream().map(candidate -> candidate.tests().get(0)).toList(), index -> {
                    MutantResult result = judge(candidates.get(index));
                    progress.accept(result);
                    return result;
                });
    }

    private <T> List<T> each(List<TestCase> queue, IntFunction<T> work) {
        Map<Integer, T> done = new ConcurrentSkipListMap<>();
        TestScheduler.run(queue, jobs, new Semaphore(0), index -> done.put(index, work.apply(index)));
        return List.copyOf(done.values());
    }

    private MutantResult judge(MutantTests candidate) {
        Path folder = null;
        try {
            folder = Files.createTempDirectory("iv4xr-mutant");
            return judge(candidate, candidate.mutant().recipe().make(folder));
        } catch (IOException | RuntimeException e) {
            Failure failure = Failure.outsideGame(
                    Failure.Kind.ENVIRONMENT, secrets.mask("the mutant could not be made: " + e), null);
            return new MutantResult(
                    candidate.mutant(),
                    MutantResult.Kind.UNDECIDED,
                    new MutantResult.Cause(candidate.tests().get(0), failure));
        } finally {
            Optional.ofNullable(folder).map(Path::toFile).ifPresent(FileUtils::deleteQuietly);
        }
    }

    private MutantResult judge(MutantTests candidate, Arguments changes) {
        MutantResult.Cause doubt = null;
        for (TestCase test : candidate.tests()) {
            MutantResult.Cause cause = play(test, changes).orElse(null);
            if (cause != null && cause.failure().isFinding()) {
                MutantResult result = confirm(candidate, changes, cause);
                if (result.kind() == MutantResult.Kind.KILLED) {
                    return result;
                }
                cause = result.cause();
            }
            doubt = doubt == null ? cause : doubt;
            if (cause != null && !test.sut().fresh()) {
                // The later tests share this world, and would fail without it.
                break;
            }
        }
        return new MutantResult(
                candidate.mutant(), doubt == null ? MutantResult.Kind.SURVIVED : MutantResult.Kind.UNDECIDED, doubt);
    }

    /**
     * Replays a test that failed on the mutant, alternating between the original and the mutant. The mutant is killed
     * only if the results repeat each time, and survives only if the test never fails again.
     */
    private MutantResult confirm(MutantTests candidate, Arguments changes, MutantResult.Cause first) {
        boolean lockStep = first.test().sut().connector().offer().has(Capability.LOCK_STEP);
        int passes = 0;
        int failures = 0;
        while (failures < (lockStep ? 1 : REPEATS) && passes < REPEATS) {
            if (replay(candidate, first.test(), Arguments.NONE).isPresent()) {
                return undecided(candidate, first, "but it fails on the original too at times");
            }
            MutantResult.Cause again = replay(candidate, first.test(), changes).orElse(null);
            if (again != null
                    && (passes > 0
                            || !again.test().equals(first.test())
                            || !again.failure().isFinding())) {
                return undecided(candidate, first, UNSTEADY);
            }
            if (again == null && failures > 0) {
                return undecided(candidate, first, UNSTEADY);
            }
            passes += again == null ? 1 : 0;
            failures += again == null ? 0 : 1;
        }
        return passes > 0
                ? new MutantResult(candidate.mutant(), MutantResult.Kind.SURVIVED, null)
                : new MutantResult(candidate.mutant(), MutantResult.Kind.KILLED, first);
    }

    private static MutantResult undecided(MutantTests candidate, MutantResult.Cause cause, String reason) {
        Failure failure = cause.failure();
        Failure told = Failure.outsideGame(failure.kind(), failure.message() + ", " + reason, failure.source());
        return new MutantResult(
                candidate.mutant(), MutantResult.Kind.UNDECIDED, new MutantResult.Cause(cause.test(), told));
    }

    /** Plays a test, after any earlier tests that share its world. */
    private Optional<MutantResult.Cause> replay(MutantTests candidate, TestCase test, Arguments changes) {
        for (TestCase earlier : candidate.tests().subList(0, candidate.tests().indexOf(test))) {
            Optional<MutantResult.Cause> cause =
                    earlier.sut().sharesWith(test.sut()) ? play(earlier, changes) : Optional.empty();
            if (cause.isPresent()) {
                return cause;
            }
        }
        return play(test, changes);
    }

    /** The test's failure, if any. A breakdown of the game is preferred, as it may have caused the others. */
    private Optional<MutantResult.Cause> play(TestCase test, Arguments changes) {
        List<Failure> failures = new TestRun(test.withOptions(changes), seed, pool, secrets, event -> {})
                .run()
                .result()
                .failures();
        return failures.stream()
                .filter(failure -> failure.kind().isBreakdown())
                .findFirst()
                .or(() -> failures.stream().filter(Failure::isFinding).findFirst())
                .or(() -> failures.stream().findFirst())
                .map(failure -> new MutantResult.Cause(test, failure));
    }

    @Override
    public void close() {
        pool.close();
    }
}
