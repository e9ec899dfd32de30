package dev.iv4xr.runner;

import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryUsage;
import java.util.concurrent.TimeUnit;

/** Notices a heap so full that the JVM does little but collect garbage, which it can keep up for many minutes. */
public final class HeapMonitor {
    private static final long WINDOW_MILLIS = 2_000;
    private static final double MAX_TIME_COLLECTING = 0.75;
    private static final double FULL = 0.95;

    private boolean timing;
    private long since;
    private long collectingBefore;

    /** What to tell a user whose run has too little memory. */
    public static String advice() {
        long megabytes = Runtime.getRuntime().maxMemory() >> 20;
        return "the heap of " + megabytes + " MB is too small; raise it, as with JAVA_OPTS=-Xmx" + (megabytes / 256 + 1)
                + "g, or use fewer jobs";
    }

    /** Must be polled regularly. */
    boolean isExhausted() {
        Runtime runtime = Runtime.getRuntime();
        // The first condition saves most runs from loading the management classes.
        if (runtime.totalMemory() - runtime.freeMemory() < runtime.maxMemory() / 2
                || ManagementFactory.getMemoryPoolMXBeans().stream().noneMatch(HeapMonitor::isFullOfLiveObjects)) {
            timing = false;
            return false;
        }
        long now = TimeUnit.NANOSECONDS.toMillis(System.nanoTime());
        if (timing && now - since < WINDOW_MILLIS) {
            return false;
        }
        long collecting = ManagementFactory.getGarbageCollectorMXBeans().stream()
                .mapToLong(GarbageCollectorMXBean::getCollectionTime)
                .sum();
        boolean exhausted =
                timing && (double) (collecting - collectingBefore) > MAX_TIME_COLLECTING * (double) (now - since);
        timing = true;
        since = now;
        collectingBefore = collecting;
        return exhausted;
    }

    /** Of the pools that are collected, only that of old objects supports a usage threshold. */
    private static boolean isFullOfLiveObjects(MemoryPoolMXBean pool) {
        MemoryUsage left = pool.isUsageThresholdSupported() ? pool.getCollectionUsage() : null;
        return left != null && left.getMax() > 0 && (double) left.getUsed() > FULL * (double) left.getMax();
    }
}
