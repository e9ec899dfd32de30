package dev.iv4xr.specs.run;

import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.event.Finding;
import dev.iv4xr.specs.diagnostic.Secrets;
import dev.iv4xr.specs.plan.Script;
import dev.iv4xr.specs.plan.TestCase;
import dev.iv4xr.specs.written.Placement;
import dev.iv4xr.specs.written.Template;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** What a test is played with. It keeps the games that the test has, so that all are let go of however it ends. */
public final class Stage {
    private final TestCase test;
    private final long seed;
    private final Games games;
    private final Secrets secrets;
    private final Path folder;
    private final Outlet outlet;
    private final Map<Integer, Finding> findings = new ConcurrentSkipListMap<>();
    private volatile Runnable save = () -> {};
    private final List<Lease> leases = new CopyOnWriteArrayList<>();
    private final List<String> warnings = new CopyOnWriteArrayList<>();
    private final Set<String> files = ConcurrentHashMap.newKeySet();
    private final AtomicInteger screenshots = new AtomicInteger();
    private volatile long began = System.nanoTime();

    final CompletableFuture<Void> opened = new CompletableFuture<>();
    final CodeCoverage code;
    /** Whether a test that is expected to fail has stopped before the end of its goals. */
    volatile boolean cutShort;

    Stage(TestCase test, long seed, Games games, Secrets secrets, Path folder, Outlet outlet) {
        this.folder = folder;
        this.test = test;
        this.seed = seed;
        this.games = games;
        this.secrets = secrets;
        this.outlet = outlet;
        code = new CodeCoverage(test.sut().coverage(), this::warn);
    }

    public TestCase test() {
        return test;
    }

    public long seed() {
        return seed;
    }

    public Secrets secrets() {
        return secrets;
    }

    Games games() {
        return games;
    }

    Outlet outlet() {
        return outlet;
    }

    /** One more game for this test. It is started when it is first needed. */
    public Lease lease() {
        Lease lease = new Lease(this);
        leases.add(lease);
        return lease;
    }

    List<Lease> leases() {
        return leases;
    }

    public void send(Event event) {
        outlet.send(event);
    }

    /** Where the files that the test writes lie, and which spec their paths are relative to. */
    Placement placement(Script script) {
        return new Placement(script.context().setting().anchor(test.spec().file()), folder);
    }

    /**
     * Writes a spec among the test's files, as KEY.yaml.
     *
     * @param doubt why it has not been seen to do what it is written for; null if it has
     */
    void writeSpec(
            String key, Script script, Template template, List<Map<String, Object>> tests, @Nullable String doubt) {
        send(new Event.Document(
                key, key + ".yaml", template.resultSpec(test.suite(), tests, secrets, placement(script), doubt)));
    }

    /** Reports a finding at once, so that it is kept even if the test never gets to its end. */
    void found(int number, Finding finding) {
        findings.put(number, finding);
        send(new Event.Found(number, finding));
    }

    List<Finding> findings() {
        return List.copyOf(findings.values());
    }

    /** @param work writes what the test has so far; it must be safe on any thread */
    void onInterruption(Runnable work) {
        save = work;
    }

    void saveSoFar() {
        save.run();
    }

    /** Of several for one file, the first stands. */
    void keep(Event.Picture picture) {
        if (files.add(picture.file())) {
            send(picture);
        }
    }

    void keepScreenshot(byte[] png) {
        send(new Event.Picture("", "screenshot-" + screenshots.incrementAndGet() + ".png", png));
    }

    public void warn(String warning) {
        if (!warnings.contains(warning)) {
            warnings.add(warning);
        }
    }

    List<String> warnings() {
        return warnings;
    }

    /** The test's time runs from its first world on. */
    void noteOpened() {
        if (!opened.isDone()) {
            began = System.nanoTime();
            opened.complete(null);
        }
    }

    /** Of the test's timeout. */
    public Duration left() {
        Duration left = test.timeout().minusNanos(System.nanoTime() - began);
        return left.isNegative() || outlet.isCancelled() ? Duration.ZERO : left;
    }
}
