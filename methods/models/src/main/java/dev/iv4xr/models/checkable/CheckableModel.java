package dev.iv4xr.models.checkable;

import dev.iv4xr.models.checking.ModelChecker;
import dev.iv4xr.models.checking.ModelProperty;
import dev.iv4xr.models.checking.ModelRun;
import dev.iv4xr.models.machine.StateGraph;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The view of a written or inferred model that checking and its report need. */
public interface CheckableModel extends ModelChecker.Labelling {
    /** A witness or counterexample for a property, to be played by a test of this name. */
    record Replay(String name, ModelProperty property, ModelRun run) {}

    StateGraph graph();

    /** The name of the action or transition that has this arc label. */
    String step(int label);

    String describe(int node);

    /** Why not all arcs of a node are known. */
    String whyOpen(int node);

    /** The size of the model, in words. */
    String extent();

    /** Whether its test would do or check anything. */
    default boolean isWorthPlaying(Replay replay) {
        return !replay.run().once().isEmpty();
    }

    /**
     * The text of a spec whose tests pass if the game behaves as the model says.
     *
     * @param folder where the spec will be saved; null if that is not known
     */
    String spec(List<Replay> replays, @Nullable Path folder);

    static String count(long count, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", count, noun, count == 1 ? "" : "s");
    }
}
