package dev.iv4xr.engine.search.goexplore;

import dev.iv4xr.engine.navigation.Sector;
import dev.iv4xr.engine.world.Vec3;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * Picks the state to go on from. Some picks exploit: they take the one that is nearest to the objective, and back off as its
 * tries fail. The others explore: they take one where few plays have been.
 */
final class Selection {
    /** In cells of distance, what one more item or half second is worth. */
    private static final double WORTH_OF_SCORE = 25;

    /** In cells. Over this distance from the best state, the tries fall off by a factor of e. */
    private static final double FOCUS = 12;

    /** In tries, what it counts for that a play has come to a region. */
    private static final double ARRIVAL = 1;

    /** In tries, and in cells of distance: what it costs to be outside each of the preferred parts of the level. */
    private static final double ELSEWHERE = 30;

    /** @param heading where its play should head; null if anywhere */
    record Pick(Archive.Entry entry, @Nullable Vec3 heading) {}

    private record Ranked(Archive.Entry entry, double cost) {}

    /** A queue by a cost that mostly grows, so that it is enough to work it out again for the entry at the front. */
    private final class Ranking {
        private final ToDoubleFunction<Archive.Entry> cost;

        /** The latest first among equals, which keeps a play going where it has just found something. */
        private final PriorityQueue<Ranked> queue = new PriorityQueue<>(
                Comparator.comparingDouble(Ranked::cost).thenComparingLong(ranked -> -ranked.entry.number));

        Ranking(ToDoubleFunction<Archive.Entry> cost) {
            this.cost = cost;
        }

        void add(Archive.Entry entry) {
            queue.add(new Ranked(entry, cost.applyAsDouble(entry)));
        }

        Archive.Entry best() {
            while (true) {
                Ranked first = queue.element();
                if (!first.entry.isDropped && cost.applyAsDouble(first.entry) <= first.cost) {
                    return first.entry;
                }
                queue.remove();
                if (!first.entry.isDropped) {
                    add(first.entry);
                }
            }
        }

        void rebuild() {
            queue.clear();
            archive.entries().forEach(this::add);
        }
    }

    private final Archive archive;
    private final State root;
    private final double cell;
    private final boolean isSurvival;
    private final Function<State, @Nullable Vec3> target;
    private final Ranking exploiting = new Ranking(entry -> costToExploit(entry, 1));

    /** It backs off faster, for a way round that begins far back. */
    private final Ranking detouring = new Ranking(entry -> costToExploit(entry, 6));

    private final Ranking exploring = new Ranking(this::costToExplore);

    /** The tries at each height, and in each slice across the level. */
    private final Map<Long, Integer> bands = new HashMap<>();

    private List<Predicate<Vec3>> preferences = List.of();
    private int topScore;
    private double bestDistance = Double.POSITIVE_INFINITY;
    private long picks;
    private long improvedAt;
    private long rebuildAt;
    private boolean knowsTarget;

    /** @param target where a state should head; null if nothing says */
    Selection(Archive archive, State root, double cell, boolean isSurvival, Function<State, @Nullable Vec3> target) {
        this.archive = archive;
        this.root = root;
        this.cell = cell;
        this.isSurvival = isSurvival;
        this.target = target;
    }

    void exploreFirst(Sector sector) {
        preferences = sector.preferences(root.position());
    }

    private double costOfPlace(Archive.Entry entry) {
        int rank = 0;
        while (rank < preferences.size() && !preferences.get(rank).test(entry.state.position())) {
            rank++;
        }
        return ELSEWHERE * rank;
    }

    void add(Archive.Entry entry) {
        if (!knowsTarget && target.apply(entry.state) != null) {
            knowsTarget = true;
            rebuildAt = picks;
            bestDistance = Double.POSITIVE_INFINITY;
        }
        topScore = Math.max(topScore, entry.state.progress.score());
        double distance = distance(entry);
        if (distance < bestDistance - 1 && entry.cell.grounded()) {
            bestDistance = distance;
            improvedAt = picks;
        }
        exploiting.add(entry);
        detouring.add(entry);
        exploring.add(entry);
    }

    /** @param due an entry that lacks the tries for the search to count as exhausted; it mostly goes first */
    Pick pick(SplittableRandom random, Archive.@Nullable Entry due) {
        if (picks++ >= rebuildAt) {
            rebuildAt = picks + 64 + archive.size() / 4;
            exploiting.rebuild();
            detouring.rebuild();
            exploring.rebuild();
        }
        long stale = picks - improvedAt;
        boolean exploits =
                random.nextDouble() < (isSurvival || stale < 30 ? 0.9 : stale < 100 ? 0.5 : stale < 300 ? 0.25 : 0.12);
        Archive.Entry entry = exploits
                ? exploiting.best()
                : due != null ? due : (random.nextBoolean() ? detouring : exploring).best();
        entry.noteTry();
        for (int axis = 0; axis < 3; axis++) {
            bands.merge(band(entry, axis), 1, Integer::sum);
        }
        return new Pick(entry, (exploits || random.nextDouble() < 0.3) && !isSurvival ? heading(entry.state) : null);
    }

    /** With no target in sight, the way on is most likely away from the start. */
    private @Nullable Vec3 heading(State state) {
        Vec3 known = target.apply(state);
        Vec3 outward = state.position().minus(root.position());
        double length = outward.flatDistanceTo(Vec3.ZERO);
        return known != null || length < cell ? known : state.position().plus(outward.times(1000 * cell / length));
    }

    /** In cells, and less what the play has achieved. */
    private double distance(Archive.Entry entry) {
        State state = entry.state;
        Vec3 known = target.apply(state);
        double away = isSurvival
                ? 0
                : known != null
                        ? state.position().distanceTo(known)
                        : -state.position().distanceTo(root.position());
        return away / cell
                + costOfPlace(entry)
                - (isSurvival
                        ? 3 * state.progress.score()
                        : WORTH_OF_SCORE * Math.max(state.progress.score(), entry.richness()));
    }

    /** @param reluctance in cells of distance, what a try in the same region costs */
    private double costToExploit(Archive.Entry entry, double reluctance) {
        int tries = entry.region.tries;
        return distance(entry)
                + reluctance
                        * backOff(tries
                                + entry.tries
                                + 2 * entry.deaths
                                + (entry.cell.grounded() ? 0 : 6 + 4 * tries)
                                + (entry.isRichest ? 0 : 10 + 4 * tries));
    }

    /** It flattens out, so that a hard jump at the frontier keeps its share of the plays in a long search. */
    private static double backOff(int tries) {
        return FOCUS * Math.log1p(tries / FOCUS);
    }

    private double costToExplore(Archive.Entry entry) {
        double rarity = 0;
        for (int axis = 0; axis < 3; axis++) {
            rarity += Math.log1p(bands.getOrDefault(band(entry, axis), 0));
        }
        // The way on most likely begins where few plays get to.
        return entry.region.tries
                + costOfPlace(entry)
                + (entry.cell.grounded() ? ARRIVAL * entry.region.arrivals : 0)
                + 2 * entry.tries
                + rarity
                + (entry.cell.grounded() ? 0 : 8 + 4 * entry.region.tries)
                + (entry.isRichest ? 0 : 8 + 4 * entry.region.tries)
                + 2 * Math.min(4, topScore - entry.state.progress.score());
    }

    private static long band(Archive.Entry entry, int axis) {
        Archive.Cell at = entry.cell;
        int coordinate = axis == 0 ? at.x() >> 2 : axis == 1 ? at.y() >> 1 : at.z() >> 2;
        return ((long) at.scene().hashCode() << 32) + 4L * coordinate + axis;
    }
}
