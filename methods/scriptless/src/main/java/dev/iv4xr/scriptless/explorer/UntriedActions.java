package dev.iv4xr.scriptless.explorer;

import dev.iv4xr.engine.model.ExplorerAction;
import dev.iv4xr.engine.model.ModelEntity;
import dev.iv4xr.engine.model.ModelTransition;
import dev.iv4xr.engine.model.NavigableState;
import dev.iv4xr.engine.model.Screen;
import dev.iv4xr.engine.model.StateModel;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Tracks what the explorers of one test have tried, and finds the path through the model to the best thing to try next.
 * Costs are measured in actions.
 */
final class UntriedActions {
    /** An action that was tried in another state ranks behind all that were never tried. */
    private static final double TRIED_ELSEWHERE = 40;

    /** Added for each try in a state that differs only in its switches. */
    private static final double TRIED_IN_SIMILAR_STATE = 25;

    private static final double TRIED_IN_EARLIER_RUN = 10;
    /** On a new screen, fields are filled in first. Then come its buttons. */
    private static final double CLICK = 0.01;

    private static final double ROAMING_DUE = 0.5;

    /** Most controls do nothing on most screens, so it is worth a few actions to get to something else. */
    private static final double PRESS = 5;

    private static final double FRESH_WORLD = 60;
    private static final double GROUND_DUE = 30;
    private static final double GROUND_LAST = 1e6;

    /** A way to quit ends its sequence, so for this many cycles it comes last, or a short test would see little else. */
    private static final long QUIT_AFTER = 1000;

    private static final double QUIT_EARLY = 50;

    /** The share of cycles spent on walking and pushing while interactions also remain. */
    private static final double GROUND_SHARE = 0.25;

    /** A target is dropped after this many sequences have failed on the way to it. */
    private static final int MAX_FAILURES = 2;

    /**
     * Something to try.
     *
     * @param first the first action on the path to its state; null if the explorer is in that state
     * @param action null to walk new ground, or to finish inspecting the state
     * @param needsRestart whether it needs a fresh world
     */
    record Target(
            int state,
            @Nullable ExplorerAction action,
            @Nullable ExplorerAction first,
            boolean needsRestart,
            double cost) {
        private List<Object> key() {
            return List.of(state, action == null ? "" : action);
        }
    }

    private record PathStart(int to, int length, @Nullable ExplorerAction first) {}

    /**
     * What {@link #best} needs to know of an offer. It looks at every offer of the model for each choice, so they are cached.
     *
     * @param next the state that it leads to; -1 if that is unknown, or the way is broken
     * @param isKnown whether the model has an outcome for it
     * @param tries those of its {@link #novelty}
     */
    private record Option(
            ExplorerAction action,
            int next,
            boolean isKnown,
            boolean isTried,
            AtomicInteger tries,
            AtomicInteger similarTries) {}

    private record Options(long revision, List<Option> all) {}

    private final StateModel model;
    private final ExploredGround ground;
    private final ExploredScreens screens;
    private final Set<ModelTransition.Move> tried = new HashSet<>();
    private final Set<ModelTransition.Move> broken = new HashSet<>();
    private final Set<ExplorerAction> banned = new HashSet<>();
    private final Set<ExplorerAction> postponed = new HashSet<>();
    private final Set<List<Object>> bannedOnScreen = new HashSet<>();
    private final Map<Object, AtomicInteger> tries = new HashMap<>();
    private final Map<Integer, Options> options = new HashMap<>();
    private final Map<Integer, Object> similarityClasses = new HashMap<>();
    private final Map<Object, Integer> classNumbers = new HashMap<>();
    private final Map<Object, Integer> failures = new HashMap<>();
    private final Map<Object, Target> claims = new HashMap<>();

    /** The states that have been inspected in this test. */
    private final Set<Integer> inspected = new HashSet<>();

    private long groundCycles;
    private long cycles;

    UntriedActions(StateModel model, ExploredGround ground, ExploredScreens screens) {
        this.screens = screens;
        this.model = model;
        this.ground = ground;
    }

    synchronized boolean isInspected(int state) {
        return inspected.contains(state);
    }

    /** Returns whether this is the state's first inspection. */
    synchronized boolean noteInspected(int state) {
        similarityClasses.remove(state);
        options.remove(state);
        return inspected.add(state);
    }

    synchronized boolean hasTried(ModelTransition.Move move) {
        return tried.contains(move);
    }

    /** Returns how often the action has now been tried in states that differ only in their switches. */
    synchronized int noteTried(ModelTransition.Move move) {
        tried.add(move);
        options.remove(move.state());
        if (move.action() instanceof ExplorerAction.Type) {
            // What a button does may depend on the text, which is no part of the state.
            tried.removeIf(other -> other.state() == move.state() && other.action() instanceof ExplorerAction.Click);
        }
        triesOf(novelty(move)).incrementAndGet();
        return similarTries(move).incrementAndGet();
    }

    private AtomicInteger triesOf(Object key) {
        return tries.computeIfAbsent(key, unused -> new AtomicInteger());
    }

    private AtomicInteger similarTries(ModelTransition.Move move) {
        return triesOf(List.of(similarityClass(move.state()), move.action()));
    }

    /** A push counts as new again once the pushed entity has changed. */
    private Object novelty(ModelTransition.Move move) {
        if (dependsOnPhase(move.action())) {
            return List.of(
                    move.action(),
                    Screen.of(model.state(move.state()))
                            .map(screen -> List.of(screen.scene(), screen.phase(), screen.alive())));
        }
        return move.action() instanceof ExplorerAction.Push push
                ? List.of(
                        push,
                        Optional.ofNullable(
                                model.state(move.state()).values().entities().get(push.entity())))
                : move.action();
    }

    /** What a control or a wait does depends on whether the game is being played. */
    private static boolean dependsOnPhase(ExplorerAction action) {
        return action instanceof ExplorerAction.Hold || action instanceof ExplorerAction.Wait;
    }

    synchronized void noteBroken(ModelTransition.Move move) {
        broken.add(move);
        options.remove(move.state());
    }

    /** Stops offering an action that has ended a sequence, as it would do so again. */
    synchronized void ban(ExplorerAction action) {
        banned.add(action);
        options.clear();
    }

    /** As {@link #ban}, but only on one screen: the key that quits a title screen may open a menu elsewhere. */
    synchronized void banOnScreen(ModelTransition.Move move) {
        bannedOnScreen.add(onScreen(move.state(), move.action()));
        options.clear();
    }

    private List<Object> onScreen(int state, ExplorerAction action) {
        return List.of(Screen.of(model.state(state)), action);
    }

    synchronized void postpone(ExplorerAction quit) {
        postponed.add(quit);
    }

    synchronized void spend(long more, boolean onGround) {
        cycles += more;
        groundCycles += onGround ? more : 0;
    }

    /** @param failed whether the explorer's sequence ended badly */
    synchronized void release(Object explorer, boolean failed) {
        Target target = claims.remove(explorer);
        if (target != null && failed) {
            failures.merge(target.key(), 1, Integer::sum);
        }
    }

    synchronized List<ExplorerAction> offers(int state) {
        return model.offers(state).stream()
                .filter(action -> !banned.contains(action)
                        && (bannedOnScreen.isEmpty() || !bannedOnScreen.contains(onScreen(state, action))))
                .toList();
    }

    private Object similarityClass(int number) {
        return similarityClasses.computeIfAbsent(number, unused -> {
            NavigableState state = model.state(number);
            Map<String, Object> rest = new HashMap<>(state.values().entities());
            rest.keySet()
                    .removeIf(id -> Optional.ofNullable(model.entity(id))
                            .filter(ModelEntity::isSwitch)
                            .isPresent());
            rest.values().removeIf(Map.of()::equals);
            return classNumbers.computeIfAbsent(
                    List.of(state.reachable(), rest), similarityClass -> classNumbers.size());
        });
    }

    /** Reserves the best target that no other explorer has reserved. Returns null if nothing new is left. */
    synchronized @Nullable Target claim(
            Object explorer, int state, ToDoubleFunction<ExplorerAction> nearness, boolean mayRestart) {
        claims.remove(explorer);
        Target here = best(state, nearness, false);
        Target afterRestart =
                mayRestart && (here == null || here.cost > FRESH_WORLD) ? best(model.start(), action -> 0, true) : null;
        Target target = afterRestart != null && (here == null || afterRestart.cost + FRESH_WORLD < here.cost)
                ? afterRestart
                : here;
        if (target != null && !target.needsRestart) {
            claims.put(explorer, target);
        }
        return target;
    }

    synchronized boolean hasWorkFromStart() {
        return best(model.start(), action -> 0, true) != null;
    }

    /** @param nearness a value under 1 that breaks ties among the actions of the first state */
    private @Nullable Target best(int from, ToDoubleFunction<ExplorerAction> nearness, boolean needsRestart) {
        Set<Object> taken = claims.values().stream().map(this::claimed).collect(Collectors.toSet());
        BitSet reached = new BitSet();
        reached.set(from);
        Deque<PathStart> open = new ArrayDeque<>(List.of(new PathStart(from, 0, null)));
        Target best = null;
        // No target costs less than the path to it.
        while (!open.isEmpty() && (best == null || open.element().length < best.cost)) {
            PathStart pathStart = open.remove();
            int at = pathStart.to;
            double ofState = pathStart.length + costOfState(at);
            if (best == null || ofState < best.cost) {
                best = better(best, new Target(at, null, pathStart.first, needsRestart, ofState), taken);
            }
            for (Option option : optionsIn(at)) {
                double cost =
                        pathStart.length + cost(option) + (at == from ? nearness.applyAsDouble(option.action) : 0);
                if (best == null || cost < best.cost) {
                    best = better(best, new Target(at, option.action, pathStart.first, needsRestart, cost), taken);
                }
                if (option.next >= 0 && !reached.get(option.next)) {
                    reached.set(option.next);
                    open.add(new PathStart(
                            option.next,
                            pathStart.length + 1,
                            pathStart.first == null ? option.action : pathStart.first));
                }
            }
        }
        return best;
    }

    private @Nullable Target better(@Nullable Target best, Target cheaper, Set<Object> taken) {
        return Double.isFinite(cheaper.cost)
                        && failures.getOrDefault(cheaper.key(), 0) < MAX_FAILURES
                        && !taken.contains(claimed(cheaper))
                ? cheaper
                : best;
    }

    private List<Option> optionsIn(int state) {
        long revision = model.revision(state);
        Options known = options.get(state);
        if (known == null || known.revision != revision) {
            known = new Options(
                    revision,
                    offers(state).stream()
                            .map(action -> option(new ModelTransition.Move(state, action)))
                            .toList());
            options.put(state, known);
        }
        return known.all;
    }

    private Option option(ModelTransition.Move move) {
        ModelTransition known = model.latest(move);
        return new Option(
                move.action(),
                known == null || broken.contains(move) ? -1 : known.to(),
                known != null,
                tried.contains(move),
                triesOf(novelty(move)),
                similarTries(move));
    }

    /** Two explorers may walk new ground in the same state, as each takes different squares. */
    private Object claimed(Target target) {
        return target.action == null ? new Object() : triesOf(target.action).get() > 0 ? target.key() : target.action;
    }

    private double groundCost() {
        return (double) groundCycles <= GROUND_SHARE * (double) cycles ? GROUND_DUE : GROUND_LAST;
    }

    private double costOfState(int state) {
        if (!inspected.contains(state)) {
            return model.state(state).complete() ? TRIED_ELSEWHERE + TRIED_IN_EARLIER_RUN : 0;
        }
        if (screens.hasWork(state)) {
            return screens.isRoamingDue() ? ROAMING_DUE : GROUND_DUE + 1;
        }
        return ground.hasWork(model.state(state).squares()) ? groundCost() + 1 : Double.POSITIVE_INFINITY;
    }

    private double cost(Option option) {
        boolean isNew = option.tries.get() == 0;
        if (option.isTried || option.action instanceof ExplorerAction.Push) {
            return isNew && !option.isTried ? groundCost() : Double.POSITIVE_INFINITY;
        }
        return (dependsOnPhase(option.action) ? PRESS : 0)
                + (cycles < QUIT_AFTER && postponed.contains(option.action) ? QUIT_EARLY : 0)
                + (option.isKnown ? TRIED_IN_EARLIER_RUN : 0)
                + (isNew ? 0 : TRIED_ELSEWHERE + TRIED_IN_SIMILAR_STATE * option.similarTries.get());
    }

    /** A value under 1 that puts the actions on nearer entities first. */
    double nearness(ExplorerAction action, Vec3 from) {
        if (action instanceof ExplorerAction.Click) {
            return CLICK;
        }

        ModelEntity known = action.entity() == null ? null : model.entity(action.entity());
        double distance = known == null ? 0 : known.position().distanceTo(from);
        // A walk to an exit cannot be undone, so it comes last.
        return action instanceof ExplorerAction.GoTo ? 1 : distance / (distance + 1);
    }
}
