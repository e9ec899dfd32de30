package dev.iv4xr.engine.search.goexplore;

import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.navigation.Sector;
import dev.iv4xr.engine.search.Objective;
import dev.iv4xr.engine.search.PathStep;
import dev.iv4xr.engine.search.SearchResult;
import dev.iv4xr.engine.search.StepStart;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * One search for a path that meets an objective. The thread that starts it plays in one world, and others may {@link #help}
 * in worlds of their own. With one thread, the seed decides all that it does.
 */
public final class Search {
    /** The plays for which it looks for a safe way, once it has one that ends in mid-air or in danger. */
    private static final int PLAYS_FOR_SAFETY = 150;

    /** Each exit costs a start of the game. */
    private static final int MAX_EXITS = 30;

    final SearchSpace space;
    volatile Pad pad;
    final Frontier frontier;

    @Nullable
    PathRepair repair;

    PlayObserver observer = PlayObserver.NONE;

    private final SearchLimits limits;
    private final Simulator simulator;
    private final Rollouts rollouts;
    private final AtomicInteger helpers = new AtomicInteger();
    private final AtomicInteger exits = new AtomicInteger();
    private volatile boolean isOver;
    private volatile @Nullable State found;
    private volatile @Nullable State unsafe;
    private volatile @Nullable State fatal;
    private volatile @Nullable BrokenPlayException broken;
    private volatile boolean hasMetMenu;
    private volatile long lastPlay = Long.MAX_VALUE;
    private long seeded;
    private long nextTrials = 5;

    /**
     * Opens a world, and finds out what the controls do.
     *
     * @param known what an earlier search in the same scene has found out about them, if there was one
     */
    public Search(StepStart start, Objective objective, Worlds worlds, SearchLimits limits, @Nullable Pad known) {
        this.limits = limits;
        simulator = simulator(start, worlds);
        space = SearchSpace.open(start, objective, simulator);
        pad = known != null ? known : trials();
        frontier = new Frontier(space, pad);
        rollouts = new Rollouts(this, simulator, new SplittableRandom(limits.seed()));
    }

    private Pad trials() {
        try {
            return PadTrials.run(space, simulator);
        } catch (BrokenPlayException idle) {
            throw idle.fault;
        }
    }

    private Simulator simulator(StepStart start, Worlds worlds) {
        return new Simulator(
                worlds, start.view().self().id(), start.arena().body(), limits.usesCheckpoints(), limits.cycles());
    }

    public Pad pad() {
        return pad;
    }

    /** False if the objective needs the agent to move, and no control has moved it. */
    public boolean canAct() {
        return !pad.movers().isEmpty()
                || !pad.jumps().isEmpty()
                || space.objective().isSurvival()
                || space.objective().actsWithout().isPresent();
    }

    /** Whether the fresh world has come to the start of the step as the test's own did. */
    public boolean repeatsStart() {
        return space.view()
                                .self()
                                .position()
                                .distanceTo(space.start().view().self().position())
                        < space.body().radius()
                && space.view().scene().equals(space.start().view().scene());
    }

    /**
     * Plays what the test has played of this step.
     *
     * @param faithful for how many cycles that kept to a path
     * @param unplayed the rest of that path
     */
    public void seed(List<PathStep> played, long faithful, List<PathStep> unplayed) {
        seeded = faithful;
        guarded(
                () -> {
                    State lead = rollouts.seed(played);
                    while (lead.elapsed > faithful) {
                        lead = Objects.requireNonNull(lead.parent);
                    }
                    repair = unplayed.isEmpty() ? null : new PathRepair(unplayed, lead, space.body());
                },
                simulator);
    }

    /** Searches until it has a path, is exhausted or runs out of time. */
    public void run() {
        try {
            work(rollouts, simulator);
        } finally {
            isOver = true;
        }
    }

    /** Adds plays in another world, until the search is over. */
    public void help(Worlds worlds) {
        Simulator own = simulator(space.start(), worlds);
        work(new Rollouts(this, own, new SplittableRandom(limits.seed() + helpers.incrementAndGet())), own);
    }

    private void work(Rollouts plays, Simulator world) {
        while (!isOver()) {
            guarded(
                    () -> {
                        State start = plays.playOne();
                        if (world.equals(simulator)
                                && frontier.plays() >= nextTrials
                                && start.grounded
                                && !pad.leadsEveryWay(space.kind())) {
                            nextTrials += 5 + nextTrials / 4;
                            pad = PadTrials.again(space, simulator, pad, start);
                        }
                        if (observer.hasSeenEnough(plays)) {
                            isOver = true;
                        }
                    },
                    world);
            if (frontier.plays() > lastPlay || exits.get() > MAX_EXITS || frontier.isExhausted()) {
                isOver = true;
            }
        }
    }

    private void guarded(Runnable playing, Simulator world) {
        try {
            playing.run();
        } catch (BrokenPlayException fault) {
            fault.recover(world);
            if (fault.isQuit()) {
                exits.incrementAndGet();
            } else {
                broken = fault;
                isOver = true;
            }
        }
    }

    public boolean isOver() {
        return isOver || isOutOfTime();
    }

    boolean isOutOfTime() {
        return limits.isOutOfTime().getAsBoolean();
    }

    /** Takes note of a play that meets the objective, and returns whether it should go on. */
    boolean met(Play play, Rollouts plays) {
        State state = play.state();
        if (!play.now().alive()) {
            fatal = fatal == null ? state : fatal;
        } else if (space.objective().isOpenEnded()) {
            State best = found;
            found = best == null || state.progress.score() > best.progress.score() ? state : best;
            return true;
        } else if (plays.isSafe(play)) {
            found = state;
            isOver = true;
        } else if (unsafe == null) {
            unsafe = state;
            lastPlay = frontier.plays() + PLAYS_FOR_SAFETY;
        }
        return false;
    }

    /** Makes it go on from the states in a sector around its start sooner than from others. */
    public void exploreFirst(Sector sector) {
        frontier.exploreFirst(sector);
    }

    /** Makes it stop after so many plays. */
    public void limitPlays(long plays) {
        lastPlay = plays;
    }

    /** Whether it has stopped finding new places, and has tried each often enough. */
    public boolean isExhausted() {
        return frontier.wasExhausted();
    }

    /** The way to the place that lies farthest from the start. */
    public List<PathStep> farthestPath() {
        return frontier.farthest().path();
    }

    /** The path at whose end the game crashed or hung, if it did. */
    public Optional<List<PathStep>> brokenPath() {
        return Optional.ofNullable(broken).map(play -> play.path);
    }

    public int places() {
        return frontier.places();
    }

    void noteMenu() {
        hasMetMenu = true;
    }

    /** A line for the console. */
    public String describeProgress() {
        State nearest = frontier.nearest();
        return frontier.places() + " places; " + space.objective().describeMiss(nearest.progress, nearest.position());
    }

    /** The ground that plays have stood on, by scene. */
    public List<Event.GroundReached> ground() {
        Map<String, List<Vec3>> byScene = new LinkedHashMap<>();
        double size = frontier.cell();
        for (Archive.Cell cell : frontier.ground()) {
            String scene =
                    cell.scene().equals(space.root().scene) ? space.start().scene() : cell.scene();
            byScene.computeIfAbsent(scene, unused -> new ArrayList<>()).add(frontier.middleOf(cell));
        }
        return byScene.entrySet().stream()
                .map(scene -> new Event.GroundReached(scene.getKey(), size, scene.getValue()))
                .toList();
    }

    /** The result, once it has {@link #run}. */
    public SearchResult result() {
        BrokenPlayException crash = broken;
        boolean isComplete = !space.objective().isOpenEnded()
                || (found != null && found.progress.isMet() && frontier.wasExhausted());
        State best = found == null ? unsafe : isComplete ? found : null;
        if (best != null) {
            return shortened(best);
        }
        if (crash != null) {
            return new SearchResult(
                    SearchResult.Ending.BROKE_GAME,
                    crash.path,
                    "the game broke at the end of this path: " + crash.fault.getMessage(),
                    0);
        }
        return new SearchVerdict(this, simulator.repeats()).of(fatal, hasMetMenu, exits.get() > 0);
    }

    private SearchResult shortened(State best) {
        long spent = limits.cycles().sum();
        long allowed = spent + Math.max(2 * best.elapsed, spent / 8);
        State shorter = best;
        try {
            shorter = space.objective().isSurvival()
                    ? best
                    : new PathShortener(
                                    rollouts,
                                    space.body(),
                                    () -> limits.cycles().sum() < allowed
                                            && !limits.isOutOfTime().getAsBoolean())
                            .shorten(best, seeded, best.equals(found));
        } catch (BrokenPlayException fault) {
            fault.recover(simulator);
        }
        return new SearchResult(
                SearchResult.Ending.FOUND,
                shorter.path(),
                "found a path of " + shorter.elapsed + " cycles, in " + frontier.plays() + " plays over "
                        + frontier.places() + " places",
                shorter.progress.score());
    }

    /** What a checkpoint of the start has failed to bring back, if the search has used any. */
    public Optional<String> lostByCheckpoints() {
        return simulator.usesCheckpoints()
                ? space.facts().firstDifference(space.view(), simulator.returnTo(space.root()))
                : Optional.empty();
    }
}
