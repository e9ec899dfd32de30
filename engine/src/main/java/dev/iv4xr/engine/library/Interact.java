package dev.iv4xr.engine.library;

import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.agent.Operand;
import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.goal.GoalAttempt;
import dev.iv4xr.engine.goal.GoalStatus;
import dev.iv4xr.engine.goal.Sequence;
import dev.iv4xr.engine.navigation.terrain.BlockageLog;
import dev.iv4xr.engine.navigation.terrain.NavigationTarget;
import dev.iv4xr.engine.tactic.GuardedTactic;
import dev.iv4xr.engine.tactic.LookFor;
import dev.iv4xr.engine.tactic.MoveTarget;
import dev.iv4xr.engine.tactic.PriorityTactic;
import dev.iv4xr.engine.tactic.Tactic;
import dev.iv4xr.engine.tactic.TacticActions;
import dev.iv4xr.engine.tactic.TacticChoice;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Vec3;

/** Finds an entity, goes there, and uses it once. Succeeds when the use has taken effect. */
public record Interact(Operand<String> entity) implements Goal {
    /** How often the agent may come within reach, only to lose sight of the entity there. */
    private static final int MAX_BLIND_ARRIVALS = 3;

    @Override
    public GoalAttempt start(GoalScope scope) {
        String id = entity.resolve(scope);
        return scope.evidence().passesTest() ? withRetryFromCloseBy(id, scope) : useOnce(id, scope);
    }

    /**
     * A game may measure reach differently, so a {@code must-fail} accepts a refusal only after a second try from close
     * by.
     */
    private static GoalAttempt withRetryFromCloseBy(String id, GoalScope scope) {
        return new GoalAttempt() {
            private GoalAttempt attempt = useOnce(id, scope);
            private boolean again;

            @Override
            public GoalStatus tick() {
                GoalStatus status = attempt.tick();
                Entity known = scope.belief().entity(id);
                if (again
                        || known == null
                        || !(status instanceof GoalStatus.Failed failed)
                        || failed.failure().kind() != Failure.Kind.GOAL) {
                    return status;
                }
                again = true;
                Body body = scope.body();
                Vec3 feet = scope.belief().position();
                Vec3 edge = known.bounds().nearestTo(feet);
                Vec3 spot = new Vec3(edge.x(), feet.y(), edge.z())
                        .plus(edge.headingTo(feet).times(1.5 * body.radius()));

                if (feet.flatDistanceTo(edge) <= 2 * body.radius()
                        || !scope.groundMap().passageFinder().canWalkTo(spot)) {
                    return status;
                }
                Goal nearing = inner -> PassageProbes.orElse(TravelGoals.goTo(spot, body.radius() / 2), () -> {})
                        .start(inner.withBlockages(null));
                attempt = Sequence.of(nearing, inner -> useOnce(id, inner)).start(scope);
                return attempt.tick();
            }
        };
    }

    private static GoalAttempt useOnce(String id, GoalScope scope) {
        MoveTarget.OfEntity target = new MoveTarget.OfEntity(id, null);
        boolean[] triedUnusable = {false};
        CommandDelivery delivery = new CommandDelivery(scope, "using '" + id + "'");
        Tactic tactic = PriorityTactic.of(
                unused -> cycleState -> delivery.giveUp(),
                unused -> cycleState -> refuseUnusable(target, scope, delivery, triedUnusable),
                TacticActions.use(Operand.of(id), delivery::receive),
                unused -> cycleState -> useFromAfar(id, scope, delivery),
                new GuardedTactic(
                        unused -> TravelGoals.isAt(target, scope),
                        unused -> scope.belief().sees(id),
                        regainingSight(id)),
                TravelGoals.goingTo(target));
        return TravelGoals.pursue(
                scope,
                unused -> (delivery.isDone() && !triedUnusable[0])
                        || scope.agent().abilities().hasJustTakenEffect(id, scope.agent()),
                tactic);
    }

    /**
     * A bridge may have left out the role, so a {@code must-fail} passes only once the game itself has refused the use.
     */
    private static TacticChoice refuseUnusable(
            MoveTarget.OfEntity target, GoalScope scope, CommandDelivery delivery, boolean[] tried) {
        String id = target.id();
        if (tried[0] && delivery.isDone()) {
            return new TacticChoice.GiveUp(
                    scope.failure(
                            Failure.Kind.INCONCLUSIVE,
                            "'" + id
                                    + "' lacks the role usable, but the game did not refuse to use it; give it the role, or refuse the use"));
        }
        Entity known = scope.belief().entity(id);
        if (known == null || TacticActions.mayBeUsable(known, scope)) {
            return TacticChoice.None.DISABLED;
        }
        if (!scope.evidence().passesTest()) {
            return new TacticChoice.GiveUp(
                    scope.failure(Failure.Kind.GOAL, "'" + id + "' is a " + known.type() + ", which cannot be used"));
        }
        if (!TravelGoals.isAt(target, scope) || !scope.belief().sees(id)) {
            return TacticChoice.None.DISABLED;
        }
        tried[0] = true;
        return TacticActions.useNow(known, scope, delivery::receive);
    }

    /**
     * A game may measure reach to the bounding box, so try the use from where an obstacle stopped the agent, if that is
     * near.
     */
    private static TacticChoice useFromAfar(String id, GoalScope scope, CommandDelivery delivery) {
        Entity known = scope.belief().entity(id);
        BlockageLog blockages = scope.blockages();
        Vec3 feet = scope.belief().position();
        if (known == null) {
            return TacticChoice.None.DISABLED;
        }
        boolean worthATry = blockages != null
                && !blockages.stoppedBy().isEmpty()
                && known.is(Role.USABLE)
                && scope.belief().sees(id)
                && known.bounds().distanceTo(feet) <= scope.body().reach()
                && scope.groundMap()
                        .isAt(new NavigationTarget(
                                known.position(),
                                feet.distanceTo(known.position()) + scope.body().radius(),
                                known));
        return worthATry ? TacticActions.useNow(known, scope, delivery::receive) : TacticChoice.None.DISABLED;
    }

    private static Tactic regainingSight(String id) {
        int[] arrivals = {0};
        return scope -> {
            if (++arrivals[0] > MAX_BLIND_ARRIVALS) {
                return cycleState -> new TacticChoice.GiveUp(
                        scope.failure(Failure.Kind.STUCK, "'" + id + "' is out of sight from within reach"));
            }
            return PriorityTactic.of(new LookFor(id), TacticActions.ABORT).start(scope);
        };
    }
}
