package dev.iv4xr.engine.xr;

import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.navigation.terrain.NavigationTarget;
import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Numbers;
import dev.iv4xr.engine.world.Pose;
import dev.iv4xr.engine.world.Quaternion;
import dev.iv4xr.engine.world.Ray;
import dev.iv4xr.engine.world.Vec3;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Carries what a hand holds to a target, and lets go of it there. */
final class Placing {
    /** How far from its goal a thing may be let go. */
    private static final double TOLERANCE = 0.15;

    /** A thing that is farther from the hand is held at a distance. */
    private static final double AT_HAND = 0.3;

    private final XrBody body;
    private final Side side;
    private final String id;
    private final NavigationTarget target;
    private final String name;

    Placing(XrBody body, Side side, NavigationTarget target, String name) {
        this.body = body;
        this.side = side;
        this.target = target;
        this.name = name;
        id = Objects.requireNonNull(body.grips.all().get(side)).entity();
    }

    private Optional<Box> thing() {
        return Optional.ofNullable(body.belief().entity(id)).map(Entity::bounds);
    }

    /** Where the thing's middle should be: on top of what has room for it, and else at or in the target. */
    private Vec3 goal(Box thing) {
        Entity entity = target.beside();
        double half = thing.size().y() / 2;
        if (entity == null) {
            return target.point().plus(0, half, 0);
        }
        Box box = entity.bounds();
        Vec3 focus = new Stances(body).focus(box, body.shoulder(side));
        boolean hasRoom = Math.min(box.size().x(), box.size().z())
                > Math.max(
                        body.metres(0.3),
                        1.5 * Math.max(thing.size().x(), thing.size().z()));
        Ray down = new Ray(
                new Vec3(focus.x(), box.max().y() + body.metres(0.05), focus.z()),
                new Vec3(focus.x(), box.min().y(), focus.z()));
        return body.surroundings
                .cast(down, Set.of())
                .filter(hit -> hasRoom
                        && Surroundings.isLevel(hit)
                        && hit.point().y() < body.feet().y() + body.metres(body.player.height()))
                .map(hit -> hit.point().plus(0, half + body.metres(0.01), 0))
                .orElse(focus);
    }

    Routine<Boolean> run() {
        return body.relax()
                .andThen(() -> thing().map(this::swing).orElse(Routine.done(false)))
                .andThen(() -> thing().map(this::carry)
                        .orElse(Routine.inconclusive(body.belief().describeUnknown(id))));
    }

    /** Turns the hand toward the goal if the thing hangs on its ray, which moves it farther than a walk would. */
    private Routine<Boolean> swing(Box thing) {
        Vec3 offset = thing.centre().minus(body.hand(side));
        double length = offset.length();
        if (thing.distanceTo(body.hand(side)) <= body.metres(AT_HAND)) {
            return Routine.done(false);
        }
        Vec3 goal = goal(thing);
        double rise = Math.max(
                -0.9 * length, Math.min(0.9 * length, goal.y() - body.hand(side).y()));
        Vec3 wanted = body.space()
                .origin()
                .headingTo(goal)
                .times(Math.sqrt(length * length - rise * rise))
                .plus(0, rise, 0);
        body.posture.arm(side).wanted = new Pose(
                body.posture.hand(side).position(),
                body.aiming.turning(
                        side,
                        body.space().directionFromWorld(offset),
                        body.space().directionFromWorld(wanted)));
        return body.move().andThen(() -> body.pause(0.3));
    }

    private Routine<Boolean> carry(Box thing) {
        Vec3 goal = goal(thing);
        Vec3 offset = thing.centre().minus(body.hand(side));
        boolean isAtHand = offset.length() <= body.metres(AT_HAND);
        Vec3 hand = isAtHand ? goal : goal.minus(offset);
        Entity beside = target.beside();
        Box aim = beside != null && beside.bounds().contains(goal) && isAtHand ? beside.bounds() : new Box(hand, hand);
        Quaternion orientation = body.posture.hand(side).orientation();
        String where = isAtHand
                ? name
                : "the place for putting '" + id + "' at " + name + " (it hangs "
                        + Numbers.text(Math.round(10 * offset.length() / body.metres(1)) / 10.0) + " m from the hand)";
        return new Stances(body).take(aim, side, where).andThen(() -> {
            if (!body.grips.isInHand(side) && thing().isPresent()) {
                return new Routine.Failed<>(Failure.Kind.GOAL, "'" + id + "' left the hand on the way to " + name);
            }
            return body.raise(side, isAtHand ? body.posture.hand(side).orientation() : orientation)
                    .andThen(() -> steer(goal, 4))
                    .andThen(() -> letGo(goal));
        });
    }

    /** Corrects the hand by where the thing has got to. */
    private Routine<Boolean> steer(Vec3 goal, int rounds) {
        Vec3 miss = thing().map(thing -> goal.minus(thing.centre())).orElse(Vec3.ZERO);
        if (rounds == 0 || miss.length() < body.metres(0.01) || !body.grips.isInHand(side)) {
            return Routine.done(true);
        }
        body.noteActing();
        Set<String> passable =
                target.beside() == null ? Set.of() : Set.of(target.beside().id());
        return body.shift(side, miss, passable).andThen(() -> steer(goal, rounds - 1));
    }

    private double miss(Vec3 goal, Box thing) {
        Entity beside = target.beside();
        double toTarget = beside == null
                ? Double.POSITIVE_INFINITY
                : thing.distanceTo(beside.bounds().nearestTo(thing.centre()));
        return Math.min(toTarget, thing.centre().distanceTo(goal));
    }

    private Routine<Boolean> letGo(Vec3 goal) {
        Optional<Box> before = thing();
        if (before.isPresent() && miss(goal, before.get()) > body.metres(TOLERANCE)) {
            return new Routine.Failed<>(
                    Failure.Kind.GOAL,
                    "'" + id + "' came no nearer to " + name + " than "
                            + Numbers.text(Math.round(100 * miss(goal, before.get())) / 100.0));
        }
        return body.pause(0.2)
                .andThen(() -> body.grips.letGo(side))
                .andThen(body::relax)
                .andThen(() -> {
                    // It may have dropped from there, or been used up. One that is elsewhere was turned down.
                    Optional<Vec3> elsewhere = thing().filter(thing -> miss(goal, thing) > body.metres(TOLERANCE))
                            .map(Box::centre)
                            .filter(centre -> centre.flatDistanceTo(goal) > body.metres(0.5));
                    return elsewhere.isEmpty()
                            ? Routine.done(true)
                            : new Routine.Failed<>(
                                    Failure.Kind.GOAL,
                                    "'" + id + "' was let go at " + name + ", but went to "
                                            + body.show(elsewhere.get().rounded()));
                });
    }
}
