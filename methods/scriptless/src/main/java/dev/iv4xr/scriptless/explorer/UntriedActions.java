package dev.iv4xr.scriptless.explorer;

import dev.iv4xr.engine.model.ExplorerAction;
import dev.iv4xr.engine.model.ModelEntity;
import dev.iv4xr.engine.model.ModelTransition;
import dev.iv4xr.engine.model.NavigableState;
import dev.iv4xr.engine.model.Screen;
import dev.iv4xr.engine.model.StateModel;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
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

    private record PathStart(int length, @Nullable ExplorerAction first) {}

    private final StateModel model;
    private final ExploredGround ground;
    private final ExploredScreens screens;
    private final Set<ModelTransition.Move> tried = new HashSet<>();
    private final Set<ModelTransition.Move> broken = new HashSet<>();
    private final Set<ExplorerAction> banned = new HashSet<>();
    private final Set<ExplorerAction> postponed = new HashSet<>();
    private final Set<List<Object>> bannedOnScreen = new HashSet<>();
    private final Map<Object, Integer> tries = new HashMap<>();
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
        return inspected.add(state);
    }

    synchronized boolean hasTried(ModelTransition.Move move) {
        return tried.contains(move);
    }

    /** Returns how often the action has now been tried in states that differ only in their switches. */
    synchronized int noteTried(ModelTransition.Move move) {
        tried.add(move);
        if (move.action() instanceof ExplorerAction.Type) {
            // What a button does may depend on the text, which is no part of the state.
            tried.removeIf(other -> other.state() == move.state() && other.action() instanceof ExplorerAction.Click);
        }
        tries.merge(novelty(move), 1, Integer::sum);
        return tries.merge(List.of(similarityClass(move.state()), move.action()), 1, Integer::sum);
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
    }

    /** Stops offering an action that has ended a sequence, as it would do so again. */
    synchronized void ban(ExplorerAction action) {
        banned.add(action);
    }

    /** As {@link #ban}, but only on one screen: the key that quits a title screen may open a menu elsewhere. */
    synchronized void banOnScreen(ModelTransition.Move move) {
        bannedOnScreen.add(onScreen(move.state(), move.action()));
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
        Map<Integer, PathStart> pathStarts = new HashMap<>(Map.of(from, new PathStart(0, null)));
        Deque<Integer> open = new ArrayDeque<>(List.of(from));
        Target best = null;
        for (Integer at = open.poll(); at != null; at = open.poll()) {
            PathStart pathStart = Objects.requireNonNull(pathStarts.get(at));
            List<Target> targets = new ArrayList<>(
                    List.of(new Target(at, null, pathStart.first, needsRestart, pathStart.length + costOfState(at))));
            for (ExplorerAction action : offers(at)) {
                ModelTransition.Move move = new ModelTransition.Move(at, action);
                targets.add(new Target(
                        at,
                        action,
                        pathStart.first,
                        needsRestart,
                        pathStart.length + cost(move) + (at == from ? nearness.applyAsDouble(action) : 0)));
                ModelTransition known = broken.contains(move) ? null : model.latest(move);
                if (known != null
                        && pathStarts.putIfAbsent(
                                        known.to(),
                                        new PathStart(
                                                pathStart.length + 1,
                                                pathStart.first == null ? action : pathStart.first))
                                == null) {
                    open.add(known.to());
                }
            }
            for (Target target : targets) {
                if (target.cost < (best == null ? Double.POSITIVE_INFINITY : best.cost)
                        && failures.getOrDefault(target.key(), 0) < MAX_FAILURES
                        && !taken.contains(claimed(target))) {
                    best = target;
                }
            }
        }
        return best;
    }

    /** Two explorers may walk new ground in the same state, as each takes different squares. */
    private Object claimed(Target target) {
        return target.action == null ? new Object() : tries.containsKey(target.action) ? target.key() : target.action;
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

    private double cost(ModelTransition.Move move) {
        boolean isNew = !tries.containsKey(novelty(move));
        if (tried.contains(move) || move.action() instanceof ExplorerAction.Push) {
            return isNew && !tried.contains(move) ? groundCost() : Double.POSITIVE_INFINITY;
        }
        return (dependsOnPhase(move.action()) ? PRESS : 0)
                + (cycles < QUIT_AFTER && postponed.contains(move.action()) ? QUIT_EARLY : 0)
                + (model.latest(move) == null ? 0 : TRIED_IN_EARLIER_RUN)
                + (isNew
                        ? 0
                        : TRIED_ELSEWHERE
                                + TRIED_IN_SIMILAR_STATE
                                        * tries.getOrDefault(List.of(similarityClass(move.state()), move.action()), 0));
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
