package dev.iv4xr.specs.run;

import dev.iv4xr.engine.connector.GameException;
import dev.iv4xr.engine.connector.Launch;
import dev.iv4xr.engine.episode.Episode;
import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.event.Result;
import dev.iv4xr.engine.world.Numbers;
import dev.iv4xr.specs.diagnostic.Mistake;
import dev.iv4xr.specs.diagnostic.Secrets;
import dev.iv4xr.specs.plan.TestCase;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One test on one game. It plays on a thread of its own, so that not even a stuck connector can hang the run. */
public final class TestRun {
    /** How long after its timeout a test has to end by itself. */
    private static final Duration LAST_CHANCE = Duration.ofSeconds(2);

    private static final Duration HEAP_CHECK = Duration.ofMillis(200);
    /** A thread that is abandoned keeps its memory, which the reports need. */
    private static final Duration LAST_CHANCE_TO_FREE_MEMORY = Duration.ofSeconds(30);

    private final HeapWatch heap = new HeapWatch();
    private final TestCase test;
    private final Outlet outlet;
    private final Censor censor;
    private final Stage stage;
    private volatile @Nullable Throwable bug;
    private volatile boolean gameIsSound;

    /** For a test whose files are not kept. */
    public TestRun(TestCase test, long runSeed, Games games, Secrets secrets, Consumer<Event> events) {
        this(test, runSeed, games, secrets, Path.of(""), events);
    }

    /** @param folder where its files will lie */
    public TestRun(TestCase test, long runSeed, Games games, Secrets secrets, Path folder, Consumer<Event> events) {
        censor = new Censor(secrets);
        this.test = test;
        outlet = new Outlet(censor, events);
        stage = new Stage(test, test.seed(runSeed), games, secrets, folder, outlet);
    }

    /** Has it write what it would otherwise write only at its end. Any thread may ask. */
    public void saveSoFar() {
        stage.saveSoFar();
    }

    /** What went wrong in the runner or a connector itself, if anything did. */
    public Optional<Throwable> bug() {
        // Its message cannot be masked.
        return Optional.ofNullable(bug).filter(unused -> censor.secrets().isEmpty());
    }

    public Verdict run() {
        return run(Play.AS_WRITTEN);
    }

    public Verdict run(Play play) {
        CompletableFuture<Result> playing = new CompletableFuture<>();
        Thread thread = new Thread(() -> playing.complete(playSafely(play)), "test");
        thread.setDaemon(true);
        thread.start();
        Launch launch = test.sut().launch();
        // A connector bounds its own waits, so this is met only by one that does not.
        Duration opening = test.timeout()
                .plus(test.sut().timeout().multipliedBy(4))
                .plus(launch == null ? Duration.ZERO : launch.readyTimeout().plus(launch.grace()));
        if (!watch(stage.opened, opening) || !watch(playing, test.timeout())) {
            outlet.cancel();
        }
        Result result;
        if (outlet.isOutOfMemory()) {
            endsWithin(playing, LAST_CHANCE_TO_FREE_MEMORY);
            result = unplayed(Failure.Kind.ENVIRONMENT, HeapWatch.advice());
        } else if (endsWithin(playing, LAST_CHANCE)) {
            result = playing.join();
        } else {
            thread.interrupt();
            result = unplayed(
                    Failure.Kind.TIMEOUT,
                    "the test ran past its timeout of " + Numbers.seconds(test.timeout())
                            + ", and had to be abandoned");
        }
        return Verdict.of(test, censor.result(conclude(result, playing.isDone())));
    }

    /** Says whether the work ended in time, and before the heap ran out. */
    private boolean watch(Future<?> work, Duration time) {
        long start = System.nanoTime();
        try {
            while (!endsWithin(work, HEAP_CHECK)) {
                if (heap.isExhausted()) {
                    outlet.cancelForMemory();
                    return false;
                }
                if (Thread.currentThread().isInterrupted()
                        || System.nanoTime() - start > TimeUnit.NANOSECONDS.convert(time)) {
                    return false;
                }
            }
            return true;
        } catch (OutOfMemoryError e) {
            outlet.cancelForMemory();
            return false;
        }
    }

    private static boolean endsWithin(Future<?> work, Duration time) {
        try {
            work.get(TimeUnit.NANOSECONDS.convert(time), TimeUnit.NANOSECONDS);
            return true;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        } catch (ExecutionException | TimeoutException e) {
            return false;
        }
    }

    private Result playSafely(Play play) {
        try {
            return play.play(stage);
        } catch (GameException fault) {
            return unplayed(Episode.kindOf(fault), String.valueOf(fault.getMessage()));
        } catch (Mistake mistake) {
            gameIsSound = true;
            return Result.unplayed(Failure.outsideGame(
                    Failure.Kind.ENVIRONMENT, String.valueOf(mistake.getMessage()), mistake.source()));
        } catch (OutOfMemoryError e) {
            outlet.cancelForMemory();
            return unplayed(Failure.Kind.ENVIRONMENT, HeapWatch.advice());
        } catch (RuntimeException | Error e) {
            // A broken connector must cost one test, not the run and its reports.
            bug = e;
            return unplayed(Failure.Kind.ENVIRONMENT, "the runner or its connector broke: " + e);
        } finally {
            stage.opened.complete(null);
        }
    }

    private Result unplayed(Failure.Kind kind, String message) {
        return Result.unplayed(Failure.outsideGame(kind, message, test.source()))
                .concluded(stage.findings());
    }

    /** Lets go of the games before the log ends, so that their last words belong to the test that they concern. */
    private Result conclude(Result result, boolean ended) {
        // A breakdown that has become a finding was dealt with then.
        boolean broken =
                !ended || (!gameIsSound && result.failures().stream().anyMatch(failure -> isLastWord(failure, result)));
        for (Lease lease : stage.leases()) {
            try {
                if (broken) {
                    lease.spoil();
                }
                lease.release();
            } catch (RuntimeException e) {
                stage.warn("the game could not be closed: " + e);
            }
        }
        Result measured = result.plus(List.of(), List.of(), stage.code.measures());
        outlet.shut();
        List<String> tail =
                stage.leases().isEmpty() ? List.of() : stage.leases().get(0).tail();
        // A failure that may be excused must not hide a shortfall, unless it is the cause of that.
        boolean judged = result.passed()
                || (test.expectedFailure() != null
                        && !stage.cutShort
                        && !broken
                        && result.failures().stream().noneMatch(Failure::isInSetup));
        List<Failure> shortfalls = judged ? MinCoverage.shortfalls(test.tracking(), measured.measures()) : List.of();
        return measured.with(
                Stream.concat(
                                result.failures().stream()
                                        .map(failure -> isLastWord(failure, result) ? failure.withLog(tail) : failure),
                                shortfalls.stream())
                        .toList(),
                Stream.concat(stage.warnings().stream(), result.warnings().stream())
                        .toList());
    }

    private static boolean isLastWord(Failure failure, Result result) {
        return failure.kind().isBreakdown()
                && result.findings().stream()
                        .noneMatch(finding -> finding.failure().equals(failure));
    }
}
