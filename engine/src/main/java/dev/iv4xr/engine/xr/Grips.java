package dev.iv4xr.engine.xr;

import dev.iv4xr.engine.connector.Hand;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Vec3;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What the hands hold, as far as the agent has seen it follow them. */
final class Grips {
    /** How far a hand pulls, to see whether a thing comes along. */
    private static final double PULL = 0.15;

    /** A slider may let go of a hand that strays farther. */
    private static final double NUDGE = 0.04;

    /** @param distance from the hand to the thing's middle when it was taken, in the world's units */
    record Grip(String entity, Hand.Button button, double distance) {}

    /** For the oracles. */
    record Release(String entity, double time, Vec3 place) {}

    private final XrBody body;
    private final Map<Side, Grip> grips = new EnumMap<>(Side.class);
    private @Nullable Release release;

    Grips(XrBody body) {
        this.body = body;
    }

    boolean isEmpty() {
        return grips.isEmpty();
    }

    Map<Side, Grip> all() {
        return Collections.unmodifiableMap(grips);
    }

    Set<String> held() {
        return grips.values().stream().map(Grip::entity).collect(Collectors.toSet());
    }

    @Nullable
    Release lastRelease() {
        return release;
    }

    List<Side> freeHands() {
        return body.player.sides().stream()
                .filter(side -> !grips.containsKey(side))
                .toList();
    }

    /** Whether the thing is still where that hand had it. */
    boolean isInHand(Side side) {
        Grip grip = grips.get(side);
        return grip != null && distance(side) <= grip.distance + body.metres(0.4);
    }

    /** From the hand to the middle of its thing, or NaN if it has none. */
    double distance(Side side) {
        Grip grip = grips.get(side);
        Entity entity = grip == null ? null : body.belief().entity(grip.entity);
        return entity == null ? Double.NaN : entity.bounds().centre().distanceTo(body.hand(side));
    }

    /** Takes the thing's distance as the new one, after the player has moved it along the ray. */
    void remeasure(Side side) {
        double distance = distance(side);
        if (!Double.isNaN(distance)) {
            grips.computeIfPresent(side, (unused, grip) -> new Grip(grip.entity, grip.button, distance));
        }
    }

    /** Opens the hands whose things have gone or stayed behind. */
    void dropLost() {
        List.copyOf(grips.keySet()).stream().filter(side -> !isInHand(side)).forEach(this::open);
    }

    /** With a button down, pulls the hand back. It gives whether the thing came along, in which case the hand holds it. */
    Routine<Boolean> pull(Side side, String id, Hand.Button button) {
        Entity before = body.belief().entity(id);
        if (before == null) {
            return Routine.done(false);
        }
        Vec3 from = body.hand(side);
        Vec3 back = from.headingTo(body.eyes());
        // Back, up and to one side at once, since a drawer or a lever gives way along one line only.
        Vec3 move = back.plus(back.cross(new Vec3(0, 0.4, 0)))
                .plus(0, from.y() > body.eyes().y() ? 0 : 0.7, 0)
                .unit()
                .times(body.metres(PULL));
        return body.shift(side, move, Set.of(id)).map(unused -> {
            Entity after = body.belief().entity(id);
            Vec3 pulled = body.hand(side).minus(from);
            boolean follows = after != null
                    && pulled.length() > body.metres(0.03)
                    && after.bounds().centre().minus(before.bounds().centre()).dot(pulled) >= 0.1 * pulled.dot(pulled);
            if (after != null && follows) {
                grips.put(side, new Grip(id, button, after.bounds().centre().distanceTo(body.hand(side))));
                Posture.Arm arm = body.posture.arm(side);
                arm.kept = HandInput.of(button);
                arm.input = HandInput.NONE;
                arm.carries = true;
            }
            return follows;
        });
    }

    /** With a button down, moves the hand a little to one side. It gives whether the thing came along, as a slider does. */
    Routine<Boolean> nudge(Side side, String id, Reactions.Watch watch) {
        Vec3 move = body.hand(side).headingTo(body.eyes()).cross(new Vec3(0, body.metres(NUDGE), 0));
        Vec3 before = watch.displacement(id);
        return body.shift(side, move, Set.of(id))
                .map(unused -> watch.displacement(id).minus(before).dot(move) > 0.5 * move.dot(move));
    }

    /** Stops holding, with the next command. */
    void open(Side side) {
        Grip grip = grips.remove(side);
        if (grip != null) {
            release = new Release(grip.entity, body.time(), body.hand(side));
        }
        body.posture.arm(side).kept = HandInput.NONE;
        body.posture.arm(side).carries = false;
    }

    /** Lets go, and draws the hand back. It presses once more if the thing comes along, as some games want. */
    Routine<Boolean> letGo(Side side) {
        Grip grip = grips.get(side);
        open(side);
        return grip == null
                ? Routine.done(true)
                : body.pause(0.4).andThen(() -> {
                    Vec3 place = body.hand(side);
                    return pull(side, grip.entity, grip.button).then(sticks -> {
                        open(side);
                        return !sticks
                                ? Routine.done(true)
                                : body.reach(
                                                side,
                                                place,
                                                body.posture.hand(side).orientation(),
                                                Set.of(grip.entity))
                                        .andThen(() -> {
                                            body.posture.arm(side).input = HandInput.of(grip.button);
                                            return body.pause(0.2);
                                        })
                                        .andThen(() -> {
                                            body.posture.letGo();
                                            return body.pause(0.4);
                                        });
                    });
                });
    }
}
