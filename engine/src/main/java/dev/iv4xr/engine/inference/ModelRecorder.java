package dev.iv4xr.engine.inference;

import dev.iv4xr.engine.actions.ActionSettings;
import dev.iv4xr.engine.actions.AvailableActions;
import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.engine.episode.AgentWatcher;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.model.ExplorerAction;
import dev.iv4xr.engine.model.NavigableState;
import dev.iv4xr.engine.model.StateModel;
import dev.iv4xr.engine.navigation.ReachableRegion;
import dev.iv4xr.engine.world.Grid;
import java.util.List;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Infers a model by watching an agent play an ordinary goal test. One instance serves one episode. */
public final class ModelRecorder implements AgentWatcher {
    private final StateModel model;
    private final GameCoverage coverage;
    private @Nullable ModelTracker tracker;
    private @Nullable GoalScope scope;

    /** The first square that the agent stood on in the current state. */
    private Grid.@Nullable Cell entrance;

    private @Nullable NavigableState atEntrance;

    /** The command of the last cycle. Controls that are held for many cycles are one action. */
    private Command last = Command.IDLE;

    private double heldSince;

    public ModelRecorder(StateModel model, GameCoverage coverage) {
        this.model = model;
        this.coverage = coverage;
    }

    /** Wraps the goal so that recording begins when it starts, because a model begins where the setup ends. */
    public Goal during(Goal goal) {
        return root -> {
            scope = root;
            tracker = new ModelTracker(root, model, coverage);
            noteEntrance(tracker);
            return goal.start(root);
        };
    }

    /** The names in the abstraction that match no property seen so far. */
    public List<String> unknownNames() {
        return scope == null ? List.of() : List.copyOf(model.abstraction().missingFrom(scope.belief()));
    }

    @Override
    public void before(Command command) {
        if (tracker != null && command.isInteraction() && !keepsHolding(command)) {
            heldSince = Objects.requireNonNull(scope).belief().time();
            commit(tracker, command.usedEntity());
            tracker.before(command);
        }
    }

    private boolean keepsHolding(Command command) {
        return command instanceof Command.Input input
                && last instanceof Command.Input before
                && last.isInteraction()
                && input.hold().equals(before.hold());
    }

    /** @param used the entity that the agent is about to use, which is therefore reachable */
    private void commit(ModelTracker active, @Nullable String used) {
        GoalScope root = Objects.requireNonNull(scope);
        ReachableRegion region = active.region(any -> false);
        if (atEntrance != null && !region.places().isEmpty() && !region.places().containsKey(entrance)) {
            // The agent cannot return to where it entered this state, so the walk is a transition of its own.
            active.commit(atEntrance);
            active.begin(ExplorerAction.GoTo.of(root.belief().position(), root.body(), root.space()), true, 0);
            atEntrance = null;
            noteEntrance(active);
        }
        if (used != null) {
            active.noteUsable(used);
        }
        active.commit(active.partialState());
    }

    @Override
    public void after(Command command, Outcome outcome) {
        if (tracker == null) {
            return;
        }
        GoalScope root = Objects.requireNonNull(scope);
        tracker.after(command, outcome);
        if (command.isInteraction() && outcome instanceof Outcome.Refused) {
            tracker.observations.resume();
        } else if (command.isInteraction() && command instanceof Command.Input input && keepsHolding(input)) {
            double seconds = (double) Math.round(1000 * (root.belief().time() - heldSince)) / 1000;
            tracker.prolong(
                    new ExplorerAction.Hold(new TreeMap<>(input.hold()), seconds), ActionSettings.DEFAULT_SETTLE);
        } else if (command.isInteraction()) {
            tracker.begin(AvailableActions.actionOf(command, root.space()), true, ActionSettings.DEFAULT_SETTLE);
            atEntrance = null;
        }
        last = command;
        noteEntrance(tracker);
    }

    private void noteEntrance(ModelTracker active) {
        if (atEntrance == null && active.square() != null && active.observations.isSettled()) {
            entrance = active.square();
            atEntrance = active.partialState();
        }
    }

    @Override
    public void end(boolean whole) {
        if (tracker != null) {
            commit(tracker, null);
            tracker.noteFinalGround();
        }
    }
}
