package dev.iv4xr.scriptless.explorer;

import dev.iv4xr.engine.actions.ActionHistory;
import dev.iv4xr.engine.actions.AvailableActions;
import dev.iv4xr.engine.actions.InputActions;
import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.goal.AfterLoading;
import dev.iv4xr.engine.goal.GoalStatus;
import dev.iv4xr.engine.inference.ModelTracker;
import dev.iv4xr.engine.model.ConcreteState;
import dev.iv4xr.engine.model.ExplorerAction;
import dev.iv4xr.engine.model.ModelTransition;
import dev.iv4xr.engine.model.NavigableState;
import dev.iv4xr.engine.model.Screen;
import dev.iv4xr.engine.model.StateModel;
import dev.iv4xr.engine.navigation.GroundMap;
import dev.iv4xr.engine.navigation.ReachableRegion;
import dev.iv4xr.engine.world.Grid;
import dev.iv4xr.engine.world.Phase;
import dev.iv4xr.engine.world.Vec3;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Plays one scriptless sequence as a goal: it identifies the current state, chooses an action, performs it and repeats.
 */
final class Explorer implements SequencePlayer {
    /** How many of the available actions are named in the log. */
    private static final int MAX_NAMED = 20;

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

    private final InputActions inputs;
    private final ActionRunner runner;
    private final GroundWalker walker;
    private final Roamer roamer;
    private final ActionOffers offers;
    private final FollowUps followUps;
    private final BugAvoidance avoidance;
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
    private boolean mayExploreFurther;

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
        AvailableActions available = new AvailableActions(scope, exploration.settings.offered(), model);
        runner = new ActionRunner(scope.tolerant(), available::goalOf, this::identifyState, this::afterInterruption);
        inputs = new InputActions(available);
        walker = new GroundWalker(available, exploration, tracker, runner, this::identifyState);
        roamer = new Roamer(inputs, runner, exploration.screens);
        offers = new ActionOffers(exploration, inputs, roamer);
        followUps = new FollowUps(inputs);
        avoidance = new BugAvoidance(scope, exploration, runner, roamer);
        exploration.ground.avoided().forEach(groundMap::avoid);
        groundMap.setCautious(true);
    }

    @Override
    public GoalStatus tick() {
        boolean hasScreens = Screen.matterIn(scope.agent().offer());
        if (hasScreens && !belief.now().alive() && !scope.agent().endings().isDeathAccepted()) {
            // A menu or a control may offer another life.
            scope.agent().endings().acceptDeath();
            runner.noteDeath();
            exploration.noteDeath();
        }
        boolean loading = hasScreens ? belief.now().phase() == Phase.LOADING : belief.isLoading();
        GoalStatus status = aborted || exploration.isOver() || (!hasScreens && hasGameEnded())
                ? GoalStatus.SUCCEEDED
                : loading ? AfterLoading.waiting(scope) : runner.tick();
        return status instanceof GoalStatus.Acting && !exploration.takeCycle() ? GoalStatus.SUCCEEDED : status;
    }

    /** Some games let the player walk on after they end, and that is worth exploring too. */
    private boolean hasGameEnded() {
        return belief.isGameOver()
                && tracker.state() >= 0
                && (!belief.now().hasBody() || runner.lastFailedAs(Failure.Kind.INCONCLUSIVE));
    }

    @Override
    public ActionHistory history() {
        return new ActionHistory(
                runner.entries(),
                choseIn,
                runner.count() - entriesBefore,
                scope.agent().body());
    }

    @Override
    public void before(Command command) {
        if (!roamer.isRoaming()) {
            tracker.before(command);
        }
    }

    @Override
    public void after(Command command, Outcome outcome) {
        Grid.Cell before = tracker.square();
        tracker.after(command, outcome);
        acted |= Command.acts(command) && !(outcome instanceof Outcome.Refused);
        exploration.screens.noteCycle(roamer.isRoaming());
        if (roamer.isRoaming()) {
            roamer.notePlace();
        }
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
        if (runner.screen().isPresent()
                && !(Screen.isInPlay(belief.now()) && groundMap.hasLayout() && groundMap.isOnGround())) {
            identifyWithoutGround();
            return;
        }
        int expected = tracker.state() < 0 ? tracker.expected() : tracker.state();
        NavigableState partial = tracker.partialState();
        if (expected >= 0
                && untried.isInspected(expected)
                && (tracker.state() >= 0 || !tracker.isFirstTry())
                && model.fits(expected, partial)) {
            tracker.commit(partial);
            choose(expected);
        } else {
            inspect(0);
        }
    }

    /** In a menu, in the air, or in a game with no layout, there is nowhere to go and look. */
    private void identifyWithoutGround() {
        NavigableState seen = tracker.partialState();
        boolean inMenu = belief.now().phase() != Phase.PLAYING;
        int state =
                tracker.commit(new NavigableState(seen.values(), seen.altered(), new TreeSet<>(), Set.of(), inMenu));
        offers.note(
                state,
                Screen.isInPlay(belief.now()) && !groundMap.hasLayout()
                        ? tracker.region(any -> true)
                        : ReachableRegion.NONE);
        choose(state);
    }

    /** @param seconds how long to explore new ground for, at the least */
    private void inspect(double seconds) {
        inspect(new StateInspection(scope, tracker, model, exploration.ground, seconds), true);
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
            if (runner.screen().isPresent()) {
                identifyWithoutGround();
            }
            return;
        }
        int state = tracker.commit(inspection.state(region, undisturbed));
        tracker.noteFixtures();
        exploration.ground.noteInspected(state, inspection.wasCutShort());
        mayExploreFurther = false;
        exploration.ground.note(region, groundMap);
        walker.edges().ifPresent(edges -> exploration.ground.noteEdges(region, edges));
        offers.note(state, region);
        choose(state);
    }

    private void choose(int state) {
        List<Optional<ExplorerAction>> offered = offers.in(state);
        untried.spend(belief.cycle() - lastChoiceCycle, onGround);
        lastChoiceCycle = belief.cycle();
        if (previous != null) {
            if (!previous.chosen.equals(Optional.of(InputActions.WAIT))) {
                exploration.noteActed();
            }
            exploration.strategy.learn(previous.state, previous.chosen, previous.reward, state, offered);
        }
        boolean plans = exploration.settings.strategy() == ExplorationStrategy.Kind.UNVISITED;
        UntriedActions.Target target = untried.claim(
                this,
                state,
                action -> untried.nearness(action, belief.position()),
                plans && renewable && actions > 0 && exploration.mayRestart());
        if (target == null
                || target.needsRestart()
                || offered.isEmpty()
                || actions++ >= exploration.settings.actions()) {
            return;
        }
        Optional<ExplorerAction> chosen = exploration.strategy.choose(
                state,
                offered,
                followUps
                        .next(state, offered)
                        .or(() -> Optional.ofNullable(target.first() == null ? target.action() : target.first())),
                scope.agent().random());
        exploration.noteAction(chosen);
        choseIn = state;
        entriesBefore = runner.count();
        model.add(new ConcreteState(
                state, belief.position().rounded(), belief.now().self().properties()));
        choiceListener.chose(
                state, offered.stream().limit(MAX_NAMED).map(Explorer::label).toList(), label(chosen));

        if (chosen.isPresent()) {
            perform(new ModelTransition.Move(state, chosen.get()));
        } else {
            moveAbout(state);
        }
    }

    private void moveAbout(int state) {
        Set<Grid.Cell> squares = model.state(state).squares();
        boolean canWalk = ExploredGround.hasRoom(squares)
                && (runner.screen().isEmpty() || (Screen.isInPlay(belief.now()) && groundMap.hasLayout()));
        boolean roams = exploration.screens.mayRoam(state)
                && (!canWalk
                        || !exploration.ground.hasWork(squares)
                        || (exploration.screens.hasWork(state)
                                && scope.agent().random().nextBoolean()));
        onGround = !roams;
        followUps.note(null, false);
        previous = new LastChoice(
                state,
                Optional.empty(),
                exploration.ground.hasWork(squares) || exploration.screens.hasWork(state) ? 1 : 0);
        if (roams) {
            roam(state);
        } else if (canWalk && mayExploreFurther && exploration.ground.hasMoreToSee(state)) {
            // An inspection ends with a pass over all known ground, so on a vast level they must get longer.
            inspect(belief.time() / 2);
        } else if (canWalk) {
            mayExploreFurther = true;
            walker.walk(state);
        }
    }

    private static String label(Optional<ExplorerAction> action) {
        return action.map(ExplorerAction::label).orElse("walk about");
    }

    private void perform(ModelTransition.Move move) {
        ExplorerAction action = move.action();
        boolean first = !untried.hasTried(move);
        previous = new LastChoice(move.state(), Optional.of(action), 1.0 / untried.noteTried(move));
        acted = false;
        onGround = action instanceof ExplorerAction.Push;
        followUps.note(move, first);
        avoidance.note(move, inputs.seemsToQuit(action));
        groundMap.setCautious(!(action instanceof ExplorerAction.GoTo || action instanceof ExplorerAction.Derived));
        runner.run(action, () -> false, failure -> {
            groundMap.setCautious(true);
            if (failure.isEmpty()) {
                exploration.noteSuccess(action);
            }
            if (acted || walker.hasLeft(move.state()) || (action.equals(InputActions.WAIT) && !fits(move.state()))) {
                tracker.begin(action, first, exploration.settings.offered().settle());
                settle();
                return;
            }
            tracker.observations.resume();
            if (failure.isPresent() && failure.get().kind() == Failure.Kind.GOAL && action.interacts()) {
                tracker.noteRefusal(action);
            } else if (action.equals(InputActions.WAIT)) {
                model.add(new ModelTransition(move.state(), action, move.state(), false));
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

    private void roam(int state) {
        roamer.roam(() -> !fits(state), last -> {
            if (last.isPresent() && !fits(state)) {
                afterInterruption(last.get());
            } else {
                runner.then(this::identifyState);
            }
        });
    }

    private boolean fits(int state) {
        return model.fits(state, tracker.partialState()) && !walker.hasLeft(state);
    }

    /** Goes on from wherever a walk or roaming has ended up, such as another screen. */
    private void afterInterruption(ExplorerAction action) {
        roamer.stop();
        groundMap.setCautious(true);
        double settle = exploration.settings.offered().settle();
        if (tracker.state() < 0) {
            tracker.observations.begin(settle);
        } else {
            tracker.begin(action, true, settle);
        }
        settle();
    }

    @Override
    public boolean noteQuit() {
        exploration.noteActed();
        avoidance.banLastInput();
        return avoidance.expectsQuit();
    }

    @Override
    public void abort(@Nullable Vec3 place, boolean byAction) {
        aborted = true;
        avoidance.avoid(place, byAction);
    }

    @Override
    public void end(boolean whole) {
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
