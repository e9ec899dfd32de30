package dev.iv4xr.engine.xr;

import dev.iv4xr.engine.agent.Agent;
import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.Hand;
import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Numbers;
import dev.iv4xr.engine.world.Pose;
import dev.iv4xr.engine.world.Quaternion;
import dev.iv4xr.engine.world.Ray;
import dev.iv4xr.engine.world.TrackingSpace;
import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.engine.world.XrView;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One agent's head and hands in the world, with their basic motions. */
public final class XrBody {
    /** Game seconds for which it asks a game to start its session. */
    private static final double LONGEST_ENTRY = 60;

    /** Game seconds for a scene to come to rest once a session has begun. */
    private static final double SETTLING = 1.5;

    /** Game seconds to watch a still scene, to learn what changes by itself. */
    private static final double WATCHING = 2.5;

    /** How far short of a surface a hand stops. */
    private static final double SKIN = 0.01;

    final Agent agent;
    final Player player;
    final Posture posture;
    final Grips grips = new Grips(this);
    final Surroundings surroundings = new Surroundings(this);
    final Reactions reactions = new Reactions(this);
    final Aiming aiming = new Aiming(this);
    final Traveller travel = new Traveller(this);

    private double enteredAt = Double.NaN;
    private double actedAt = Double.NEGATIVE_INFINITY;
    private double movedAt;
    private int watchedScene = -1;

    XrBody(Agent agent) {
        this.agent = agent;
        player = agent.derived().find(Player.class).orElse(Player.DEFAULT);
        posture = new Posture(player);
    }

    /** It is made on first use, and lasts as long as the agent. */
    public static XrBody of(Agent agent) {
        return agent.abilities().locomotions().stream()
                .filter(XrLocomotion.class::isInstance)
                .map(way -> ((XrLocomotion) way).body(agent))
                .findFirst()
                .orElseThrow();
    }

    public Player player() {
        return player;
    }

    public Device device() {
        return posture.device;
    }

    /** Whether a hand holds a thing, or keeps a button down. */
    public boolean isHolding() {
        return posture.arms.values().stream().anyMatch(arm -> !arm.kept.equals(HandInput.NONE));
    }

    /** Whether the entity is held, or fixed to a hand or the head. */
    public boolean wears(String id) {
        return surroundings.worn().contains(id);
    }

    /** Whether it has found that nothing moves the play area in this scene. */
    public boolean isConfined() {
        return travel.controls().hasNone();
    }

    /** Whether it has found anything that moves the play area in this scene. */
    public boolean travels() {
        return travel.controls().knowsAny();
    }

    /** Whether some part of an entity is in plain sight. */
    public boolean sees(Entity entity) {
        return surroundings.sights(List.of(eyes()), entity).get(0).isPresent();
    }

    /** Whether it has found a teleport in this scene. */
    public boolean teleports() {
        return travel.controls().teleports();
    }

    Belief belief() {
        return agent.belief();
    }

    double time() {
        return belief().time();
    }

    TrackingSpace space() {
        XrView view = belief().now().xr();
        return view == null ? TrackingSpace.IDENTITY : view.space();
    }

    XrView.State state() {
        XrView view = belief().now().xr();
        return view == null ? XrView.State.NONE : view.state();
    }

    /** So many metres, in the world's units. */
    public double metres(double length) {
        return length * space().metre();
    }

    /** In the world, as are {@link #eyes}, {@link #shoulder} and {@link #hand}. */
    Vec3 feet() {
        return space().toWorld(posture.feet);
    }

    Vec3 eyes() {
        return space().toWorld(posture.head().position());
    }

    Vec3 shoulder(Side side) {
        return space().toWorld(posture.shoulder(side));
    }

    Vec3 hand(Side side) {
        return space().toWorld(posture.hand(side).position());
    }

    String show(Vec3 point) {
        return agent.arena().space().show(point);
    }

    /** Game seconds since it last pressed, pushed or touched something, or its session began. */
    double sinceActing() {
        return time() - actedAt;
    }

    void noteActing() {
        actedAt = time();
    }

    /** Game seconds since a pose last changed. */
    double sinceMoving() {
        return time() - movedAt;
    }

    /** One cycle of moving toward the wanted posture. It gives whether anything moved. */
    Routine<Boolean> cycle(Command.Xr.@Nullable SystemAction system) {
        Command.Xr before = posture.last();
        Command.Xr command = posture.advance(Math.min(0.25, Math.max(0.01, belief().cycleSeconds())), system);
        boolean moves = !poses(command).equals(poses(before));
        boolean acts = system != null
                || !inputs(command).equals(inputs(before))
                || command.hands().stream().anyMatch(hand -> hand.stickX() != 0 || hand.stickY() != 0);
        return new Routine.Send<>(command, () -> {
            movedAt = moves ? time() : movedAt;
            actedAt = acts ? time() : actedAt;
            reactions.learn();
            return Routine.done(moves);
        });
    }

    private static List<Vec3> poses(Command.Xr command) {
        return Stream.concat(Stream.of(command.head()), command.hands().stream().map(Hand::pose))
                .flatMap(pose -> Stream.of(
                        pose.position().rounded(), pose.orientation().forward().rounded()))
                .toList();
    }

    private static List<Object> inputs(Command.Xr command) {
        return command.hands().stream()
                .<Object>map(hand -> List.of(hand.tracked(), hand.pressed(), hand.stickX(), hand.stickY()))
                .toList();
    }

    /** Moves until the wanted posture is taken, or is as near as it gets. */
    Routine<Boolean> move() {
        return cycle(null).then(moved -> moved ? move() : Routine.done(true));
    }

    /** Plays at least one cycle. It gives whether the condition came to hold within so many game seconds. */
    Routine<Boolean> waitFor(double seconds, BooleanSupplier condition) {
        return waitUntil(time() + seconds, condition);
    }

    private Routine<Boolean> waitUntil(double end, BooleanSupplier condition) {
        return cycle(null)
                .andThen(() -> condition.getAsBoolean()
                        ? Routine.done(true)
                        : time() >= end - 1e-6 ? Routine.done(false) : waitUntil(end, condition));
    }

    Routine<Boolean> pause(double seconds) {
        return waitFor(seconds, () -> false);
    }

    /** Starts a session if none is running. Every step begins with this. */
    Routine<Boolean> enter() {
        posture.letGo();
        travel.controls().forgetAttempt();
        if (state() == XrView.State.VISIBLE
                && !Double.isNaN(enteredAt)
                && belief().now().isInScene()) {
            return Routine.done(true);
        }
        return enterBy(time() + LONGEST_ENTRY).andThen(() -> {
            enteredAt = time();
            noteActing();
            return pause(SETTLING);
        });
    }

    boolean isYetToEnter() {
        return Double.isNaN(enteredAt) && state() == XrView.State.NONE;
    }

    private Routine<Boolean> enterBy(double end) {
        if (state() == XrView.State.VISIBLE && belief().now().isInScene()) {
            return Routine.done(true);
        }
        if (time() >= end) {
            return Routine.inconclusive("the game did not start an XR session in " + Numbers.text(LONGEST_ENTRY) + " s"
                    + (agent.lastOutcome() instanceof Outcome.Refused refused ? ": " + refused.reason() : "")
                    + "; if it must be started first, add those steps");
        }
        Command.Xr.SystemAction action = state() == XrView.State.NONE
                ? Command.Xr.SystemAction.ENTER
                : state() == XrView.State.BLURRED ? Command.Xr.SystemAction.CLOSE_MENU : null;
        return cycle(action)
                .andThen(() -> agent.lastOutcome() instanceof Outcome.Refused && time() >= end - 1.5
                        ? enterBy(time())
                        : waitFor(1, () -> state() == XrView.State.VISIBLE).andThen(() -> enterBy(end)));
    }

    /** Once in each scene, it stands still to learn what changes by itself. */
    Routine<Boolean> watch() {
        if (watchedScene == belief().scene()) {
            return Routine.done(true);
        }
        watchedScene = belief().scene();
        return pause(Math.max(0, Reactions.QUIET - sinceActing()) + WATCHING);
    }

    /** Puts down the controllers or picks them up. It gives false if a hand is holding something. */
    Routine<Boolean> change(Device device) {
        if (posture.device == device || !grips.isEmpty()) {
            return Routine.done(posture.device == device);
        }
        posture.relax();
        posture.arms.values().forEach(arm -> arm.kept = HandInput.NONE);
        return move().andThen(() -> {
            posture.device = device;
            return pause(1).map(unused -> true);
        });
    }

    /** Those that the player may use, the present one first. */
    List<Device> devices() {
        return player.devices().stream()
                .sorted(Comparator.comparing(device -> device != posture.device))
                .toList();
    }

    Routine<Boolean> relax() {
        posture.relax();
        return move();
    }

    void lookAt(Vec3 point) {
        Vec3 direction = space().fromWorld(point).minus(posture.feet.plus(posture.headOffset));
        boolean isSheer = direction.flatDistanceTo(Vec3.ZERO) < 0.02;
        posture.gaze = Quaternion.facing(isSheer ? posture.heading().times(0.05).plus(0, direction.y(), 0) : direction);
    }

    /** Walks straight to a point of the play area. */
    Routine<Boolean> walkTo(Vec3 point) {
        posture.relax();
        if (point.flatDistanceTo(feet()) > metres(0.3)) {
            lookAt(new Vec3(point.x(), eyes().y(), point.z()));
        }
        Vec3 inRoom = space().fromWorld(point);
        posture.feet = new Vec3(inRoom.x(), 0, inRoom.z());
        return move();
    }

    boolean canWalkTo(Vec3 point) {
        return player.canStandAt(space().fromWorld(point))
                && Math.abs(point.y() - feet().y()) <= metres(Surroundings.STEP);
    }

    /**
     * Moves a hand straight toward a point of the world, as far as the arm and the surfaces in the way allow.
     *
     * @param passable the ids of entities that it may enter
     */
    Routine<Boolean> reach(Side side, Vec3 point, Quaternion orientation, Set<String> passable) {
        Vec3 from = hand(side);
        Vec3 end = surroundings
                .cast(new Ray(from, point), passable)
                .map(hit -> hit.point()
                        .plus(from.minus(point).unit().times(Math.min(metres(SKIN), from.distanceTo(hit.point())))))
                .orElse(point);
        posture.arm(side).wanted = new Pose(space().fromWorld(end), orientation);
        return move();
    }

    /** As {@link #reach}, by an offset and without turning the hand. It then gives what the hand moves a moment to follow. */
    Routine<Boolean> shift(Side side, Vec3 offset, Set<String> passable) {
        return reach(side, hand(side).plus(offset), posture.hand(side).orientation(), passable)
                .andThen(() -> pause(0.1));
    }

    /** Brings a hand up before its shoulder, from where the lines to what it can reach are clear. */
    Routine<Boolean> raise(Side side, Quaternion orientation) {
        return move().andThen(() -> {
            posture.arm(side).wanted = new Pose(posture.shoulder(side), orientation);
            return move();
        });
    }

    /** The orientation in which a hand's ray runs along a direction of the world. */
    Quaternion along(Vec3 direction) {
        return Quaternion.facing(space().directionFromWorld(direction));
    }
}
