package dev.iv4xr.benchmarks;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Times a long suite with one job and with two, and prints a table. Run it from the root of the checkout. */
public final class ParallelJobs {
    private static final String SUITE = "benchmarks/specs/long-suite.yaml";
    private static final int PAIRS = 3;

    private record Pair(TimedRun one, TimedRun two) {}

    private ParallelJobs() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        if (args.length != 1) {
            System.err.println("usage: ParallelJobs NUMBER_OF_TESTS");
            System.exit(2);
        }
        // It builds, if that is needed.
        TimedRun.once("specs/examples/01-closet.yaml");
        List<Pair> pairs = new ArrayList<>();
        // They take turns, so that a change in the machine's load meets both.
        for (int i = 0; i < PAIRS; i++) {
            Pair pair = new Pair(
                    TimedRun.once(SUITE, "--repeat", args[0], "--jobs", "1"),
                    TimedRun.once(SUITE, "--repeat", args[0], "--jobs", "2"));
            if (!pair.one.tests().findValues("cycles").equals(pair.two.tests().findValues("cycles"))) {
                throw new IllegalStateException("the two runs did not do the same work");
            }
            pairs.add(pair);
        }
        System.out.println(WholeRuns.HEADER);
        WholeRuns.row("one job", "%.1f s", pairs, pair -> pair.one.processSeconds());
        WholeRuns.row("two jobs", "%.1f s", pairs, pair -> pair.two.processSeconds());
        WholeRuns.row("times as fast", "%.2f", pairs, pair -> pair.one.processSeconds() / pair.two.processSeconds());
    }
}
