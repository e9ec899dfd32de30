package dev.iv4xr.reports.run;

import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.event.TestResult;
import dev.iv4xr.reports.output.OutputFolder;
import dev.iv4xr.reports.results.Reporters;
import dev.iv4xr.reports.results.RunResults;
import dev.iv4xr.reports.results.TestFolderNames;
import dev.iv4xr.reports.results.TestOutcome;
import dev.iv4xr.reports.results.TestRecord;
import dev.iv4xr.reports.results.TestStatus;
import dev.iv4xr.runner.Verdict;
import dev.iv4xr.runner.junit.RunListener;
import dev.iv4xr.specs.diagnostic.Secrets;
import dev.iv4xr.specs.plan.TestCase;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Keeps the record of a run and feeds every reporter from it. The files are rewritten as the run goes, with a test
 * under way listed as interrupted, so that what a killed run leaves behind is still true.
 */
public final class RunRecorder implements RunListener {
    private static final long TICK_MILLIS = 100;
    private static final long MIN_NANOS_BETWEEN_WRITES = 1_000_000_000;

    private final OutputFolder folder;
    private final RunSettings settings;
    private final Map<String, String> slugs;
    private final Function<TestCase, String> reruns;
    private final Secrets secrets;
    private final Reporters reporters;
    private final Map<String, TestRecord> records = new LinkedHashMap<>();

    private final Instant started = Instant.now();
    private final long startedNanos = System.nanoTime();
    private final ScheduledExecutorService ticker = Executors.newSingleThreadScheduledExecutor();
    private final Set<RunningTest> running = new LinkedHashSet<>();
    private int done;
    private volatile boolean changed;
    private long nextWrite;
    /** Whether --fail-fast has stopped the run. */
    private boolean stopped;

    private volatile boolean ended;

    /** @param planned every test of the plan, chosen or not */
    public RunRecorder(
            OutputFolder folder,
            RunSettings settings,
            List<TestCase> planned,
            Function<TestCase, String> reruns,
            Secrets secrets,
            Reporters reporters) {
        this.folder = folder;
        this.settings = settings;
        this.secrets = secrets;
        this.reruns = reruns;
        this.reporters = reporters;
        slugs = TestFolderNames.of(planned);
    }

    /**
     * Replaces the last run's results. Returns false, and prints the reason, if the folder cannot be written.
     *
     * @param inputs as for {@link OutputFolder#prepare}
     */
    public synchronized boolean begin(List<TestCase> chosen, Collection<Path> inputs) {
        chosen.forEach(test -> records.put(
                test.id(),
                TestRecord.unfinished(test, records.isEmpty() ? TestStatus.INTERRUPTED : TestStatus.NOT_RUN)));
        try {
            folder.prepare(
                    inputs,
                    chosen.stream()
                            .flatMap(test -> test.sut().connector().ignoreFile().stream())
                            .collect(Collectors.toSet()));
            writeReports();
        } catch (IOException e) {
            reporters.cannotWrite(e);
        }
        if (!reporters.hasErrors()) {
            var unused = ticker.scheduleWithFixedDelay(this::tick, TICK_MILLIS, TICK_MILLIS, TimeUnit.MILLISECONDS);
        }
        return !reporters.hasErrors();
    }

    @Override
    public synchronized TestListener watch(TestCase test) {
        if (ended || stopped) {
            if (!ended) {
                records.put(test.id(), TestRecord.unfinished(test, TestStatus.NOT_RUN));
            }
            return new TestListener() {
                @Override
                public boolean isTooLate() {
                    return true;
                }
            };
        }
        return new Tries(test);
    }

    /** Follows one test through all its tries. */
    private final class Tries implements TestListener {
        private final TestCase test;
        private final List<TestRecord> failed = new ArrayList<>();
        private volatile RunningTest current;

        Tries(TestCase test) {
            this.test = test;
            current = start(test, List.of());
        }

        @Override
        public boolean isTooLate() {
            return ended;
        }

        @Override
        public Path folder() {
            return current.folder();
        }

        @Override
        public void started(Runnable save) {
            current.onInterruption(save);
        }

        @Override
        public void on(Event event) {
            boolean isFailure = event instanceof Event.BugFound || event instanceof Event.SoftFailure;
            // A signal ends the games too, and that crash is no finding.
            if (isFailure && ended) {
                return;
            }
            current.on(event);
            reporters.each(reporter -> reporter.on(test, event));
            if (isFailure) {
                changed = true;
            }
        }

        @Override
        public void retrying(Verdict verdict) {
            finish(verdict).ifPresent(record -> {
                synchronized (RunRecorder.this) {
                    if (running.remove(current)) {
                        reporters.each(reporter -> reporter.retrying(record));
                        failed.add(record.after(List.of()));
                        current = start(test, List.copyOf(failed));
                    }
                }
            });
        }

        @Override
        public void finished(Verdict verdict) {
            finish(verdict).ifPresent(record -> keep(current, record));
        }

        /** Returns nothing after a signal, since that ends the games too and their crash is no result. */
        private Optional<TestRecord> finish(Verdict verdict) {
            TestResult result = verdict.result();
            return ended ? Optional.empty() : Optional.of(current.finish(TestStatus.of(verdict), result));
        }
    }

    private synchronized RunningTest start(TestCase test, List<TestRecord> attempts) {
        records.put(
                test.id(), TestRecord.unfinished(test, TestStatus.INTERRUPTED).after(attempts));
        changed = true;
        String slug =
                Objects.requireNonNull(slugs.get(test.id())) + (attempts.isEmpty() ? "" : "/retry-" + attempts.size());
        RunningTest next = new RunningTest(
                test, attempts, new TestFiles(folder, slug, test.name(), reporters::cannotWrite), reruns.apply(test));
        running.add(next);
        return next;
    }

    @Override
    public synchronized void skipped(TestCase test) {
        if (!ended) {
            keep(TestRecord.unfinished(test, TestStatus.SKIPPED));
        }
    }

    private synchronized void keep(RunningTest test, TestRecord record) {
        if (running.remove(test)) {
            keep(record);
        }
    }

    private void keep(TestRecord record) {
        records.put(record.test().id(), record);
        changed = true;
        done++;
        stopped |=
                settings.failFast() && TestOutcome.of(record, settings.seed()).fails(settings.failOnFlaky());
        reporters.each(reporter -> reporter.testFinished(record, folder.root()));
    }

    private synchronized void tick() {
        running.stream()
                .findFirst()
                .ifPresent(oldest -> reporters.each(
                        reporter -> reporter.progress(done, records.size(), oldest.test, oldest.latest())));
        if (changed && System.nanoTime() - nextWrite >= 0) {
            try {
                writeReports();
            } catch (OutOfMemoryError testIsEnding) {
                // An error would cancel all later ticks, though the heap is free again once that test has failed.
                changed = true;
            }
        }
    }

    /** Writes the reports for the last time. A signal calls this too, from another thread and perhaps in mid-test. */
    public void end() {
        ended = true;
        writeLast();
    }

    private synchronized void writeLast() {
        if (ticker.isShutdown()) {
            return;
        }
        ticker.shutdown();
        if (!running.isEmpty()) {
            // Finishing the files of running tests takes time, which a CI server may not give.
            writeReports();
        }
        List.copyOf(running).forEach(test -> keep(test, test.interrupt()));
        reporters.finish(this::results);
    }

    public synchronized RunRecord snapshot() {
        running.forEach(test -> records.put(test.test.id(), test.soFar()));
        boolean complete = !reporters.hasErrors()
                && records.values().stream()
                        .map(TestRecord::status)
                        .noneMatch(status ->
                                status == TestStatus.INTERRUPTED || (status == TestStatus.NOT_RUN && !stopped));
        return new RunRecord(
                settings,
                started,
                Duration.ofNanos(System.nanoTime() - startedNanos),
                folder.root(),
                complete,
                List.copyOf(records.values()),
                secrets,
                folder.checksums());
    }

    private void writeReports() {
        long before = System.nanoTime();
        changed = false;
        reporters.update(results());
        // Rewriting the reports of a huge run may take a tenth of its time at most.
        nextWrite = before + Math.max(MIN_NANOS_BETWEEN_WRITES, 10 * (System.nanoTime() - before));
    }

    private RunResults results() {
        RunRecord run = snapshot();
        return new RunResults(run.summary(), ResultsJson.of(run));
    }
}
