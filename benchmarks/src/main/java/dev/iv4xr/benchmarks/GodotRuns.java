package dev.iv4xr.benchmarks;

import java.io.IOException;
import java.util.List;

/** Times the real command on the Godot sample, and prints a table. Run it from the root of the checkout. */
public final class GodotRuns {

    private GodotRuns() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        System.out.println(WholeRuns.HEADER);
        for (String navigation : List.of("cells", "mesh")) {
            WholeRuns.row(
                    "Godot on " + navigation + ", times faster than real time",
                    "%,.0f",
                    TimedRun.repeat(3, "benchmarks/specs/godot.yaml", "-p", "navigation=" + navigation),
                    run -> run.number("gameSeconds") / run.processSeconds());
        }
    }
}
