package dev.iv4xr.engine.xr;

import dev.iv4xr.engine.connector.Hand;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Pose;
import dev.iv4xr.engine.world.Quaternion;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.DoubleFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Tries gestures on an entity until one has an effect. The game gives no outcome, so an effect is a change that the gesture
 * itself brought: not the mere feedback that {@link UseEvidence} knows, and not what the same press does when aimed at nothing.
 */
final class HandUse {
    /** From how far it first tries a ray. */
    private static final double FAR = 12;

    private static final double NEAR = 1.5;

    /** How far before a thing the hand waits. */
    private static final double HOVER = 0.2;

    /** How deep it goes into a thing. */
    private static final double DEPTH = 0.08;

    private static final double DEEPER = 0.05;

    /** In the hand's own frame. A game may have its fingertip a little off the hand's ray, and miss a small button. */
    private static final List<Vec3> ASIDE =
            List.of(new Vec3(0, 0.04, 0), new Vec3(0, -0.04, 0), new Vec3(0.04, 0, 0), new Vec3(-0.04, 0, 0));

    final UseAttempts attempts;

    private final XrBody body;
    private final Stances stances;
    private final UseEvidence evidence;
    private final String id;
    private final String type;
    private final boolean isUsable;
    private final Set<Gesture> gestures;
    private final List<Device> devices;
    private final List<Side> sides;

    /** Whether only taking hold of it will do, and the hand then keeps it. */
    private final boolean holds;

    private @Nullable Gesture worked;

    /** @param side null for either hand */
    HandUse(
            XrBody body,
            String id,
            Set<Gesture> gestures,
            @Nullable Device device,
            @Nullable Side side,
            boolean holds) {
        this.body = body;
        this.id = id;
        this.gestures = gestures;
        this.holds = holds;
        attempts = new UseAttempts(body, id);
        stances = new Stances(body);
        evidence = new UseEvidence(body, id);
        Entity entity = body.belief().entity(id);
        type = entity == null ? id : entity.type();
        isUsable = entity != null && entity.is(Role.USABLE);
        devices = body.devices().stream()
                .filter(each -> device == null || each == device)
                .toList();
        sides = body.player.sides().stream()
                .filter(each -> side == null || each == side)
                .toList();
    }

    /** It gives the gesture that had the effect. */
    Routine<Gesture> run() {
        if (sides.isEmpty() || devices.isEmpty()) {
            return Routine.inconclusive(
                    "the player does not have that " + (sides.isEmpty() ? "hand" : "kind of input"));
        }
        body.grips.dropLost();
        return body.watch()
                .andThen(() -> Routine.any(
                        devices,
                        device -> body.change(device).then(changed -> changed ? withDevice() : Routine.done(false))))
                .finishing(body::relax)
                .andThen(() -> {
                    if (worked == null) {
                        return attempts.failure(isUsable, holds, evidence.hadFeedback());
                    }
                    body.travel.controls().noteUse(type);
                    return Routine.done(worked);
                });
    }

    private Routine<Boolean> withDevice() {
        List<Supplier<Routine<Boolean>>> ways = new ArrayList<>();
        List<Side> free =
                sides.stream().filter(body.grips.freeHands()::contains).toList();
        List<Hand.Button> buttons = body.posture.device == Device.HANDS
                ? List.of(Hand.Button.TRIGGER)
                : List.of(Hand.Button.SQUEEZE, Hand.Button.TRIGGER);
        if (gestures.contains(Gesture.RAY)) {
            ways.add(() ->
                    isInSight() ? Routine.any(sides, side -> ray(side, Hand.Button.TRIGGER)) : Routine.done(false));
        }
        if (gestures.contains(Gesture.TOUCH) || gestures.contains(Gesture.GRAB)) {
            ways.add(() -> isWorthPulling()
                    ? Routine.any(free.stream().limit(1).toList(), side -> pullAlongRay(side, buttons))
                    : Routine.done(false));
            ways.add(() -> Routine.any(free, side -> near(side, buttons, Vec3.ZERO)));
        }
        if (gestures.contains(Gesture.RAY)) {
            ways.add(() ->
                    closeBy(() -> Routine.any(sides, side -> Routine.any(buttons, button -> ray(side, button)))));
        }
        if (gestures.contains(Gesture.GRAB)) {
            ways.add(() -> closeBy(() -> Routine.any(free, side -> pullAlongRay(side, buttons))));
        }
        if (gestures.contains(Gesture.TOUCH) && !free.isEmpty()) {
            ways.add(() -> Routine.any(
                    isSmall() && (isUsable || attempts.hasMetNeighbours()) ? ASIDE : List.<Vec3>of(),
                    aside -> near(free.get(0), List.of(), aside)));
        }
        return Routine.any(ways, Supplier::get);
    }

    /** A pull along the ray takes less time than finding out how the game moves its player. */
    private boolean isWorthPulling() {
        Entity entity = body.belief().entity(id);
        return entity != null
                && gestures.contains(Gesture.GRAB)
                && !gestures.contains(Gesture.RAY)
                && !body.travels()
                && isInSight()
                && stances.around(entity.bounds(), List.of(0.6)).stream().noneMatch(body::canWalkTo);
    }

    private boolean isSmall() {
        Entity entity = body.belief().entity(id);
        return entity != null && entity.bounds().size().length() < body.metres(0.2);
    }

    private boolean isInSight() {
        Entity entity = body.belief().entity(id);
        return entity != null && entity.bounds().distanceTo(body.eyes()) <= body.metres(FAR) && body.sees(entity);
    }

    /** A pointer may be short. */
    private Routine<Boolean> closeBy(Supplier<Routine<Boolean>> trying) {
        Entity entity = body.belief().entity(id);
        if (entity == null) {
            return Routine.done(false);
        }

        return (attempts.isCutOff()
                        ? Routine.done(false)
                        : stances.see(entity, NEAR).orElse(attempts::noteObstacle))
                .andThen(trying);
    }

    private Routine<Boolean> ray(Side side, Hand.Button button) {
        if (body.posture.arm(side).kept.pressed().contains(button)) {
            return Routine.done(false);
        }
        body.aiming.takeCorrection();
        return shoot(side, button)
                .then(hit -> !hit && body.aiming.takeCorrection() ? shoot(side, button) : Routine.done(hit))
                .finishing(() -> lower(side));
    }

    /** The hand goes back to rest in the cycles that follow. */
    private Routine<Boolean> lower(Side side) {
        body.posture.arm(side).wanted = null;
        return Routine.done(true);
    }

    private Routine<Boolean> shoot(Side side, Hand.Button button) {
        return body.aiming
                .aimAt(side, id)
                .then(aimed -> !aimed
                        ? Routine.done(false)
                        : body.reactions.settle().then(watch -> {
                            attempts.noteTried("a ray");
                            return body.aiming
                                    .press(side, HandInput.of(button), watch, () -> watch.hasChanged(id))
                                    .andThen(() -> attempts.metNeighbour(watch)
                                            ? Routine.done(false)
                                            : evidence.afterPress(watch, side, button, false))
                                    .map(effect -> note(effect, Gesture.RAY));
                        }));
    }

    private boolean note(boolean effect, Gesture gesture) {
        worked = effect ? gesture : worked;
        return effect;
    }

    /** Puts a hand on it, presses each button there, and takes the hand away. */
    private Routine<Boolean> near(Side side, List<Hand.Button> buttons, Vec3 aside) {
        Entity entity = body.belief().entity(id);
        if (entity == null || attempts.hasObstacle()) {
            return Routine.done(false);
        }
        return stances.take(entity.bounds(), side, id)
                .then(stance -> {
                    Vec3 line = stance.contact().minus(body.shoulder(side));
                    Vec3 before =
                            stance.contact().minus(line.unit().times(Math.min(line.length(), body.metres(HOVER))));
                    Quaternion orientation = body.along(line);
                    Vec3 shift = body.space().directionToWorld(orientation.rotate(aside));
                    Vec3 focus = stances.focus(entity.bounds(), stance.contact());
                    Vec3 inside = stance.contact()
                            .plus(line.unit()
                                    .times(Math.min(
                                            body.metres(DEPTH),
                                            stance.contact().distanceTo(focus) + body.metres(0.01))));
                    DoubleFunction<Routine<Boolean>> enter = deeper -> body.reach(
                            side,
                            inside.plus(shift).plus(line.unit().times(body.metres(deeper))),
                            orientation,
                            Set.of(id));
                    Supplier<Routine<Boolean>> leave =
                            () -> body.reach(side, before.plus(shift), orientation, Set.of(id));
                    return body.raise(side, orientation)
                            .andThen(leave)
                            .andThen(body.reactions::settle)
                            .then(watch -> touch(side, buttons, watch, enter, leave));
                })
                .orElse(attempts::noteObstacle);
    }

    private Routine<Boolean> touch(
            Side side,
            List<Hand.Button> buttons,
            Reactions.Watch watch,
            DoubleFunction<Routine<Boolean>> enter,
            Supplier<Routine<Boolean>> leave) {
        boolean touches = gestures.contains(Gesture.TOUCH);

        body.noteActing();
        attempts.noteBegun();
        return enter.apply(0)
                .andThen(() -> body.waitFor(0.4, () -> watch.all().stream().anyMatch(this::isMoreThanHighlight)))
                .finishing(() -> touches ? pressHome(side, watch) : Routine.done(false))
                .map(reacted -> reacted && touches && !attempts.metNeighbour(watch))
                .then(reacted -> {
                    body.noteActing();
                    if (touches) {
                        attempts.noteTried("a touch");
                    }
                    if (reacted && watch.all().stream().anyMatch(evidence::isEffect)) {
                        return leave.get().map(unused -> note(true, Gesture.TOUCH));
                    }
                    // What a hand pushes about may still be meant for holding.
                    boolean isLoose = reacted && !watch.isOnlyShifted(id, body.metres(UseEvidence.TRAVEL));
                    Supplier<Routine<Boolean>> hasActed = () -> leave.get()
                            .andThen(() -> reacted
                                    ? evidence.afterPush(watch, isLoose)
                                    : evidence.lasting(watch, true).map(left -> !left.isEmpty()))
                            .map(acted -> note(acted, Gesture.TOUCH));
                    return (!isLoose && (reacted || (touches && watch.hasChanged(id)))
                                    ? hasActed.get()
                                    : Routine.done(false))
                            .then(used -> used ? Routine.done(true) : grabNear(side, buttons, watch, enter))
                            .then(used -> used
                                    ? Routine.done(true)
                                    : isLoose ? hasActed.get() : leave.get().map(unused -> false));
                });
    }

    /** A button that has given way may act only at the end of its travel. */
    private Routine<Boolean> pressHome(Side side, Reactions.Watch watch) {
        Vec3 given = watch.displacement(id);
        return given.length() < body.metres(0.004)
                        || given.length() > body.metres(UseEvidence.TRAVEL)
                        || watch.ignores(id)
                ? Routine.done(false)
                : body.shift(side, given.unit().times(body.metres(UseEvidence.TRAVEL) - given.length()), Set.of(id));
    }

    /** A game may sense the palm or the thumb, so it goes deeper too if the thing seems meant for a hand. */
    private Routine<Boolean> grabNear(
            Side side, List<Hand.Button> buttons, Reactions.Watch watch, DoubleFunction<Routine<Boolean>> enter) {
        DoubleFunction<Routine<Boolean>> at =
                deeper -> Routine.any(buttons, button -> enter.apply(deeper).andThen(() -> grab(side, button, true)));
        return !gestures.contains(Gesture.GRAB)
                ? Routine.done(false)
                : at.apply(0)
                        .then(grabbed -> grabbed || !(isUsable || watch.hasChanged(id))
                                ? Routine.done(grabbed)
                                : at.apply(DEEPER));
    }

    private boolean isMoreThanHighlight(Reactions.Change change) {
        return change.isMove()
                || !(change.isOf(id) || change.aspect().equals(Reactions.VIBRATION))
                || !body.belief().knows(id);
    }

    private Routine<Boolean> pullAlongRay(Side side, List<Hand.Button> buttons) {
        return Routine.any(buttons, button -> grabFromAfar(side, button));
    }

    private Routine<Boolean> grabFromAfar(Side side, Hand.Button button) {
        return body.aiming
                .aimAt(side, id)
                .then(aimed -> aimed ? grab(side, button, false) : Routine.done(false))
                .finishing(() -> lower(side));
    }

    private Routine<Boolean> grab(Side side, Hand.Button button, boolean wasTouched) {
        return body.reactions.settle().then(watch -> {
            attempts.noteTried(wasTouched ? "a grab" : "a pull along the ray");
            Pose start = body.posture.hand(side);
            body.posture.arm(side).input = HandInput.of(button);
            return body.pause(0.3).andThen(() -> {
                // A trigger also clicks what the ray is on.
                boolean answers =
                        watch.hasChanged(id) && (button != Hand.Button.TRIGGER || gestures.contains(Gesture.RAY));

                boolean isTaken = !body.belief().knows(id);
                Routine<Boolean> slides = !holds && !answers && watch.hasChanged(id)
                        ? body.grips.nudge(side, id, watch)
                        : Routine.done(false);
                return slides.then(slid ->
                                body.grips.pull(side, id, button).map(pulled -> isCarried(side, pulled) || slid))
                        .then(follows -> {
                            if (follows && holds && !watch.ignores(id)) {
                                return Routine.done(note(true, Gesture.GRAB));
                            }
                            boolean isPlain = isTaken || (follows && !watch.ignores(id));
                            return putBack(side, start)
                                    .andThen(() -> isPlain || holds || !answers
                                            ? Routine.done(isPlain)
                                            : evidence.afterPress(watch, side, button, wasTouched))
                                    .map(effect -> note(effect, Gesture.GRAB));
                        });
            });
        });
    }

    private boolean isCarried(Side side, boolean cameAlong) {
        boolean isCarried = cameAlong && evidence.hasLeftItsPlace();
        if (cameAlong && !isCarried) {
            body.grips.open(side);
        }
        return isCarried;
    }

    private Routine<Boolean> putBack(Side side, Pose start) {
        body.posture.arm(side).wanted = start;
        return body.move()
                .andThen(() -> {
                    body.posture.letGo();
                    return body.grips.letGo(side);
                })
                .andThen(() -> body.pause(0.2));
    }
}
