package dev.iv4xr.engine.library;

import dev.iv4xr.engine.agent.Operand;
import dev.iv4xr.engine.agent.Scope;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.goal.Attempt;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.goal.Status;
import dev.iv4xr.engine.tactic.Actions;
import dev.iv4xr.engine.tactic.Aim;
import dev.iv4xr.engine.tactic.Choice;
import dev.iv4xr.engine.tactic.Guarded;
import dev.iv4xr.engine.tactic.LookFor;
import dev.iv4xr.engine.tactic.Priority;
import dev.iv4xr.engine.tactic.Tactic;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Role;

/** Finds an entity, goes there, and uses it once. Succeeds when the use has taken effect. */
public record Interact(Operand<String> entity) implements Goal {
    /** How often the agent may come within reach, only to lose sight of the entity there. */
    private static final int MOST_BLIND_ARRIVALS = 3;

    @Override
    public Attempt start(Scope scope) {
        String id = entity.resolve(scope);
        Aim.Thing aim = new Aim.Thing(id, null);
        boolean[] triedUnusable = {false};
        Delivery delivery = new Delivery(scope, "using '" + id + "'");
        Tactic tactic = Priority.of(
                unused -> turn -> delivery.giveUp(),
                unused -> turn -> refuseUnusable(aim, scope, delivery, triedUnusable),
                Actions.use(Operand.of(id), delivery::receive),
                new Guarded(
                        unused -> Travel.isAt(aim, scope),
                        unused -> scope.belief().sees(id),
                        regainingSight(id)),
                Travel.goingTo(aim));
        return Travel.pursue(scope, unused -> delivery.isDone() && !triedUnusable[0], tactic);
    }

    /** A bridge may have forgotten the role, so a test passes on this only once the game itself has refused. */
    private static Choice refuseUnusable(Aim.Thing aim, Scope scope, Delivery delivery, boolean[] tried) {
        String id = aim.id();
        if (tried[0] && delivery.isDone()) {
            return new Choice.GiveUp(
                    scope.failure(
                            Failure.Kind.INCONCLUSIVE,
                            "'" + id
                                    + "' lacks the role usable, but the game did not refuse to use it; give it the role, or refuse the use"));
        }
        Entity known = scope.belief().entity(id);
        if (known == null || known.is(Role.USABLE)) {
            return Choice.None.DISABLED;
        }
        if (!scope.evidence().passesTest()) {
            return new Choice.GiveUp(
                    scope.failure(Failure.Kind.GOAL, "'" + id + "' is a " + known.type() + ", which cannot be used"));
        }
        if (!Travel.isAt(aim, scope) || !scope.belief().sees(id)) {
            return Choice.None.DISABLED;
        }
        tried[0] = true;
        return new Choice.Act(
                Status.Acting.of(new Command.Use(id), scope, "interact " + id).withReceipt(delivery::receive));
    }

    private static Tactic regainingSight(String id) {
        int[] arrivals = {0};
        return scope -> {
            if (++arrivals[0] > MOST_BLIND_ARRIVALS) {
                return turn -> new Choice.GiveUp(
                        scope.failure(Failure.Kind.STUCK, "'" + id + "' is out of sight from within reach"));
            }
            return Priority.of(new LookFor(id), Actions.ABORT).start(scope);
        };
    }
}
