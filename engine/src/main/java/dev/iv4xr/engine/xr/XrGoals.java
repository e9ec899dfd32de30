package dev.iv4xr.engine.xr;

import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.agent.Operand;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.goal.FailOnDeath;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.goal.GoalStatus;
import dev.iv4xr.engine.goal.Sequence;
import dev.iv4xr.engine.library.TravelGoals;
import dev.iv4xr.engine.navigation.terrain.NavigationTarget;
import dev.iv4xr.engine.tactic.MoveTarget;
import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Quaternion;
import dev.iv4xr.engine.world.Vec3;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The steps that a head and hands do. */
public final class XrGoals {
    /** How near to its target a teleport must land. */
    private static final double LANDING = 0.5;

    /** From how far it points at a thing without going nearer. */
    private static final double POINTING = 30;

    public static final Goal LOOK_ROUND = playing("look round", XrGoals::lookRound);

    static final Goal ENTER = playing("enter", body -> Routine.done(true));

    private XrGoals() {}

    static Goal playing(String action, Function<XrBody, Routine<?>> routine) {
        return using(action, body -> routine.apply(body).map(unused -> Optional.empty()));
    }

    /** @param routine gives the entity that it has used, if any, which beliefs, oracles and models then hear of */
    private static Goal using(String action, Function<XrBody, Routine<Optional<String>>> routine) {
        return scope -> {
            XrBody body = XrBody.of(scope.agent());
            Routine.Cursor<Optional<String>> cursor =
                    new Routine.Cursor<>(() -> body.enter().andThen(() -> routine.apply(body)));
            boolean[] hasTold = {false};
            return FailOnDeath.guard(scope, () -> {
                Routine<Optional<String>> step = cursor.next();
                if (step instanceof Routine.Send<Optional<String>> send) {
                    return GoalStatus.Acting.of(send.command(), scope, action);
                }
                if (step instanceof Routine.Failed<Optional<String>> failed) {
                    return new GoalStatus.Failed(scope.failure(failed.kind(), failed.message()));
                }
                Optional<String> used =
                        ((Routine.Done<Optional<String>>) step).value().filter(any -> !hasTold[0]);
                hasTold[0] = true;
                return used.<GoalStatus>map(id -> GoalStatus.Acting.using(id, Command.IDLE, scope))
                        .orElse(GoalStatus.SUCCEEDED);
            });
        };
    }

    /** Enters, and brings the target into view if it is an entity. */
    private static Goal at(Operand<MoveTarget> where, BiFunction<MoveTarget, GoalScope, Goal> goal) {
        return scope -> {
            MoveTarget target = where.resolve(scope);
            Goal finding = target instanceof MoveTarget.OfEntity entity
                    ? TravelGoals.observe(Operand.of(entity.id()))
                    : Goal.SUCCEED;
            return Sequence.of(
                            ENTER, finding, inner -> goal.apply(target, inner).start(inner))
                    .start(scope);
        };
    }

    static Routine<Boolean> lookRound(XrBody body) {
        body.travel.noteVisit(body.feet());
        body.posture.relax();
        return Routine.any(List.of(1, 2, 3), third -> {
            body.posture.gaze =
                    Quaternion.facing(Quaternion.of(2 * Math.PI / 3, 0).rotate(body.posture.heading()));
            return body.move().map(unused -> false);
        });
    }

    /**
     * Uses an entity by some gestures only.
     *
     * @param device null for any that the player has
     * @param side null for either hand
     */
    public static Goal use(
            Operand<String> entity, Set<Gesture> gestures, @Nullable Device device, @Nullable Side side) {
        return handUse("interact ", entity, (body, id) -> new HandUse(body, id, gestures, device, side, false));
    }

    /** Succeeds when the entity follows a hand, which then keeps hold of it. */
    public static Goal grab(Operand<String> entity, @Nullable Device device, @Nullable Side side) {
        return handUse("grab ", entity, (body, id) -> new HandUse(body, id, Set.of(Gesture.GRAB), device, side, true));
    }

    private static Goal handUse(String verb, Operand<String> entity, BiFunction<XrBody, String, HandUse> use) {
        return at(scope -> new MoveTarget.OfEntity(entity.resolve(scope), null), (target, scope) -> {
            String id = target.describe(scope);
            return using(verb + id, body -> use.apply(body, id).run().map(gesture -> Optional.of(id)));
        });
    }

    /** @param side null for the hand that holds something */
    public static Goal place(Operand<MoveTarget> where, @Nullable Side side) {
        return at(
                where,
                (target, scope) -> using("place at " + target.describe(scope), body -> {
                    Optional<Side> holder = body.grips.all().keySet().stream()
                            .filter(each -> side == null || each == side)
                            .findFirst();
                    NavigationTarget place = Objects.requireNonNull(target.target(scope));
                    return holder.map(hand -> new Placing(body, hand, place, target.describe(scope))
                                    .run()
                                    .map(unused ->
                                            Optional.ofNullable(place.beside()).map(Entity::id)))
                            .orElse(Routine.inconclusive("no hand holds anything to place; grab it first"));
                }));
    }

    /**
     * @param input null only to point
     * @param side null for the hand that holds something, or else the preferred one
     */
    public static Goal point(
            Operand<MoveTarget> where, @Nullable HandInput input, @Nullable Device device, @Nullable Side side) {
        return at(
                where,
                (target, scope) -> using("point at " + target.describe(scope), body -> {
                    Side hand = side != null
                            ? side
                            : body.grips.all().keySet().stream()
                                    .findFirst()
                                    .orElse(body.player.sides().get(0));
                    if (!body.player.sides().contains(hand)
                            || (device != null && !body.player.devices().contains(device))) {
                        return Routine.inconclusive("the player does not have that hand or kind of input");
                    }
                    NavigationTarget place = Objects.requireNonNull(target.target(scope));
                    Entity entity = place.beside();
                    return body.watch()
                            .andThen(() -> body.change(Objects.requireNonNullElse(device, body.posture.device)))
                            .andThen(() -> entity == null
                                    ? body.aiming.aimAt(hand, place.point())
                                    : new Stances(body)
                                            .see(entity, POINTING)
                                            .andThen(() -> body.aiming.aimAt(hand, entity.id())))
                            .then(aimed -> !aimed
                                    ? Routine.inconclusive(
                                            "something is in the way of the hand's ray to " + target.describe(scope))
                                    : body.reactions.settle())
                            .then(watch -> input == null
                                    ? Routine.done(Optional.empty())
                                    : body.aiming
                                            .press(hand, input, watch, () -> false)
                                            .map(unused -> Optional.ofNullable(entity)
                                                    .map(Entity::id)
                                                    .filter(id -> body.reactions.showUseOf(id, watch.all()))));
                }));
    }

    /** Succeeds when a teleport has put the player there. It first travels into range, but takes no way round a wall. */
    public static Goal teleport(Operand<MoveTarget> where) {
        return at(
                where,
                (target, scope) -> playing("teleport to " + target.describe(scope), body -> {
                    NavigationTarget place = Objects.requireNonNull(target.target(scope));
                    Box box = place.bounds();
                    boolean isPad = box.size().y() <= body.metres(Surroundings.STEP)
                            || box.size().y()
                                    < Math.min(box.size().x(), box.size().z()) / 2;
                    List<Vec3> spots = new Stances(body).around(box, List.of(isPad ? 2.5 : 2, 1.5));
                    Vec3 start = body.feet();
                    String name = target.describe(scope);
                    return body.travel
                            .learnTeleport()
                            .andThen(() -> Stances.flatDistance(box, start) <= body.metres(Traveller.RANGE + 1)
                                    ? body.travel.toPoint(start)
                                    : body.travel.to(new Traveller.Destination(
                                            name,
                                            spots,
                                            () -> Stances.flatDistance(box, body.feet())
                                                    <= body.metres(Traveller.RANGE - 1))))
                            .andThen(() -> {
                                Vec3 edge = box.nearestTo(body.feet());
                                Vec3 point = isPad
                                        ? new Vec3(
                                                box.centre().x(),
                                                box.max().y(),
                                                box.centre().z())
                                        : new Vec3(edge.x(), body.feet().y(), edge.z())
                                                .plus(edge.headingTo(body.feet())
                                                        .times(body.metres(0.4)));
                                return jump(body, point, box, name, 4);
                            });
                }));
    }

    private static Routine<Boolean> jump(XrBody body, Vec3 point, Box box, String name, int tries) {
        double before = body.feet().flatDistanceTo(point);
        return body.travel.teleport(point, true).then(moved -> {
            Vec3 feet = body.belief().position();
            if (moved
                    && Math.min(feet.flatDistanceTo(point), Stances.flatDistance(box, feet)) <= body.metres(LANDING)
                    && Math.abs(feet.y() - point.y()) <= body.metres(1)) {
                return Routine.done(true);
            }
            if (moved && tries > 1 && feet.flatDistanceTo(point) < before - body.metres(0.1)) {
                return jump(body, point, box, name, tries - 1);
            }
            return body.travel.controls().teleports()
                    ? new Routine.Failed<>(
                            Failure.Kind.GOAL,
                            "a teleport aimed at " + name
                                    + (moved
                                            ? " put the player at " + body.show(feet.rounded())
                                            : " from " + body.show(feet.rounded()) + " did nothing"))
                    : Routine.inconclusive("no stick, button or pinch that the agent tried teleports it");
        });
    }
}
