package dev.iv4xr.specs.run;

import dev.iv4xr.engine.event.Event;
import dev.iv4xr.specs.diagnostic.Secrets;
import dev.iv4xr.specs.plan.TestCase;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;

/** What a test is played with. It keeps the games that the test has, so that all are let go of however it ends. */
public final class Stage {
    private final TestCase test;
    private final long seed;
    private final Games games;
    private final Secrets secrets;
    private final Outlet outlet;
    private final List<Lease> leases = new CopyOnWriteArrayList<>();
    private final List<String> warnings = new CopyOnWriteArrayList<>();
    private final Set<String> files = ConcurrentHashMap.newKeySet();
    private final AtomicInteger screenshots = new AtomicInteger();
    private volatile long began = System.nanoTime();

    final CompletableFuture<Void> opened = new CompletableFuture<>();
    final CodeCoverage code;

    Stage(TestCase test, long seed, Games games, Secrets secrets, Outlet outlet) {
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
