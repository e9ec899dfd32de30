package dev.iv4xr.engine.tactic;

import dev.iv4xr.engine.agent.Operand;
import dev.iv4xr.engine.agent.Scope;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.goal.Attempt;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.goal.Status;
import dev.iv4xr.engine.navigation.Target;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Role;
import java.util.function.Consumer;

/** The actions that keep no state of their own. */
public final class Actions {

    public static final Tactic IDLE = scope -> turn -> new Choice.Act(Status.Acting.idle(scope));

    /** Fails the goal: for the reason that stopped the actions before it, if one did. */
    public static final Tactic ABORT = scope -> turn -> {
        Turn.Obstruction cause = turn.obstruction();
        return new Choice.GiveUp(
                cause == null
                        ? scope.failure(Failure.Kind.GOAL, "the tactic aborted")
                        : scope.failure(cause.kind(), cause.message().get()));
    };

    /** Enabled when a walk has stalled and there is still something to try. */
    public static final Tactic UNSTUCK = scope -> turn -> scope.agent()
            .navigator()
            .recover()
            .<Choice>map(spot -> new Choice.Act(Status.Acting.of(new Command.Move(spot), scope, "unstuck")))
            .orElse(Choice.None.DISABLED);

    private Actions() {}

    /** A goal that takes no time, as an action that takes the cycle. */
    public static Tactic instant(Goal goal, String name) {
        return scope -> turn -> {
            goal.start(scope).tick();
            return new Choice.Act(Status.Acting.of(Command.IDLE, scope, name));
        };
    }

    /** One of the connector's own actions; its arguments are worked out each time. */
    public static Tactic act(Operand<Command.Custom> action, Consumer<Outcome> receipt) {
        return scope -> turn -> {
            Command.Custom command = action.resolve(scope);
            return new Choice.Act(
                    Status.Acting.of(command, scope, "act " + command.name()).withReceipt(receipt));
        };
    }

    /** Uses an entity; enabled while it is usable, in view and within reach. */
    public static Tactic use(Operand<String> entity, Consumer<Outcome> receipt) {
        return scope -> turn -> {
            String id = entity.resolve(scope);
            scope.mentions().accept(id);
            Entity known = scope.belief().entity(id);
            if (known == null
                    || !known.is(Role.USABLE)
                    || !scope.belief().sees(id)
                    || !scope.agent()
                            .navigator()
                            .isAt(Target.nextTo(known, scope.agent().body()))) {
                return Choice.None.DISABLED;
            }
            return useNow(id, scope, receipt);
        };
    }

    /** Sends the use, whether or not it is likely to work. */
    public static Choice useNow(String id, Scope scope, Consumer<Outcome> receipt) {
        return new Choice.Act(
                Status.Acting.of(new Command.Use(id), scope, "interact " + id).withReceipt(receipt));
    }

    /** Runs a subgoal to its end before the goal is tested again. If the subgoal fails, so does the goal. */
    public static Tactic deploy(Goal subgoal) {
        return scope -> turn -> {
            Attempt attempt = subgoal.start(scope);
            Status status = attempt.tick();
            if (status instanceof Status.Acting acting) {
                turn.deploy(attempt);
                return new Choice.Act(acting);
            }
            return status instanceof Status.Failed failed ? new Choice.GiveUp(failed.failure()) : Choice.None.FINISHED;
        };
    }
}
