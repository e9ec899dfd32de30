package dev.iv4xr.runner;

import dev.iv4xr.specs.plan.TestCase;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Hands tests to jobs in order, except that a test waits until the earlier ones of its {@code Sut.lane} have finished.
 */
public final class TestScheduler {
    private final List<TestCase> tests;
    private final PriorityQueue<Integer> ready = new PriorityQueue<>();
    private final Map<Object, Deque<Integer>> lanes = new HashMap<>();
    private int left;

    private TestScheduler(List<TestCase> tests) {
        this.tests = tests;
        left = tests.size();
        for (int i = 0; i < tests.size(); i++) {
            Deque<Integer> lane = lane(i);
            lane.add(i);
            if (lane.size() == 1) {
                ready.add(i);
            }
        }
    }

    /**
     * Does the work for the index of each test, on up to {@code jobs} threads, and returns when all is done.
     *
     * @param spare gets a permit for each job that has no more tests
     */
    public static void run(List<TestCase> tests, int jobs, Semaphore spare, IntConsumer work) {
        spare.release(Math.max(0, jobs - tests.size()));
        TestScheduler scheduler = new TestScheduler(tests);
        List<CompletableFuture<Void>> others = IntStream.range(1, Math.min(jobs, tests.size()))
                .mapToObj(job -> CompletableFuture.runAsync(
                        () -> scheduler.workThrough(work, spare), task -> new Thread(task, "job " + job).start()))
                .toList();
        scheduler.workThrough(work, spare);
        others.forEach(CompletableFuture::join);
    }

    private void workThrough(IntConsumer work, Semaphore spare) {
        for (Integer index = take(); index != null; index = take()) {
            try {
                work.accept(index);
            } finally {
                finish(index);
            }
        }
        spare.release();
    }

    private Deque<Integer> lane(int index) {
        return tests.get(index)
                .sut()
                .lane()
                .map(lane -> lanes.computeIfAbsent(lane, unused -> new ArrayDeque<>()))
                .orElseGet(() -> new ArrayDeque<>(1));
    }

    private synchronized @Nullable Integer take() {
        while (ready.isEmpty() && left > 0) {
            try {
                wait();
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                return null;
            }
        }
        if (!ready.isEmpty() && --left == 0) {
            notifyAll();
        }
        return ready.poll();
    }

    private synchronized void finish(int index) {
        Deque<Integer> lane = lane(index);
        lane.poll();
        if (!lane.isEmpty()) {
            ready.add(lane.peek());
            notifyAll();
        }
    }
}
