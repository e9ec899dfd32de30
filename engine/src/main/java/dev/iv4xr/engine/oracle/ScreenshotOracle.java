package dev.iv4xr.engine.oracle;

import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.engine.episode.AgentWatcher;
import dev.iv4xr.engine.event.Event;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Compares the game's screenshot with an approved one: when a condition comes true, or else at the end of the test.
 */
public record ScreenshotOracle(@Nullable Expression when, Baseline baseline) implements Oracle.Rule {
    /** The approved picture. */
    @FunctionalInterface
    public interface Baseline {
        /** Describes how the PNG differs, if it differs too much. It may save pictures that show the difference. */
        Optional<Mismatch> compare(byte[] png, Consumer<Event.Picture> keep);
    }

    /** @param cases the parts of the picture that differ, or else what is wrong with it */
    public record Mismatch(String problem, List<String> cases) {
        public static Mismatch of(String problem) {
            return new Mismatch(problem, List.of(problem));
        }
    }

    @Override
    public AgentWatcher watch(AgentOracle watch) {
        watch.context()
                .notApplied(
                        watch.oracle(),
                        when == null ? "no sequence ran to its end" : "`" + when.text() + "` never came true");
        return new AgentWatcher() {
            private boolean held;

            @Override
            public void after(Command command, Outcome outcome) {
                boolean holds = when != null && when.holdsIfSeen(watch.scope());
                if (holds && !held) {
                    compare(watch);
                }
                held = holds;
            }

            @Override
            public void end(boolean completed) {
                if (when == null && completed) {
                    compare(watch);
                }
            }
        };
    }

    private void compare(AgentOracle watch) {
        watch.context()
                .screenshot(watch.belief().now().self().id())
                .map(png -> baseline.compare(png, watch.context()::keep))
                .orElse(Optional.of(Mismatch.of("the game gave no screenshot")))
                .ifPresentOrElse(
                        mismatch -> watch.reportCases(
                                watch.belief().now().scene(),
                                mismatch.cases,
                                watch.failure(mismatch.problem, List.of())),
                        watch::pass);
    }
}
