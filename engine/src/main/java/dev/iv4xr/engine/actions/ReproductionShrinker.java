package dev.iv4xr.engine.actions;

import dev.iv4xr.engine.model.ExplorerAction;
import dev.iv4xr.engine.model.ModelSnapshot;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Shrinks the actions that led to a bug to a short list that still reproduces it. */
public final class ReproductionShrinker {
    /** Replays actions in a fresh world. */
    public interface Trial {
        boolean showsBug(List<ActionHistory.Entry> legs);

        /** False once there is no time or no game left for another replay. */
        boolean isPossible();
    }

    private static final int MOST_TRIALS = 200;

    private final Trial trial;
    private final Map<List<ActionHistory.Entry>, Boolean> tried = new HashMap<>();

    public ReproductionShrinker(Trial trial) {
        this.trial = trial;
    }

    /**
     * Candidate reproductions, the likeliest first and the whole history last. Each step navigates by itself, so most walks can be left out.
     *
     * @param place where the bug showed, if that is known
     */
    public static List<List<ActionHistory.Entry>> drafts(
            ActionHistory history, ModelSnapshot chart, @Nullable Vec3 place) {
        List<ActionHistory.Entry> legs = history.entries().stream()
                .filter(leg -> !(leg.action() instanceof ExplorerAction.Wait))
                .toList();
        List<ActionHistory.Entry> last = legs.subList(Math.max(0, legs.size() - 1), legs.size());
        List<ActionHistory.Entry> spot = place == null
                ? last
                : List.of(new ActionHistory.Entry(ExplorerAction.GoTo.of(place, history.body()), false));
        boolean wandered = last.stream().anyMatch(leg -> leg.action() instanceof ExplorerAction.Explore);
        List<ActionHistory.Entry> uses = interactions(legs.subList(0, legs.size() - last.size()));
        List<ActionHistory.Entry> shortcut = new ArrayList<>();
        chart.ways()
                .getOrDefault(history.state(), List.of())
                .forEach(step -> shortcut.add(new ActionHistory.Entry(step.action(), false)));
        List<ActionHistory.Entry> since = interactions(history.entries()
                .subList(
                        history.entries().size() - history.sinceChoice(),
                        history.entries().size()));
        shortcut.addAll(since.subList(
                0, since.size() - Math.min(since.size(), interactions(last).size())));
        List<List<ActionHistory.Entry>> drafts = new ArrayList<>();
        for (List<ActionHistory.Entry> start : List.of(List.<ActionHistory.Entry>of(), shortcut, uses)) {
            for (List<ActionHistory.Entry> end : wandered
                    ? List.of(spot, last)
                    : last.equals(interactions(last)) ? List.of(last) : List.of(last, spot)) {
                drafts.add(Stream.concat(start.stream(), end.stream()).toList());
            }
        }
        drafts.add(history.entries());
        return drafts.stream().distinct().toList();
    }

    private static List<ActionHistory.Entry> interactions(List<ActionHistory.Entry> legs) {
        return legs.stream().filter(leg -> leg.action().interacts()).toList();
    }

    /** A list that reproduced the bug and could not be shortened further; empty if no candidate reproduced it. */
    public Optional<List<ActionHistory.Entry>> shrink(List<List<ActionHistory.Entry>> drafts) {
        return drafts.stream().filter(this::showsBug).findFirst().map(this::shorten);
    }

    private boolean showsBug(List<ActionHistory.Entry> legs) {
        boolean answerable = tried.containsKey(legs) || (tried.size() < MOST_TRIALS && trial.isPossible());
        return answerable && tried.computeIfAbsent(legs, trial::showsBug);
    }

    private List<ActionHistory.Entry> shorten(List<ActionHistory.Entry> shown) {
        List<ActionHistory.Entry> best = shown;
        for (int size = Math.max(1, best.size() / 2); size > 0; size /= 2) {
            best = withoutRuns(best, size);
        }
        for (List<ActionHistory.Entry> shorter = withoutPair(best); shorter != null; shorter = withoutPair(best)) {
            best = withoutRuns(shorter, 1);
        }
        return best;
    }

    private List<ActionHistory.Entry> withoutRuns(List<ActionHistory.Entry> legs, int size) {
        List<ActionHistory.Entry> best = legs;
        int from = 0;
        while (from < best.size()) {
            List<ActionHistory.Entry> rest = new ArrayList<>(best);
            rest.subList(from, Math.min(best.size(), from + size)).clear();
            if (showsBug(rest)) {
                best = rest;
            } else {
                from += size;
            }
        }
        return best;
    }

    /** Two uses of a switch undo each other, so they can only be removed together. */
    private @Nullable List<ActionHistory.Entry> withoutPair(List<ActionHistory.Entry> legs) {
        for (int first = 0; first < legs.size(); first++) {
            List<ActionHistory.Entry> rest = new ArrayList<>(legs);
            ActionHistory.Entry leg = rest.remove(first);
            if (rest.subList(first, rest.size()).remove(leg) && showsBug(rest)) {
                return rest;
            }
        }
        return null;
    }
}
