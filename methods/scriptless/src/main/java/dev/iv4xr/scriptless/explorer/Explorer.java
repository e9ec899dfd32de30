package dev.iv4xr.scriptless.explorer;

import dev.iv4xr.engine.actions.ActionHistory;
import dev.iv4xr.engine.actions.AvailableActions;
import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.goal.AfterLoading;
import dev.iv4xr.engine.goal.GoalAttempt;
import dev.iv4xr.engine.goal.GoalStatus;
import dev.iv4xr.engine.inference.ModelTracker;
import dev.iv4xr.engine.model.ConcreteState;
import dev.iv4xr.engine.model.ExplorerAction;
import dev.iv4xr.engine.model.ModelEntity;
import dev.iv4xr.engine.model.ModelTransition;
import dev.iv4xr.engine.model.NavigableState;
import dev.iv4xr.engine.model.StateModel;
import dev.iv4xr.engine.navigation.GroundMap;
import dev.iv4xr.engine.navigation.GroundSquares;
import dev.iv4xr.engine.navigation.ReachableRegion;
import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Grid;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Plays one scriptless sequence as a goal: it identifies the current state, chooses an action, performs it and repeats.
 */
final class Explorer implements GoalAttempt {
    /** How many of the available actions are named in the log. */
    private static final int MAX_NAMED = 20;

    /** How many new squares one walk visits. */
    private static final int SQUARES_IN_A_WALK = 25;

    /** Is told of each choice. */
    interface ChoiceListener {
        void chose(int state, List<String> offered, String chosen);
    }

    private record LastChoice(int state, Optional<ExplorerAction> chosen, double reward) {}

    private final GoalScope scope;
    private final Belief belief;
    private final GroundMap groundMap;
    private final ExplorationCoordinator exploration;
    private final UntriedActions untried;
    private final StateModel model;
    private final ModelTracker tracker;
    private final AvailableActions available;
    private final ActionRunner runner;
    private final ChoiceListener choiceListener;
    private @Nullable LastChoice previous;
    private long actions;
    private int choseIn = -1;
    private int entriesBefore;
    private final boolean renewable;
    private long lastChoiceCycle;
    private boolean onGround;
    private boolean acted;
    private boolean aborted;

    /** @param renewable whether a fresh world can follow this one */
    Explorer(GoalScope scope, ExplorationCoordinator exploration, ChoiceListener choiceListener, boolean renewable) {
        this.renewable = renewable;
        this.scope = scope;
        this.exploration = exploration;
        this.choiceListener = choiceListener;
        belief = scope.belief();
        groundMap = scope.agent().groundMap();
        untried = exploration.untried;
        model = exploration.model;
        tracker = new ModelTracker(scope, model, exploration.coverage);
        available = new AvailableActions(scope, exploration.settings.offered(), model);
        runner = new ActionRunner(scope.tolerant(), available::goalOf, this::identifyState);
        exploration.ground.avoided().forEach(groundMap::avoid);
        groundMap.setCautious(true);
    }

    @Override
    public GoalStatus tick() {
        GoalStatus status = aborted || exploration.isOver() || hasGameEnded()
                ? GoalStatus.SUCCEEDED
                : belief.isLoading() ? AfterLoading.waiting(scope) : runner.tick();
        return status instanceof GoalStatus.Acting && !exploration.takeCycle() ? GoalStatus.SUCCEEDED : status;
    }

    /** Some games let the player walk on after they end, and that is worth exploring too. */
    private boolean hasGameEnded() {
        return belief.isGameOver()
                && tracker.state() >= 0
                && (!belief.now().hasBody() || runner.lastFailedAs(Failure.Kind.INCONCLUSIVE));
    }

    ActionHistory history() {
        return new ActionHistory(
                runner.entries(),
                choseIn,
                runner.count() - entriesBefore,
                scope.agent().body());
    }

    void before(Command command) {
        tracker.before(command);
    }

    void after(Command command, Outcome outcome) {
        Grid.Cell before = tracker.square();
        tracker.after(command, outcome);
        acted |= Command.acts(command) && !(outcome instanceof Outcome.Refused);
        Grid.Cell here = tracker.square();
        if (here != null && !here.equals(before)) {
            exploration.ground.noteView(here, belief);
        }
    }

    /**
     * Identifies the current state. After a move that this test has made before, it skips the inspection unless the
     * view contradicts the expected state.
     */
    private void identifyState() {
        int expected = tracker.state() < 0 ? tracker.expected() : tracker.state();
        NavigableState partial = tracker.partialState();
        if (expected >= 0
                && untried.isInspected(expected)
                && (tracker.state() >= 0 || !tracker.isFirstTry())
                && model.fits(expected, partial)) {
            tracker.commit(partial);
            choose(expected);
        } else {
            inspect(new StateInspection(scope, tracker, model, exploration.ground), true);
        }
    }

    private void inspect(StateInspection inspection, boolean undisturbed) {
        StateInspection.Walk walk = inspection.next();
        if (walk != null) {
            // If the agent was stuck or out of budget, it may have missed something. If there was no path, it has not.
            runner.run(
                    walk.action(),
                    walk.served(),
                    failure -> inspect(
                            inspection,
                            undisturbed
                                    && failure.filter(why -> why.kind() != Failure.Kind.UNREACHABLE)
                                            .isEmpty()));
            return;
        }
        ReachableRegion region = tracker.region(any -> true);
        if (groundMap.hasLayout() && region.places().isEmpty()) {
            return;
        }
        int state = tracker.commit(inspection.state(region, undisturbed));
        exploration.ground.note(region, groundMap);
        Set<ExplorerAction> offers = new LinkedHashSet<>(untried.isInspected(state) ? model.offers(state) : List.of());
        offers.addAll(available.defaults(region));
        model.offer(state, offers);
        untried.noteInspected(state);
        choose(state);
    }

    private List<Optional<ExplorerAction>> offered(int state) {
        if (!exploration.settings.offered().rules().isEmpty()) {
            Set<ExplorerAction> offers = new LinkedHashSet<>(model.offers(state));
            offers.addAll(available.derived(model.state(state).reachable()));
            model.offer(state, offers);
        }
        List<Optional<ExplorerAction>> offered = new ArrayList<>();
        untried.offers(state).forEach(action -> offered.add(Optional.of(action)));
        if (ExploredGround.hasRoom(model.state(state).squares())) {
            offered.add(Optional.empty());
        }
        return offered;
    }

    private void choose(int state) {
        List<Optional<ExplorerAction>> offered = offered(state);
        untried.spend(belief.cycle() - lastChoiceCycle, onGround);
        lastChoiceCycle = belief.cycle();
        if (previous != null) {
            exploration.noteActed();
            exploration.strategy.learn(previous.state, previous.chosen, previous.reward, state, offered);
        }
        boolean plans = exploration.settings.strategy() == ExplorationStrategy.Kind.UNVISITED;
        UntriedActions.Target target = untried.claim(
                this, state, this::nearness, plans && renewable && actions > 0 && exploration.mayRestart());
        if (target == null
                || target.needsRestart()
                || offered.isEmpty()
                || actions++ >= exploration.settings.actions()) {
            return;
        }
        Optional<ExplorerAction> chosen = exploration.strategy.choose(
                state,
                offered,
                Optional.ofNullable(target.first() == null ? target.action() : target.first()),
                scope.agent().random());
        exploration.noteAction(chosen);
        choseIn = state;
        entriesBefore = runner.count();
        model.add(new ConcreteState(
                state, belief.position().rounded(), belief.now().self().properties()));
        choiceListener.chose(
                state, offered.stream().limit(MAX_NAMED).map(Explorer::label).toList(), label(chosen));
        onGround = chosen.isEmpty() || chosen.get() instanceof ExplorerAction.Push;
        if (chosen.isPresent()) {
            perform(new ModelTransition.Move(state, chosen.get()));
        } else {
            previous = new LastChoice(
                    state, chosen, exploration.ground.hasWork(model.state(state).squares()) ? 1 : 0);
            walk(state, exploration.settings.strategy() == ExplorationStrategy.Kind.RANDOM ? 0 : SQUARES_IN_A_WALK);
        }
    }

    private static String label(Optional<ExplorerAction> action) {
        return action.map(ExplorerAction::label).orElse("walk about");
    }

    private double nearness(ExplorerAction action) {
        ModelEntity known = action.entity() == null ? null : model.entity(action.entity());
        double distance = known == null ? 0 : known.position().distanceTo(belief.position());
        // A walk to an exit cannot be undone, so it comes last.
        return action instanceof ExplorerAction.GoTo ? 1 : distance / (distance + 1);
    }

    private void perform(ModelTransition.Move move) {
        ExplorerAction action = move.action();
        boolean first = !untried.hasTried(move);
        previous = new LastChoice(move.state(), Optional.of(action), 1.0 / untried.noteTried(move));
        acted = false;
        groundMap.setCautious(!(action instanceof ExplorerAction.GoTo || action instanceof ExplorerAction.Derived));
        runner.run(action, () -> false, failure -> {
            groundMap.setCautious(true);
            if (failure.isEmpty()) {
                exploration.noteSuccess(action);
            }
            if (acted || hasLeft(move.state())) {
                tracker.begin(action, first, exploration.settings.offered().settle());
                settle();
                return;
            }
            tracker.observations.resume();
            if (failure.isPresent() && failure.get().kind() == Failure.Kind.GOAL && action.interacts()) {
                tracker.noteRefusal(action);
            } else {
                untried.noteBroken(move);
            }
            if (failure.isEmpty() && action instanceof ExplorerAction.Push) {
                // The model checker must be able to tell a push that moved nothing from one that was never tried.
                model.add(new ModelTransition(move.state(), action, move.state(), true));
            }
            identifyState();
        });
    }

    private boolean hasLeft(int state) {
        Grid.Cell here = tracker.square();
        if (here == null || model.state(state).squares().contains(here)) {
            return false;
        }
        return Collections.disjoint(
                tracker.region(any -> false).places().keySet(),
                model.state(state).squares());
    }

    private void settle() {
        if (tracker.observations.isSettled()) {
            identifyState();
        } else {
            double cycle = belief.now().time() - belief.before().time();
            long cycles =
                    cycle > 0 ? (long) Math.ceil(exploration.settings.offered().settle() / cycle) : 1;
            runner.run(new ExplorerAction.Wait(cycles), tracker.observations::isSettled, failure -> settle());
        }
    }

    /** @param squares how many new squares to visit; with 0, the agent walks to one random place */
    private void walk(int state, int squares) {
        GroundSquares places = groundMap.squares();
        Set<Grid.Cell> own = model.state(state).squares();
        Optional<Vec3> point =
                places.nearest(square -> squares > 0 && own.contains(square) && exploration.ground.isDue(square));
        if (point.isEmpty() && squares > 0) {
            exploration.ground.giveUp(own);
        }
        if (point.isEmpty()
                && (squares == 0
                        || (squares == SQUARES_IN_A_WALK
                                && exploration.settings.strategy() != ExplorationStrategy.Kind.UNVISITED))) {
            List<ReachableRegion.StandingPlace> stands =
                    List.copyOf(tracker.region(any -> false).places().values());
            point = stands.isEmpty()
                    ? point
                    : Optional.of(stands.get(scope.agent().random().nextInt(stands.size()))
                            .point());
        }
        if (point.isEmpty()) {
            runner.then(this::identifyState);
            return;
        }
        ExplorerAction walk = ExplorerAction.GoTo.of(point.get(), scope.agent().body());
        Deque<Vec3> walls =
                new ArrayDeque<>(exploration.ground.take(places.squares().cellAt(point.get()), groundMap));
        runner.run(walk, () -> false, failure -> {
            if (hasLeft(state)) {
                tracker.begin(walk, true, 0);
                identifyState();
            } else {
                push(
                        failure.isEmpty() ? walls : new ArrayDeque<>(),
                        squares > 1 ? () -> walk(state, squares - 1) : this::identifyState);
            }
        });
    }

    private void push(Deque<Vec3> walls, Runnable then) {
        Vec3 wall = walls.poll();
        if (wall == null) {
            then.run();
        } else {
            runner.run(new ExplorerAction.PushAt(wall.rounded()), () -> false, failure -> push(walls, then));
        }
    }

    void abort(@Nullable Vec3 place, boolean byAction) {
        aborted = true;
        List<ActionHistory.Entry> entries = runner.entries();
        for (int i = entries.size() - 1; i >= 0; i--) {
            ExplorerAction action = entries.get(i).action();
            if (action instanceof ExplorerAction.Push
                    || action instanceof ExplorerAction.PushAt
                    || (byAction && action.interacts())) {
                untried.ban(action);
                return;
            }
            if (!byAction) {
                break;
            }
        }
        double side = 2 * scope.agent().body().radius();
        Optional.ofNullable(place)
                .ifPresent(point -> exploration.ground.avoid(Box.around(point, new Vec3(side, side, side))));
    }

    void end(boolean whole) {
        if (!aborted && tracker.state() < 0 && tracker.expected() < 0 && tracker.observations.isSettled()) {
            tracker.commit(tracker.partialState());
        }
        if (!aborted) {
            tracker.region(any -> false);
            tracker.noteFinalGround();
        }
        exploration.noteNames(belief);
        untried.release(this, aborted || !whole);
    }
}
