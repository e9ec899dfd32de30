package dev.iv4xr.engine.library;

import dev.iv4xr.engine.agent.Operand;
import dev.iv4xr.engine.agent.Scope;
import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.goal.Attempt;
import dev.iv4xr.engine.goal.FirstOf;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.goal.Mortal;
import dev.iv4xr.engine.goal.Sequence;
import dev.iv4xr.engine.goal.Status;
import dev.iv4xr.engine.navigation.Lead;
import dev.iv4xr.engine.navigation.Platforms;
import dev.iv4xr.engine.tactic.Aim;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Vec3;
import java.util.List;
import java.util.function.Supplier;

/** The goals with which an agent follows a {@link Lead}. They succeed whatever comes of it. */
final class Probes {
    /** Game seconds for a pad to act. */
    private static final double CHARGE = 5;

    /** Game seconds for cells to stream in. */
    private static final double DWELL = 2;

    /** Game seconds to go on beyond those that a free walk would take. */
    private static final double PRESSURE = 0.7;

    /** In game seconds. */
    private static final double LONGEST_RIDE = 30;

    private Probes() {}

    /** @param ifMissed told if the agent does not get to where the lead begins */
    static Goal follow(Lead lead, Runnable ifMissed) {
        return scope -> {
            Body body = scope.agent().body();
            Goal steps = lead.kind() == Lead.Kind.TELEPORT && lead.entity() != null
                    ? new Interact(Operand.of(lead.entity()))
                    : new Sequence(List.of(
                            Travel.reach(Operand.of(new Aim.Point(lead.from(), body.precision() + body.radius()))),
                            straight(lead::to, PRESSURE)));
            return untilMoved(orElse(
                            new Sequence(List.of(steps, waitFor(lead.kind() == Lead.Kind.PAD ? CHARGE : DWELL))),
                            ifMissed))
                    .start(scope);
        };
    }

    /** A lift may wait to be used. The agent does that if it stands on it, and stays aboard while it rises or sinks. */
    static Goal useFromAboard(String id) {
        return scope -> {
            Entity deck = scope.belief().entity(id);
            Body body = scope.agent().body();
            boolean waits = deck != null
                    && deck.is(Role.USABLE)
                    && Platforms.isDeck(deck, body)
                    && deck.bounds().distanceTo(scope.belief().position()) <= body.radius();
            return (waits
                            ? orElse(
                                    new Sequence(List.of(new Interact(Operand.of(id)), waitFor(DWELL), Probes::land)),
                                    () -> {})
                            : Goal.SUCCEED)
                    .start(scope);
        };
    }

    static Goal orElse(Goal goal, Runnable ifFailed) {
        return new FirstOf(List.of(goal, scope -> () -> {
            ifFailed.run();
            return Status.SUCCEEDED;
        }));
    }

    /** Walks at a point with no route, until it is there or has had the time. */
    static Goal straight(Supplier<Vec3> point, double extraSeconds) {
        return scope -> {
            Body body = scope.agent().body();
            double end = scope.belief().now().time()
                    + scope.belief().position().flatDistanceTo(point.get()) / body.speed()
                    + extraSeconds;
            return Mortal.guard(
                    scope,
                    () -> scope.belief().now().time() >= end
                                    || scope.belief().position().flatDistanceTo(point.get()) <= body.precision()
                            ? Status.SUCCEEDED
                            : Status.Acting.of(new Command.Move(point.get()), scope, "try the way to " + point.get()));
        };
    }

    static Goal waitFor(double seconds) {
        return scope -> {
            double end = scope.belief().now().time() + seconds;
            return Mortal.guard(
                    scope, () -> scope.belief().now().time() >= end ? Status.SUCCEEDED : Status.Acting.idle(scope));
        };
    }

    /** Waits for the end of a fall or a ride. */
    static Attempt land(Scope scope) {
        Belief belief = scope.belief();
        Attempt longest = waitFor(LONGEST_RIDE).start(scope);
        return () -> belief.position().y() != belief.before().self().position().y() ? longest.tick() : Status.SUCCEEDED;
    }

    private static Goal untilMoved(Goal goal) {
        return scope -> {
            long began = scope.belief().cycle();
            Attempt attempt = goal.start(scope);
            return () ->
                    scope.belief().cycle() > began && scope.agent().navigator().wasMoved()
                            ? Status.SUCCEEDED
                            : attempt.tick();
        };
    }
}
