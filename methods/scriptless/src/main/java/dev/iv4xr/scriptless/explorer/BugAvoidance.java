package dev.iv4xr.scriptless.explorer;

import dev.iv4xr.engine.actions.ActionHistory;
import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.model.ExplorerAction;
import dev.iv4xr.engine.model.ModelTransition;
import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Vec3;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Works out what has ended an explorer's sequence, and keeps later sequences away from it. */
final class BugAvoidance {
    /** Game seconds for which an input that is named like a way to quit is the likeliest cause, whatever came after it. */
    private static final double SHUTDOWN = 10;

    private final GoalScope scope;
    private final ExplorationCoordinator exploration;
    private final ActionRunner runner;
    private final Roamer roamer;
    private ModelTransition.@Nullable Move lastInput;
    private ModelTransition.@Nullable Move quitting;
    private double quitAt = Double.NEGATIVE_INFINITY;

    BugAvoidance(GoalScope scope, ExplorationCoordinator exploration, ActionRunner runner, Roamer roamer) {
        this.scope = scope;
        this.exploration = exploration;
        this.runner = runner;
        this.roamer = roamer;
    }

    /** To be called as each chosen action begins. */
    void note(ModelTransition.Move move, boolean seemsToQuit) {
        if (!(move.action() instanceof ExplorerAction.Wait)) {
            lastInput = move.action().isInput() ? move : null;
        }
        if (seemsToQuit) {
            quitting = move;
            quitAt = scope.belief().time();
        }
    }

    /** Whether a recent input was named like a way to quit. */
    boolean expectsQuit() {
        return scope.belief().time() - quitAt <= SHUTDOWN;
    }

    void banLastInput() {
        if (quitting != null && expectsQuit()) {
            exploration.untried.banOnScreen(quitting);
        } else if (roamer.isRoaming()) {
            roamer.leaveOutLast();
        } else if (lastInput != null) {
            exploration.untried.banOnScreen(lastInput);
        }
    }

    /** @param byAction whether the cause is more likely the last interaction than the place */
    void avoid(@Nullable Vec3 place, boolean byAction) {
        if (byAction && (roamer.isRoaming() || lastInput != null)) {
            banLastInput();
            return;
        }
        List<ActionHistory.Entry> entries = runner.entries();
        for (int i = entries.size() - 1; i >= 0; i--) {
            ExplorerAction action = entries.get(i).action();
            if (action instanceof ExplorerAction.Push
                    || action instanceof ExplorerAction.PushAt
                    || (byAction && action.interacts())) {
                exploration.untried.ban(action);
                return;
            }
            if (!byAction) {
                break;
            }
        }
        double side = 2 * scope.body().radius();
        if (place != null) {
            exploration.ground.avoid(Box.around(place, new Vec3(side, side, side)));
        }
    }
}
