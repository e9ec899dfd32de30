package dev.iv4xr.engine.inference;

import dev.iv4xr.engine.actions.AvailableActions;
import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.engine.library.Push;
import dev.iv4xr.engine.model.ExplorerAction;
import dev.iv4xr.engine.model.ModelEntity;
import dev.iv4xr.engine.model.ModelTransition;
import dev.iv4xr.engine.model.NavigableState;
import dev.iv4xr.engine.model.StateModel;
import dev.iv4xr.engine.navigation.GroundMap;
import dev.iv4xr.engine.navigation.GroundSquares;
import dev.iv4xr.engine.navigation.ReachableRegion;
import dev.iv4xr.engine.navigation.terrain.NavigationTarget;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Grid;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Updates a model and the coverage figures as one agent plays. The caller tells it when an action has finished. */
public final class ModelTracker {
    /** Counting the ground takes a pass over all of it. With more squares than this, that is done ever more rarely. */
    private static final int LARGE = 5_000;

    public final StateObservations observations;

    private final GoalScope scope;
    private final Belief belief;
    private final GroundMap groundMap;
    private final StateModel model;
    private final GameCoverage coverage;
    private final Set<Grid.Cell> walked = new HashSet<>();
    private final NavigableSet<String> used = new TreeSet<>();
    private ModelTransition.@Nullable Move move;
    private @Nullable ModelTransition recorded;
    private Grid.@Nullable Cell square;
    /** Whether a push has put the agent on ground that no walk leads to, such as the top of a wall. */
    private boolean isStray;

    private String scene = "";

    /** The squares of the scene that the agent was last in. They are kept after it leaves that scene. */
    private @Nullable GroundSquares squares;

    /** The cycle from which the ground may be counted again. */
    private long nextCount;

    private int state = -1;
    private boolean firstTry;

    public ModelTracker(GoalScope scope, StateModel model, GameCoverage coverage) {
        this.scope = scope;
        this.model = model;
        this.coverage = coverage;
        belief = scope.belief();
        groundMap = scope.agent().groundMap();
        observations = new StateObservations(scope, model);
        belief.entities().forEach(this::noteEntity);
        absorb();
    }

    private void noteEntity(Entity entity) {
        if (!belief.isTransient(entity.id())) {
            model.noteEntity(entity.id(), ModelEntity.of(entity));
            coverage.noteSeen(entity);
        }
    }

    public void before(Command command) {
        if (Command.acts(command)) {
            observations.suspend(Command.entityOf(command));
        }
    }

    public void after(Command command, Outcome outcome) {
        String target = Command.entityOf(command);
        if (target != null && outcome instanceof Outcome.Done) {
            coverage.noteUsed(target);
        }
        belief.changed().forEach(this::noteEntity);
        absorb();
    }

    private void absorb() {
        observations.absorb();
        if (!belief.now().isInScene()) {
            return;
        }
        if (!scene.equals(scope.agent().scene())) {
            noteFinalGround();
            isStray = false;
            nextCount = 0;
        }
        scene = scope.agent().scene();
        GroundSquares current = groundMap.hasLayout() ? groundMap.squares() : null;
        squares = current;
        Grid.Cell here = current == null ? null : current.here();
        if (current != null && here != null) {
            noteStanding(here, current);
        }
        square = here;
        if (here != null && observations.isSettled()) {
            walked.add(here);
        }
    }

    private void noteStanding(Grid.Cell here, GroundSquares ground) {
        boolean mayCount = belief.cycle() >= nextCount;
        isStray = !coverage.knowsGround(here) && (isStray || (mayCount && Push.wasUnderway(scope.agent())));
        if (!here.equals(square) && !isStray) {
            if (mayCount && !coverage.knowsGround(here)) {
                noteGround(ground);
            }
            coverage.noteWalked(here);
        }
    }

    private Set<Grid.Cell> noteGround(GroundSquares ground) {
        Map<Grid.Cell, Boolean> connected = ground.connected();
        coverage.noteGround(scene, ground.squares(), connected);
        nextCount = belief.cycle() + (connected.size() > LARGE ? connected.size() / 2 : 0);
        return connected.keySet();
    }

    /** Call it in each new state. The last unseen squares may be ones that the leaf of a door covers only now. */
    public void noteFixtures() {
        if (squares != null && !isStray && coverage.lacksLittle()) {
            noteGround(squares);
        }
    }

    /** A game may report its cells gradually, so the ground is counted again at the end of each scene. */
    public void noteFinalGround() {
        GroundSquares last = squares;
        if (last != null && !isStray) {
            coverage.noteEdges(noteGround(last), last.atUnseenEdge());
            coverage.noteGapsAndPlatforms(last);
        }
    }

    /** Null while the agent is off the ground. */
    public Grid.@Nullable Cell square() {
        return square;
    }

    /** What the agent can reach now, among the entities that match the predicate. */
    public ReachableRegion region(Predicate<Entity> wanted) {
        Map<String, NavigationTarget> targets = new LinkedHashMap<>();
        belief.entities().stream()
                .filter(entity -> !belief.isTransient(entity.id()))
                .filter(wanted)
                .forEach(entity -> targets.put(
                        entity.id(),
                        NavigationTarget.nextTo(entity, scope.agent().body())));
        ReachableRegion region = AvailableActions.region(scope.agent(), targets);
        if (groundMap.hasLayout()) {
            coverage.note(region);
        }
        return region;
    }

    void noteUsable(String entity) {
        used.add(entity);
    }

    /** The current state as far as it is known without inspecting it: only what the agent has walked on and used. */
    public NavigableState partialState() {
        return new NavigableState(
                observations.values(), observations.altered(), new TreeSet<>(used), Set.copyOf(walked), false);
    }

    /** The number of the current state; -1 before it is {@link #commit committed}. */
    public int state() {
        return state;
    }

    /** The state that the last action led to before, or the start state if there was no action; -1 if unknown. */
    public int expected() {
        ModelTransition known = move == null ? null : model.latest(move);
        return move == null ? model.start() : known == null ? -1 : known.to();
    }

    /** Tells the model which state the last action led to. A later call corrects an earlier one. */
    public int commit(NavigableState seen) {
        int former = state;
        state = model.identify(seen, state < 0 ? expected() : state);
        coverage.noteState(state);
        if (move == null) {
            model.startAt(state);
        } else if (state != former) {
            if (recorded != null) {
                model.retract(recorded);
            }
            recorded = new ModelTransition(move.state(), move.action(), state, false);
            record(recorded);
        }
        return state;
    }

    private void record(ModelTransition transition) {
        model.add(transition);
        coverage.noteMove(transition.move());
    }

    public void noteRefusal(ExplorerAction action) {
        record(new ModelTransition(state, action, state, true));
    }

    /** Whether the last action was this test's first try of it in that state. */
    public boolean isFirstTry() {
        return firstTry;
    }

    /** Starts a new state, which this action led to from the current one. */
    public void begin(ExplorerAction action, boolean first, double settle) {
        firstTry = first;
        move = new ModelTransition.Move(state, action);
        recorded = null;
        state = -1;
        walked.clear();
        used.clear();
        observations.begin(settle);
        absorb();
    }

    /** Replaces the action that began this state with a longer one, which has only just ended. */
    void prolong(ExplorerAction action, double settle) {
        move = new ModelTransition.Move(Objects.requireNonNull(move).state(), action);
        observations.begin(settle);
    }
}
