package dev.iv4xr.engine.search.goexplore;

import dev.iv4xr.engine.agent.Selector;
import dev.iv4xr.engine.connector.ActionType;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.search.Objective;
import dev.iv4xr.engine.search.PathStep;
import dev.iv4xr.engine.search.SearchResult;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Says what it means that a search has found no path. */
record SearchVerdict(Search search, boolean playsRepeat) {
    /**
     * @param fatal a state that met the objective but in which the agent was dead, if there was one
     * @param hasMetMenu whether a play came to a menu, where the search cannot go on
     */
    SearchResult of(@Nullable State fatal, boolean hasMetMenu, boolean hasExited) {
        Frontier frontier = search.frontier;
        Objective objective = search.space.objective();
        State nearest = frontier.nearest();
        String miss = "the best play " + objective.describeMiss(nearest.progress, nearest.position());
        Optional<String> mistake = objective.likelyMistake();
        miss += mistake.map(text -> "; " + text).orElse("");
        if (!frontier.wasExhausted()) {
            return hasExited && !search.isOutOfTime()
                    ? result(SearchResult.Ending.GAVE_UP, "the game kept exiting during the search; " + miss)
                    : result(
                            SearchResult.Ending.OUT_OF_TIME,
                            "the search ran out of time after " + size() + "; " + miss
                                    + (mistake.isPresent() ? "" : "; a longer timeout lets it go on"));
        }
        if (fatal != null) {
            return new SearchResult(
                    SearchResult.Ending.FATAL, fatal.path(), "so it did in each play of a search that got there", 0);
        }
        String tried = "a search over the controls stopped finding new places after " + size() + ", the last "
                + frontier.playsSinceDiscovery() + " plays with none"
                + (search.pad.leftOut().isEmpty() ? "" : " (it left out " + Selector.listed(search.pad.leftOut()) + ")")
                + "; " + miss;
        if (objective.isSurvival()) {
            List<PathStep> path = new ArrayList<>(nearest.path());
            path.add(new PathStep(Command.IDLE, search.pad.cycles(5), nearest.position()));
            return new SearchResult(SearchResult.Ending.FATAL, path, tried, 0);
        }
        return missing(hasMetMenu, hasExited)
                .or(() -> objective.whyUnproven(nearest.progress, nearest.position()))
                .map(what -> result(SearchResult.Ending.GAVE_UP, tried + "; that shows nothing, as " + what))
                .orElseGet(() -> result(SearchResult.Ending.EXHAUSTED, tried));
    }

    private String size() {
        return search.frontier.plays() + " plays over " + search.frontier.places() + " places";
    }

    private SearchResult result(SearchResult.Ending ending, String message) {
        return new SearchResult(ending, search.frontier.nearestGrounded().path(), message, 0);
    }

    private Optional<String> missing(boolean hasMetMenu, boolean hasExited) {
        if (search.pad.movers().isEmpty()
                && search.pad.jumps().isEmpty()
                && !search.space.offer().obeysMove()) {
            return Optional.of("no control moves the agent; if the game must be started first, add those steps");
        }
        if (!playsRepeat) {
            return Optional.of(
                    "the same inputs often did not repeat what they had done; the game must repeat with its seed");
        }
        if (hasMetMenu || hasExited) {
            return Optional.of("a play " + (hasMetMenu ? "came to a menu" : "made the game exit")
                    + ", where the search cannot go on");
        }
        Set<String> ruledOut = search.space.objective().actsWithout().orElse(null);
        List<String> untried = search.space.offer().actions().stream()
                .filter(type -> ruledOut != null
                        && type.interaction()
                        && !InputSampler.isTried(type)
                        && !ruledOut.contains(type.name()))
                .map(ActionType::name)
                .toList();
        return untried.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        "it did not try " + Selector.listed(untried) + "; name under 'without' those that cannot help");
    }
}
