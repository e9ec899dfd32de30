package dev.iv4xr.engine.xr;

import dev.iv4xr.engine.connector.Hand;
import dev.iv4xr.engine.world.Pose;
import dev.iv4xr.engine.world.Quaternion;
import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.engine.world.XrView;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds out by trials which inputs move the play area through the world, and uses them. */
final class TravelControls {
    /** Game seconds to hold an input before letting go. */
    private static final double HOLD = 0.5;

    /** Game seconds for a teleport to happen after that, as the view may fade first. */
    private static final double FADE = 1;

    /** A control that has failed this often on open floor is not tried again. */
    private static final int MAX_FAILURES = 2;

    /** How often the controls that have failed get one more try after uses of one type of thing. */
    private static final int MAX_RETRIES = 2;

    /** Metres by which a held thing must come or go for a stick to count as moving it. */
    private static final double REEL = 0.1;

    private enum Effect {
        TELEPORT,
        SLIDE
    }

    private record TravelInput(Device device, Side side, HandInput input) {}

    /** An attempt to teleport, for the oracles. */
    record Attempt(double time, Vec3 from) {}

    private final XrBody body;
    private final Map<TravelInput, Effect> known = new LinkedHashMap<>();
    private final Map<TravelInput, Integer> failures = new HashMap<>();
    private final Map<String, Integer> retries = new HashMap<>();

    /** Sticks that move a held thing along the ray, and so are no way to travel while their hand holds one. */
    private final Set<TravelInput> reeling = new HashSet<>();

    private Arc arc = Arc.STRAIGHT;

    /** Whether the stick is relative to the play area, and not to the head. */
    private boolean slidesByRoom;

    private @Nullable Attempt attempt;

    TravelControls(XrBody body) {
        this.body = body;
    }

    /** Called when a step begins, as the last may have been cut short. */
    void forgetAttempt() {
        attempt = null;
    }

    /** Null unless it is teleporting just now. */
    @Nullable
    Attempt attempt() {
        return attempt;
    }

    boolean teleports() {
        return known.containsValue(Effect.TELEPORT);
    }

    boolean knowsAny() {
        return !known.isEmpty();
    }

    /** Whether it has tried every input in vain. */
    boolean hasNone() {
        return known.isEmpty() && untried().isEmpty();
    }

    /** Using something may have switched a way to move on, but hardly one more of a type that has often not. */
    void noteUse(String type) {
        if (failures.values().stream().anyMatch(count -> count >= MAX_FAILURES)
                && retries.merge(type, 1, Integer::sum) <= MAX_RETRIES) {
            failures.replaceAll((input, count) -> Math.min(count, MAX_FAILURES - 1));
        }
    }

    private List<TravelInput> inputs() {
        List<TravelInput> all = new ArrayList<>();
        List<HandInput> inputs = Stream.of(
                        Stream.of(HandInput.stick(0, 1)),
                        Stream.of(Hand.Button.values()).map(HandInput::of),
                        Stream.of(HandInput.stick(0, -1)))
                .flatMap(Function.identity())
                .toList();
        for (Device device : body.devices()) {
            for (HandInput input : device == Device.HANDS ? List.of(HandInput.of(Hand.Button.TRIGGER)) : inputs) {
                body.player.sides().stream()
                        .filter(side ->
                                Collections.disjoint(body.posture.arm(side).kept.pressed(), input.pressed()))
                        .filter(side -> device == body.posture.device || body.grips.isEmpty())
                        .sorted(Comparator.comparing(body.grips.all()::containsKey))
                        .map(side -> new TravelInput(device, side, input))
                        .filter(each ->
                                !reeling.contains(each) || !body.grips.all().containsKey(each.side))
                        .forEach(all::add);
            }
        }
        return all;
    }

    private List<TravelInput> known(Effect effect) {
        return inputs().stream()
                .filter(input -> known.get(input) == effect)
                .sorted(Comparator.comparing(input -> body.grips.all().containsKey(input.side)))
                .limit(1)
                .toList();
    }

    private List<TravelInput> untried() {
        return inputs().stream()
                .filter(input -> !known.containsKey(input) && failures.getOrDefault(input, 0) < MAX_FAILURES)
                .toList();
    }

    /** Heads for a point of open floor, by any means. It gives whether the play area has moved. */
    Routine<Boolean> hop(Vec3 point) {
        List<TravelInput> working = Stream.concat(known(Effect.TELEPORT).stream(), known(Effect.SLIDE).stream())
                .toList();
        // A hand that holds something may not be able to teleport, while the other is.
        return Routine.any(working, input -> use(input, point, true))
                .then(moved -> moved || (!working.isEmpty() && body.grips.isEmpty())
                        ? Routine.done(moved)
                        : trials(point, true));
    }

    /** Finds a teleport if there is one, by trying for a point of open floor. */
    Routine<Boolean> learnTeleport(Vec3 point) {
        return known(Effect.TELEPORT).isEmpty() ? trials(point, false) : Routine.done(true);
    }

    private Routine<Boolean> trials(Vec3 point, boolean maySlide) {
        return Routine.any(
                untried(),
                input -> use(input, point, maySlide).map(moved -> {
                    failures.merge(input, moved ? 0 : 1, Integer::sum);
                    return moved;
                }));
    }

    /** Aims a known teleport at any point. With {@code anyInput} and none known, it tries all, as only some places may take one. */
    Routine<Boolean> teleport(Vec3 point, boolean anyInput) {
        List<TravelInput> working = known(Effect.TELEPORT);
        return Routine.any(
                working.isEmpty() && anyInput
                        ? inputs().stream()
                                .filter(input -> !known.containsKey(input))
                                .toList()
                        : working,
                input -> use(input, point, false));
    }

    /** Pushes a known stick toward any point. */
    Routine<Boolean> slide(Vec3 point) {
        return Routine.any(known(Effect.SLIDE), input -> use(input, point, true));
    }

    private Routine<Boolean> use(TravelInput input, Vec3 point, boolean maySlide) {
        return body.change(input.device).andThen(() -> aim(input.side, point)).then(slope -> {
            Vec3 hand = body.hand(input.side);
            Vec3 from = body.feet();
            if (known.get(input) == Effect.SLIDE) {
                return steer(input, point, body.time()).andThen(this::stop).map(unused -> hasLeft(from));
            }
            attempt = new Attempt(body.time(), from);
            body.posture.arm(input.side).input = input.input;
            int[] moves = {0};
            double heldAt = body.grips.distance(input.side);
            BooleanSupplier reels = () -> input.input.pushesStick()
                    && !hasLeft(from)
                    && Math.abs(body.grips.distance(input.side) - heldAt) > body.metres(REEL);
            return body.waitFor(HOLD, () -> (isMoving() && ++moves[0] >= 3) || reels.getAsBoolean())
                    .then(unused -> {
                        boolean hasReeled = reels.getAsBoolean();
                        if (moves[0] >= 3 && input.input.pushesStick()) {
                            attempt = null;
                            known.put(input, Effect.SLIDE);
                            return (maySlide ? steer(input, point, body.time()) : Routine.done(false))
                                    .finishing(this::stop);
                        }
                        body.posture.letGo();
                        return body.waitFor(FADE, () -> hasLeft(from))
                                .andThen(this::stop)
                                .map(stopped -> {
                                    if (hasReeled && !hasLeft(from)) {
                                        reeling.add(input);
                                        body.grips.remeasure(input.side);
                                    }
                                    return hasLeft(from) && noteTeleport(input, hand, slope, point);
                                });
                    });
        });
    }

    /** It gives the slope of the hand's ray. */
    private Routine<Double> aim(Side side, Vec3 point) {
        body.posture.relax();
        body.lookAt(point.plus(0, body.metres(1), 0));
        return body.move().andThen(() -> {
            Vec3 heading = body.feet().headingTo(point);
            // In the middle of the body, so that the pointer runs where the body would walk.
            Vec3 hand = new Vec3(
                            body.eyes().x(),
                            body.shoulder(side).y() - body.metres(0.15),
                            body.eyes().z())
                    .plus(heading.times(body.metres(0.1)));
            double slope = arc.slopeFor(Math.max(body.metres(0.02), hand.flatDistanceTo(point)), hand.y() - point.y());
            return body.reach(side, hand, body.along(heading.plus(0, slope, 0)), Set.of())
                    .map(unused -> slope);
        });
    }

    private boolean noteTeleport(TravelInput input, Vec3 hand, double slope, Vec3 point) {
        known.putIfAbsent(input, Effect.TELEPORT);
        Vec3 landing = body.feet();
        double distance = hand.flatDistanceTo(landing);
        // A landing to one side was snapped to some fixed place, and says nothing of the arc.
        if (body.posture.feet.length() < 0.1
                && distance > body.metres(0.5)
                && hand.headingTo(landing).dot(hand.headingTo(point)) > 0.98) {
            arc = Arc.through(slope, distance, hand.y() - landing.y());
        }
        return true;
    }

    boolean hasLeft(Vec3 from) {
        return body.feet().distanceTo(from) > body.metres(0.05);
    }

    /** How far the play area has moved in the last cycle. */
    private Vec3 lastMove() {
        XrView before = body.belief().before().xr();
        return before == null
                ? Vec3.ZERO
                : body.space().origin().minus(before.space().origin());
    }

    private boolean isMoving() {
        return lastMove().flatDistanceTo(Vec3.ZERO)
                > body.metres(0.05) * body.belief().cycleSeconds();
    }

    private Routine<Boolean> stop() {
        body.posture.letGo();
        return body.waitFor(2, () -> !isMoving()).andThen(() -> body.pause(0.2)).andThen(() -> {
            attempt = null;
            return body.relax();
        });
    }

    private Routine<Boolean> steer(TravelInput input, Vec3 point, double gainedAt) {
        Vec3 heading = body.feet().headingTo(point);
        double left = body.feet().flatDistanceTo(point);
        double stride = lastMove().flatDistanceTo(Vec3.ZERO);
        if (left <= Math.max(body.metres(0.05), 0.7 * stride) || body.time() - gainedAt > 1) {
            return Routine.done(true);
        }
        Vec3 inRoom = body.space().directionFromWorld(heading).unit();
        Vec3 went = Vec3.ZERO.headingTo(body.space().directionFromWorld(lastMove()));
        slidesByRoom |= went.z() < -0.98 && went.dot(body.posture.heading()) < 0.9;
        Vec3 ahead = slidesByRoom ? new Vec3(0, 0, -1) : body.posture.heading();
        double push = left < 3 * stride ? 0.6 : 1;
        body.posture.arm(input.side).wanted =
                new Pose(body.posture.hand(input.side).position(), Quaternion.facing(body.posture.heading()));
        body.posture.arm(input.side).input =
                HandInput.stick(push * inRoom.dot(ahead.cross(new Vec3(0, 1, 0))), push * inRoom.dot(ahead));
        return body.cycle(null).andThen(() -> {
            boolean gains = body.feet().flatDistanceTo(point)
                    < left - body.metres(0.1) * body.belief().cycleSeconds();
            return steer(input, point, gains ? body.time() : gainedAt);
        });
    }
}
