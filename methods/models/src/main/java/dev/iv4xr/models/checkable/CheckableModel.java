package dev.iv4xr.models.checkable;

import dev.iv4xr.models.checking.ModelChecker;
import dev.iv4xr.models.checking.ModelProperty;
import dev.iv4xr.models.checking.ModelRun;
import dev.iv4xr.models.machine.StateGraph;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A model of either kind, as the checker sees it. */
public interface CheckableModel extends ModelChecker.Labelling {
    /** A run for a test of this name to play, as evidence about a question. */
    record Replay(String name, ModelProperty question, ModelRun trace) {}

    StateGraph graph();

    /** What is done along an arc. */
    String step(int label);

    String describe(int node);

    /** Why not all arcs of a node are known. */
    String whyOpen(int node);

    /** How much of it there is, in words. */
    String extent();

    /** Whether its test would do or check anything. */
    default boolean isWorthPlaying(Replay replay) {
        return !replay.trace().once().isEmpty();
    }

    /**
     * The text of a spec whose tests pass if the game does as the model says.
     *
     * @param folder where it will lie; null if that is not known
     */
    String spec(List<Replay> replays, @Nullable Path folder);

    static String count(long count, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", count, noun, count == 1 ? "" : "s");
    }
}
