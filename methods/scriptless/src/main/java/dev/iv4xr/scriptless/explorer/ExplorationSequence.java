package dev.iv4xr.scriptless.explorer;

import dev.iv4xr.engine.actions.ActionHistory;
import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.engine.episode.AgentWatcher;
import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.goal.NamedGoal;
import dev.iv4xr.engine.navigation.Sector;
import dev.iv4xr.engine.oracle.BugOccurrence;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Connects an {@link Explorer} to one episode, by supplying the episode's goal and watching the agent's commands. */
public final class ExplorationSequence implements AgentWatcher {
    private final ExplorationCoordinator exploration;
    private final int sequence;
    private final Consumer<Event> events;
    private final IntFunction<String> screenshots;
    private final boolean renewable;
    private final Sector sector;
    private @Nullable SequencePlayer explorer;

    /**
     * @param screenshots saves a screenshot for the state of this number and returns its file name, or "" if there is
     *     none
     * @param renewable whether a fresh world can follow this one
     * @param sector the ground to explore first
     */
    public ExplorationSequence(
            ExplorationCoordinator exploration,
            int sequence,
            Consumer<Event> events,
            IntFunction<String> screenshots,
            boolean renewable,
            Sector sector) {
        this.sector = sector;
        this.renewable = renewable;
        this.exploration = exploration;
        this.sequence = sequence;
        this.events = events;
        this.screenshots = screenshots;
    }

    /** A goal that succeeds when the sequence is over. */
    public Goal goal() {
        return new NamedGoal("sequence " + sequence, null, null, scope -> {
            Explorer.ChoiceListener listener = (state, offered, chosen) -> events.accept(new ActionChosen(
                    scope.agent().log().moment(),
                    sequence,
                    state,
                    offered,
                    chosen,
                    screenshots.apply(state),
                    exploration.coverage.measures(),
                    exploration.seconds()));
            scope.groundMap().exploreFirst(sector);
            explorer = exploration.xr == null
                    ? new Explorer(scope, exploration, listener, renewable)
                    : new XrExplorer(scope, exploration, exploration.xr, listener);
            return explorer;
        });
    }

    /** False while the setup is being played. */
    public boolean hasBegun() {
        return explorer != null;
    }

    public ActionHistory history(Body body) {
        return explorer == null ? new ActionHistory(List.of(), -1, 0, body) : explorer.history();
    }

    @Override
    public void before(Command command) {
        if (explorer != null) {
            explorer.before(command);
        }
    }

    @Override
    public void after(Command command, Outcome outcome) {
        if (explorer != null) {
            explorer.after(command, outcome);
        }
    }

    @Override
    public void end(boolean whole) {
        if (explorer != null) {
            explorer.end(whole);
        }
    }

    /**
     * Notes that the game has ended normally after an input, which later sequences then leave out. Returns whether the input
     * was named like a way to quit.
     */
    public boolean noteQuit() {
        return explorer != null && explorer.noteQuit();
    }

    /**
     * Ends the sequence after a bug that stops play or makes it misleading. Later sequences avoid the cause.
     *
     * @param byAction whether the cause is more likely the last interaction than the place
     */
    public void abort(BugOccurrence occurrence, boolean byAction) {
        if (explorer != null) {
            explorer.abort(
                    occurrence.place() == null
                            ? occurrence.failure().position()
                            : occurrence.place().centre(),
                    byAction);
        }
    }
}
