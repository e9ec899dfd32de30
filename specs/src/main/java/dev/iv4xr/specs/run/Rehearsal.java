package dev.iv4xr.specs.run;

import dev.iv4xr.engine.connector.Capability;
import dev.iv4xr.engine.connector.GameException;
import dev.iv4xr.engine.episode.Episode;
import dev.iv4xr.engine.episode.Mission;
import dev.iv4xr.engine.episode.Part;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.event.Result;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.specs.diagnostic.Diagnostics;
import dev.iv4xr.specs.language.Context;
import dev.iv4xr.specs.language.Language;
import dev.iv4xr.specs.plan.Script;
import dev.iv4xr.specs.plan.TestCase;
import dev.iv4xr.specs.written.Plain;
import dev.iv4xr.specs.yaml.YamlFile;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Tries out steps in fresh worlds of a test's game, once that test is over, before they are written down for others. */
final class Rehearsal {
    static final String UNTRIED = "it could not be tried in a fresh world";

    private final Lease lease;
    private final Script script;
    private final String agent;
    private final long seed;

    /** By {@link System#nanoTime()}. */
    private final long deadline;

    private boolean possible;

    Rehearsal(Stage stage, Lease lease, Script script, String agent, Duration allowed) {
        this.lease = lease;
        possible = stage.test().sut().fresh()
                && lease.offer().has(Capability.RESET)
                && lease.offer().has(Capability.LOCK_STEP);
        this.script = script;
        this.agent = agent;
        seed = stage.seed();

        deadline = System.nanoTime() + TimeUnit.NANOSECONDS.convert(allowed);
    }

    /** In a game on the wall clock it would take as long again as the test, and prove little. */
    boolean isPossible() {
        return possible && deadline - System.nanoTime() > 0;
    }

    /** Why steps that begin where the test's setup ends are not confirmed; null if they pass. */
    @Nullable
    String doubtAfterSetup(List<Object> steps) {
        return isPossible() ? doubt(play(script.setup(), Plain.yaml(steps), TestCase.DEFAULT_BUDGET)) : UNTRIED;
    }

    /** Null if it passed. */
    static @Nullable String doubt(Result result) {
        return result.passed()
                ? null
                : "it did not pass when tried in a fresh world: "
                        + result.failures().get(0).message();
    }

    /** @param steps a goal, in YAML */
    Result play(String steps, long budget) {
        return play(null, steps, budget);
    }

    private Result play(@Nullable Goal setup, String steps, long budget) {
        Context reading = script.context().anew();
        Diagnostics mistakes = reading.diagnostics();
        Goal goal = mistakes.attempt(
                        () -> Language.GOAL.read(YamlFile.parse(Path.of("solution.yaml"), steps, mistakes), reading))
                .orElse(null);
        if (goal == null || !mistakes.list().isEmpty()) {
            return Result.unplayed(Failure.outsideGame(
                    Failure.Kind.CHECK, mistakes.list().get(0).message(), null));
        }
        Mission mission = new Mission(
                List.of(new Part(agent, null, false, goal)),
                setup,
                List.of(),
                budget,
                Duration.ofNanos(Math.max(0, deadline - System.nanoTime())),
                Map.of(),
                null,
                List.of(),
                script.temperament());
        Result result;
        try {
            result = Episode.play(mission, lease.open(script.options(), seed), seed, event -> {});
        } catch (GameException fault) {
            result = Result.unplayed(
                    Failure.outsideGame(Episode.kindOf(fault), String.valueOf(fault.getMessage()), null));
        }
        if (result.brokeDown()) {
            possible = false;
            lease.spoil();
        }
        return result;
    }
}
