package dev.iv4xr.scriptless.explorer;

import dev.iv4xr.engine.model.ExplorerAction;
import dev.iv4xr.engine.model.ModelTransition;
import dev.iv4xr.engine.model.NavigableState;
import dev.iv4xr.engine.model.StateModel;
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

/** Tracks what the explorers of one test have tried, and finds the path through the model to the best thing to try next. Costs are measured in actions. */
final class UntriedActions {
    /** An action that was tried in another state ranks behind all that were never tried. */
    private static final double TRIED_ELSEWHERE = 40;

    /** Added for each try in a state that differs only in its usable entities. */
    private static final double TRIED_IN_SCENE = 25;

    private static final double TRIED_IN_EARLIER_RUN = 10;
    private static final double FRESH_WORLD = 60;
    private static final double GROUND_DUE = 30;
    private static final double GROUND_LAST = 1e6;

    /** The share of cycles spent on walking and pushing while interactions also remain. */
    private static final double GROUND_SHARE = 0.25;

    /** A target is dropped after this many sequences have failed on the way to it. */
    private static final int MOST_STRIKES = 2;

    /**
     * Something to try.
     *
     * @param first the first action on the path to its state; null if the explorer is in that state
     *
     * @param action null to walk new ground, or to finish inspecting the state
     *
     * @param needsRestart whether it needs a fresh world
     */
    record Aim(
            int state,
            @Nullable ExplorerAction action,
            @Nullable ExplorerAction first,
            boolean anew,
            double cost) {
        private List<Object> key() {
            return List.of(state, action == null ? "" : action);
        }
    }

    private record Way(int length, @Nullable ExplorerAction first) {}

    private final StateModel model;
    private final ExploredGround ground;
    private final Set<ModelTransition.Move> tried = new HashSet<>();
    private final Set<ModelTransition.Move> broken = new HashSet<>();
    private final Set<ExplorerAction> barred = new HashSet<>();
    private final Map<Object, Integer> tries = new HashMap<>();
    private final Map<Integer, Object> scenes = new HashMap<>();
    private final Map<Object, Integer> sceneNumbers = new HashMap<>();
    private final Map<Object, Integer> strikes = new HashMap<>();
    private final Map<Object, Aim> claims = new HashMap<>();

    /** The states that have been inspected in this test. */
    private final Set<Integer> surveyed = new HashSet<>();

    private long groundCycles;
    private long cycles;

    UntriedActions(StateModel model, ExploredGround ground) {
        this.model = model;
        this.ground = ground;
    }

    synchronized boolean isSurveyed(int state) {
        return surveyed.contains(state);
    }

    /** Returns whether this is the state's first inspection. */
    synchronized boolean noteSurveyed(int state) {
        scenes.remove(state);
        return surveyed.add(state);
    }

    synchronized boolean hasTried(ModelTransition.Move move) {
        return tried.contains(move);
    }

    /** Returns how often the action has now been tried in states that differ only in their usable entities. */
    synchronized int noteTried(ModelTransition.Move move) {
        tried.add(move);
        tries.merge(novelty(move), 1, Integer::sum);
        return tries.merge(List.of(scene(move.state()), move.action()), 1, Integer::sum);
    }

    /** A push counts as new again once the pushed entity has changed. */
    private Object novelty(ModelTransition.Move move) {
        return move.action() instanceof ExplorerAction.Push push
                ? List.of(
                        push,
                        Optional.ofNullable(
                                model.state(move.state()).values().entities().get(push.entity())))
                : move.action();
    }

    synchronized void noteBroken(ModelTransition.Move move) {
        broken.add(move);
    }

    /** Stops offering an action that has ended a sequence, as it would do so again. */
    synchronized void bar(ExplorerAction action) {
        barred.add(action);
    }

    synchronized void spend(long more, boolean onGround) {
        cycles += more;
        groundCycles += onGround ? more : 0;
    }

    /** @param failed whether the explorer's sequence ended badly */
    synchronized void release(Object explorer, boolean failed) {
        Aim aim = claims.remove(explorer);
        if (aim != null && failed) {
            strikes.merge(aim.key(), 1, Integer::sum);
        }
    }

    synchronized List<ExplorerAction> offers(int state) {
        return model.offers(state).stream()
                .filter(action -> !barred.contains(action))
                .toList();
    }

    private Object scene(int number) {
        return scenes.computeIfAbsent(number, unused -> {
            NavigableState state = model.state(number);
            Map<String, Object> rest = new HashMap<>(state.values().entities());
            rest.keySet()
                    .removeIf(id -> Optional.ofNullable(model.thing(id))
                            .filter(thing -> !thing.solid() && thing.usable())
                            .isPresent());
            rest.values().removeIf(Map.of()::equals);
            return sceneNumbers.computeIfAbsent(List.of(state.reachable(), rest), scene -> sceneNumbers.size());
        });
    }

    /** Reserves the best target that no other explorer has reserved. Returns null if nothing new is left. */
    synchronized @Nullable Aim claim(
            Object explorer, int state, ToDoubleFunction<ExplorerAction> nearness, boolean mayRestart) {
        claims.remove(explorer);
        Aim here = best(state, nearness, false);
        Aim afresh =
                mayRestart && (here == null || here.cost > FRESH_WORLD) ? best(model.start(), action -> 0, true) : null;
        Aim aim = afresh != null && (here == null || afresh.cost + FRESH_WORLD < here.cost) ? afresh : here;
        if (aim != null && !aim.anew) {
            claims.put(explorer, aim);
        }
        return aim;
    }

    synchronized boolean hasWorkFromStart() {
        return best(model.start(), action -> 0, true) != null;
    }

    /**
     * @param nearness a value under 1 that breaks ties among the actions of the first state
     */
    private @Nullable Aim best(int from, ToDoubleFunction<ExplorerAction> nearness, boolean anew) {
        Set<Object> taken = claims.values().stream().map(this::claimed).collect(Collectors.toSet());
        Map<Integer, Way> ways = new HashMap<>(Map.of(from, new Way(0, null)));
        Deque<Integer> open = new ArrayDeque<>(List.of(from));
        Aim best = null;
        for (Integer at = open.poll(); at != null; at = open.poll()) {
            Way way = Objects.requireNonNull(ways.get(at));
            List<Aim> aims = new ArrayList<>(List.of(new Aim(at, null, way.first, anew, way.length + costOfState(at))));
            for (ExplorerAction action : offers(at)) {
                ModelTransition.Move move = new ModelTransition.Move(at, action);
                aims.add(new Aim(
                        at,
                        action,
                        way.first,
                        anew,
                        way.length + cost(move) + (at == from ? nearness.applyAsDouble(action) : 0)));
                ModelTransition known = broken.contains(move) ? null : model.latest(move);
                if (known != null
                        && ways.putIfAbsent(known.to(), new Way(way.length + 1, way.first == null ? action : way.first))
                                == null) {
                    open.add(known.to());
                }
            }
            for (Aim aim : aims) {
                if (aim.cost < (best == null ? Double.POSITIVE_INFINITY : best.cost)
                        && strikes.getOrDefault(aim.key(), 0) < MOST_STRIKES
                        && !taken.contains(claimed(aim))) {
                    best = aim;
                }
            }
        }
        return best;
    }

    /** Two explorers may walk new ground in the same state, as each takes different squares. */
    private Object claimed(Aim aim) {
        return aim.action == null ? new Object() : tries.containsKey(aim.action) ? aim.key() : aim.action;
    }

    private double groundCost() {
        return (double) groundCycles <= GROUND_SHARE * (double) cycles ? GROUND_DUE : GROUND_LAST;
    }

    private double costOfState(int state) {
        if (!surveyed.contains(state)) {
            return model.state(state).complete() ? TRIED_ELSEWHERE + TRIED_IN_EARLIER_RUN : 0;
        }
        return ground.hasWork(model.state(state).places()) ? groundCost() + 1 : Double.POSITIVE_INFINITY;
    }

    private double cost(ModelTransition.Move move) {
        boolean isNew = !tries.containsKey(novelty(move));
        if (tried.contains(move) || move.action() instanceof ExplorerAction.Push) {
            return isNew && !tried.contains(move) ? groundCost() : Double.POSITIVE_INFINITY;
        }
        return (model.latest(move) == null ? 0 : TRIED_IN_EARLIER_RUN)
                + (isNew
                        ? 0
                        : TRIED_ELSEWHERE
                                + TRIED_IN_SCENE * tries.getOrDefault(List.of(scene(move.state()), move.action()), 0));
    }
}
