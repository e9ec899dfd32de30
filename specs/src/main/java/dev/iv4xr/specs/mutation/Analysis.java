package dev.iv4xr.specs.mutation;

import dev.iv4xr.engine.connector.Arguments;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.specs.diagnostic.Secrets;
import dev.iv4xr.specs.plan.TestCase;
import dev.iv4xr.specs.run.Games;
import dev.iv4xr.specs.run.Schedule;
import dev.iv4xr.specs.run.TestRun;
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

/** Plays tests on the original game and on its mutants, each time with the same seed. */
public final class Analysis implements AutoCloseable {
    private final List<TestCase> tests;
    private final long seed;
    private final Secrets secrets;
    private final int jobs;
    private final Games games;

    public Analysis(List<TestCase> tests, long seed, int jobs, Secrets secrets) {
        this.tests = tests;
        this.seed = seed;
        this.secrets = secrets;
        // A mutant's tests may be in several lanes, so where there are lanes, mutants take turns.
        this.jobs = tests.stream().anyMatch(test -> test.sut().lane().isPresent()) ? 1 : jobs;
        games = new Games(this.jobs);
    }

    /** Whether a failure of it would say anything about a mutant. */
    public static boolean takesPart(TestCase test) {
        return test.skip() == null && test.expectedFailure() == null;
    }

    /** How the tests fail on the original. */
    public List<Fate.Cause> baseline() {
        return each(tests, index -> play(tests.get(index), Arguments.NONE)).stream()
                .flatMap(Optional::stream)
                .toList();
    }

    /** @param progress told each fate as it is known, from any thread */
    public List<Fate> judge(List<Trial> trials, Consumer<Fate> progress) {
        return each(trials.stream().map(trial -> trial.tests().get(0)).toList(), index -> {
            Fate fate = judge(trials.get(index));
            progress.accept(fate);
            return fate;
        });
    }

    private <T> List<T> each(List<TestCase> queue, IntFunction<T> work) {
        Map<Integer, T> done = new ConcurrentSkipListMap<>();
        Schedule.run(queue, jobs, new Semaphore(0), index -> done.put(index, work.apply(index)));
        return List.copyOf(done.values());
    }

    private Fate judge(Trial trial) {
        Path folder = null;
        try {
            folder = Files.createTempDirectory("iv4xr-mutant");
            return judge(trial, trial.mutant().recipe().make(folder));
        } catch (IOException | RuntimeException e) {
            Failure failure = Failure.outsideGame(
                    Failure.Kind.ENVIRONMENT, secrets.mask("the mutant could not be made: " + e), null);
            return new Fate(
                    trial.mutant(),
                    Fate.Kind.UNDECIDED,
                    new Fate.Cause(trial.tests().get(0), failure));
        } finally {
            Optional.ofNullable(folder).map(Path::toFile).ifPresent(FileUtils::deleteQuietly);
        }
    }

    private Fate judge(Trial trial, Arguments changes) {
        Fate.Cause doubt = null;
        for (TestCase test : trial.tests()) {
            Fate.Cause cause = play(test, changes).orElse(null);
            if (cause != null && cause.failure().isFinding()) {
                return new Fate(trial.mutant(), Fate.Kind.KILLED, cause);
            }
            doubt = doubt == null ? cause : doubt;
            if (cause != null && !test.sut().fresh()) {
                // The later tests would fail for lack of the world that they share.
                break;
            }
        }
        return new Fate(trial.mutant(), doubt == null ? Fate.Kind.SURVIVED : Fate.Kind.UNDECIDED, doubt);
    }

    /** Its failure, if it has any. A breakdown outranks the others, which it may have caused. */
    private Optional<Fate.Cause> play(TestCase test, Arguments changes) {
        List<Failure> failures = new TestRun(test.varied(changes), seed, games, secrets, event -> {})
                .run()
                .result()
                .failures();
        return failures.stream()
                .filter(failure -> failure.kind().isBreakdown())
                .findFirst()
                .or(() -> failures.stream().filter(Failure::isFinding).findFirst())
                .or(() -> failures.stream().findFirst())
                .map(failure -> new Fate.Cause(test, failure));
    }

    @Override
    public void close() {
        games.close();
    }
}
