package dev.iv4xr.engine.solver;

import dev.iv4xr.engine.agent.Evidence;
import dev.iv4xr.engine.agent.Operand;
import dev.iv4xr.engine.agent.Scope;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.goal.Attempt;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.goal.Mortal;
import dev.iv4xr.engine.goal.Sequence;
import dev.iv4xr.engine.goal.Status;
import dev.iv4xr.engine.goal.Step;
import dev.iv4xr.engine.library.ConfirmUnreachable;
import dev.iv4xr.engine.library.Interact;
import dev.iv4xr.engine.library.Push;
import dev.iv4xr.engine.library.Travel;
import dev.iv4xr.engine.tactic.Achieve;
import dev.iv4xr.engine.tactic.Actions;
import dev.iv4xr.engine.tactic.Aim;
import dev.iv4xr.engine.tactic.Explore;
import dev.iv4xr.engine.tactic.Priority;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Vec3;
import java.util.List;

/** Turns errands into goals, with the names that the trace gives them. */
record ErrandGoals(Scope scope, Quest quest) {
    /** Game seconds to walk straight at something that moves. */
    private static final double HOMING = 1.5;

    Goal of(Errand errand) {
        if (errand instanceof Errand.Use use) {
            return step("try " + use.entity(), new Interact(Operand.of(use.entity())));
        }
        if (errand instanceof Errand.Explore explore) {
            double range = scope.agent().body().sight() / 2;
            return step(
                    "explore near " + explore.around(),
                    Travel.explore(point -> point.distanceTo(explore.around()) <= range));
        }
        if (errand instanceof Errand.Touch touch) {
            return walkOnto(touch);
        }
        if (errand instanceof Errand.Look look) {
            return lookAt(look.entity());
        }
        if (errand instanceof Errand.Wait wait) {
            return step("wait for slow effects", inner -> idleUntil(wait.until(), inner));
        }
        if (errand instanceof Errand.Heal heal) {
            Entity healer = scope.belief().entity(heal.entity());
            return step(
                    "heal at " + heal.entity(),
                    healer != null && healer.is(Role.USABLE)
                            ? new Interact(Operand.of(heal.entity()))
                            : Travel.reach(Operand.of(new Aim.Thing(heal.entity(), touch()))));
        }
        if (errand instanceof Errand.ConfirmNoWay) {
            return step("make sure that there is no way", confirmNoWay());
        }
        return quest instanceof Quest.Make ? lookAt(quest.entity()) : step("go to " + quest.entity(), reach());
    }

    private Goal walkOnto(Errand.Touch touch) {
        Goal push = new Push(Operand.of(new Aim.Thing(touch.entity(), null)));
        if (touch.stay() > 0) {
            Goal stay = inner -> idleUntil(inner.belief().now().time() + touch.stay(), inner);
            return step("stand on " + touch.entity(), new Sequence(List.of(push, stay)));
        }
        Entity entity = scope.belief().entity(touch.entity());
        return step("touch " + touch.entity(), entity != null && entity.is(Role.MOBILE) ? chase(entity.id()) : push);
    }

    /** Like a push, but the aim follows the entity. */
    private static Goal chase(String id) {
        Goal homeIn = inner -> {
            double end = inner.belief().now().time() + HOMING;
            return Mortal.guard(inner, () -> {
                Entity entity = inner.belief().entity(id);
                if (entity == null || inner.belief().now().time() >= end) {
                    return Status.SUCCEEDED;
                }
                Vec3 aim = new Vec3(
                        entity.position().x(),
                        inner.belief().position().y(),
                        entity.position().z());
                return Status.Acting.of(new Command.Move(aim), inner, "push " + id);
            });
        };
        return new Sequence(List.of(Travel.reach(Operand.of(new Aim.Thing(id, null))), homeIn));
    }

    private static Attempt idleUntil(double time, Scope scope) {
        return () -> scope.belief().now().time() < time ? Status.Acting.idle(scope) : Status.SUCCEEDED;
    }

    /** How near to a thing counts as touching it. */
    double touch() {
        return scope.agent().body().radius() + scope.agent().body().precision();
    }

    private Goal reach() {
        return Travel.reach(Operand.of(new Aim.Thing(quest.entity(), null)));
    }

    private static Goal lookAt(String entity) {
        return step("look at " + entity, Travel.observe(Operand.of(entity)));
    }

    /** For a condition it looks for any more ground, since what fulfils that may be anywhere. */
    private Goal confirmNoWay() {
        Goal walk = quest instanceof Quest.Reach
                ? reach()
                : new Achieve(never -> false, Priority.of(Actions.UNSTUCK, Explore.ACTION, Actions.ABORT));
        // It has changed the level already, so there is no call to tread lightly.
        return inner -> new ConfirmUnreachable(walk)
                .start(inner.evidence() == Evidence.LIGHT ? inner.needing(Evidence.FULL) : inner);
    }

    private static Goal step(String label, Goal goal) {
        return new Step(label, null, null, goal);
    }
}
