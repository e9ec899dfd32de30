package dev.iv4xr.engine.library;

import dev.iv4xr.engine.agent.Operand;
import dev.iv4xr.engine.agent.Scope;
import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.goal.Attempt;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.goal.Sequence;
import dev.iv4xr.engine.goal.Status;
import dev.iv4xr.engine.navigation.Target;
import dev.iv4xr.engine.navigation.Trial;
import dev.iv4xr.engine.tactic.Actions;
import dev.iv4xr.engine.tactic.Aim;
import dev.iv4xr.engine.tactic.Choice;
import dev.iv4xr.engine.tactic.Guarded;
import dev.iv4xr.engine.tactic.LookFor;
import dev.iv4xr.engine.tactic.Priority;
import dev.iv4xr.engine.tactic.Tactic;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Vec3;
import java.util.List;

/** Finds an entity, goes there, and uses it once. Succeeds when the use has taken effect. */
public record Interact(Operand<String> entity) implements Goal {
    /** How often the agent may come within reach, only to lose sight of the entity there. */
    private static final int MOST_BLIND_ARRIVALS = 3;

    @Override
    public Attempt start(Scope scope) {
        String id = entity.resolve(scope);
        return scope.evidence().passesTest() ? twice(id, scope) : once(id, scope);
    }

    /** A game may measure its reach otherwise, so a test passes on a refusal only if it comes from close by too. */
    private static Attempt twice(String id, Scope scope) {
        return new Attempt() {
            private Attempt attempt = once(id, scope);
            private boolean again;

            @Override
            public Status tick() {
                Status status = attempt.tick();
                Entity known = scope.belief().entity(id);
                if (again
                        || known == null
                        || !(status instanceof Status.Failed failed)
                        || failed.failure().kind() != Failure.Kind.GOAL) {
                    return status;
                }
                again = true;
                Body body = scope.agent().body();
                Vec3 feet = scope.belief().position();
                Vec3 edge = known.bounds().nearestTo(feet);
                Vec3 spot = new Vec3(edge.x(), feet.y(), edge.z())
                        .plus(edge.headingTo(feet).times(1.5 * body.radius()));
                Aim.Point closer = new Aim.Point(spot, body.radius() / 2);
                if (feet.flatDistanceTo(edge) <= 2 * body.radius()
                        || !scope.agent().navigator().leads().canReach(spot)) {
                    return status;
                }
                Goal nearing = inner -> Probes.orElse(Travel.reach(Operand.of(closer)), () -> {})
                        .start(inner.withTrial(null));
                attempt = new Sequence(List.of(nearing, inner -> once(id, inner))).start(scope);
                return attempt.tick();
            }
        };
    }

    private static Attempt once(String id, Scope scope) {
        Aim.Thing aim = new Aim.Thing(id, null);
        boolean[] triedUnusable = {false};
        Delivery delivery = new Delivery(scope, "using '" + id + "'");
        Tactic tactic = Priority.of(
                unused -> turn -> delivery.giveUp(),
                unused -> turn -> refuseUnusable(aim, scope, delivery, triedUnusable),
                Actions.use(Operand.of(id), delivery::receive),
                unused -> turn -> useFromAfar(id, scope, delivery),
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
        return Actions.useNow(id, scope, delivery::receive);
    }

    /** A game may measure its reach to the box, so a thing is tried from where the agent was stopped if that is near. */
    private static Choice useFromAfar(String id, Scope scope, Delivery delivery) {
        Entity known = scope.belief().entity(id);
        Trial trial = scope.trial();
        Vec3 feet = scope.belief().position();
        boolean worthATry = known != null
                && trial != null
                && !trial.held().isEmpty()
                && known.is(Role.USABLE)
                && scope.belief().sees(id)
                && known.bounds().distanceTo(feet) <= scope.agent().body().reach()
                && scope.agent()
                        .navigator()
                        .isAt(new Target(
                                known.position(),
                                feet.distanceTo(known.position())
                                        + scope.agent().body().radius(),
                                known));
        return worthATry ? Actions.useNow(id, scope, delivery::receive) : Choice.None.DISABLED;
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
