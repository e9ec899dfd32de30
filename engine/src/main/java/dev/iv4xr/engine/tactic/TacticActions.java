package dev.iv4xr.engine.tactic;

import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.agent.Operand;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.goal.GoalAttempt;
import dev.iv4xr.engine.goal.GoalStatus;
import dev.iv4xr.engine.navigation.NavigationTarget;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Role;
import java.util.function.Consumer;

/** The actions that keep no state of their own. */
public final class TacticActions {

    public static final Tactic IDLE = scope -> cycleState -> new TacticChoice.Act(GoalStatus.Acting.idle(scope));

    /** Fails the goal: for the reason that stopped the actions before it, if one did. */
    public static final Tactic ABORT = scope -> cycleState -> {
        CycleState.Obstruction cause = cycleState.obstruction();
        return new TacticChoice.GiveUp(
                cause == null
                        ? scope.failure(Failure.Kind.GOAL, "the tactic aborted")
                        : scope.failure(cause.kind(), cause.message().get()));
    };

    /** Enabled when a walk has stalled and there is still something to try. */
    public static final Tactic UNSTUCK = scope -> cycleState -> scope.agent()
            .navigator()
            .recover()
            .<TacticChoice>map(
                    spot -> new TacticChoice.Act(GoalStatus.Acting.of(new Command.Move(spot), scope, "unstuck")))
            .orElse(TacticChoice.None.DISABLED);

    private TacticActions() {}

    /** A goal that takes no time, as an action that takes the cycle. */
    public static Tactic instant(Goal goal, String name) {
        return scope -> cycleState -> {
            goal.start(scope).tick();
            return new TacticChoice.Act(GoalStatus.Acting.of(Command.IDLE, scope, name));
        };
    }

    /** One of the connector's own actions; its arguments are worked out each time. */
    public static Tactic act(Operand<Command.Custom> action, Consumer<Outcome> receipt) {
        return scope -> cycleState -> {
            Command.Custom command = action.resolve(scope);
            return new TacticChoice.Act(GoalStatus.Acting.of(command, scope, "act " + command.name())
                    .withReceipt(receipt));
        };
    }

    /** Uses an entity; enabled while it is usable, in view and within reach. */
    public static Tactic use(Operand<String> entity, Consumer<Outcome> receipt) {
        return scope -> cycleState -> {
            String id = entity.resolve(scope);
            scope.mentions().accept(id);
            Entity known = scope.belief().entity(id);
            if (known == null
                    || !known.is(Role.USABLE)
                    || !scope.belief().sees(id)
                    || !scope.agent()
                            .navigator()
                            .isAt(NavigationTarget.nextTo(known, scope.agent().body()))) {
                return TacticChoice.None.DISABLED;
            }
            return useNow(id, scope, receipt);
        };
    }

    /** Sends the use, whether or not it is likely to work. */
    public static TacticChoice useNow(String id, GoalScope scope, Consumer<Outcome> receipt) {
        return new TacticChoice.Act(GoalStatus.Acting.of(new Command.Use(id), scope, "interact " + id)
                .withReceipt(receipt));
    }

    /** Runs a subgoal to its end before the goal is tested again. If the subgoal fails, so does the goal. */
    public static Tactic deploy(Goal subgoal) {
        return scope -> cycleState -> {
            GoalAttempt attempt = subgoal.start(scope);
            GoalStatus status = attempt.tick();
            if (status instanceof GoalStatus.Acting acting) {
                cycleState.deploy(attempt);
                return new TacticChoice.Act(acting);
            }
            return status instanceof GoalStatus.Failed failed
                    ? new TacticChoice.GiveUp(failed.failure())
                    : TacticChoice.None.FINISHED;
        };
    }
}
