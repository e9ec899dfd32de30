package dev.iv4xr.engine.search;

import java.util.List;

/**
 * What a step is to play instead of walking.
 *
 * @param message what the search did, or why it found no path
 * @param score that of the path's end
 */
public record SearchResult(Ending ending, List<PathStep> path, String message, int score) {
    public enum Ending {
        /** The path met the objective in the search. */
        FOUND,
        /** The path met it in an earlier run. */
        KEPT,
        /** The game crashed or hung at the end of the path. */
        BROKE_GAME,
        /** The agent dies at the end of the path, which is the best that any play did. */
        FATAL,
        /** The search has stopped finding new places. The path is its nearest miss, as for the rest. */
        EXHAUSTED,
        /** It found no path, but lacks the evidence that there is none. */
        GAVE_UP,
        /** No search can help, so the step walks after all. */
        IMPOSSIBLE,
        OUT_OF_TIME
    }

    public static SearchResult kept(List<PathStep> path) {
        return new SearchResult(Ending.KEPT, path, "", 0);
    }

    /** Whether the path is meant to meet the objective. */
    boolean isSolution() {
        return ending == Ending.FOUND || ending == Ending.KEPT;
    }

    /** Whether a play that diverges from the path calls for another search. */
    public boolean needsRepair() {
        return isSolution() || ending == Ending.BROKE_GAME || ending == Ending.EXHAUSTED;
    }

    public SearchResult withPath(List<PathStep> other) {
        return new SearchResult(ending, other, message, score);
    }
}
