package dev.iv4xr.spaceengineers.control;

import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.spaceengineers.perception.ReferenceFrame;
import dev.iv4xr.spaceengineers.protocol.CharacterState;
import dev.iv4xr.spaceengineers.protocol.PluginClient;
import java.util.Map;

/** Walks, flies and turns. Each command expires after some ticks, so a slow reply never carries the character far. */
public final class CharacterMovement {
    /** Radians per tick for each unit of a rotation command. */
    private static final double TURN_RATE = 0.0026;

    private static final double MAX_TURN_PER_TICK = 0.1;
    private static final double AIM_TOLERANCE = 0.02;
    private static final int MAX_TURNS = 8;
    /** The length of the movement vector selects the gait. This one is a walk. */
    private static final double WALK = 0.3;

    private static final double WALKING_SPEED = 3;
    private static final int MAX_MOVE_TICKS = 30;
    private static final double FLYING_SPEED = 4;
    /** The velocity error at which the jetpack gives full thrust. */
    private static final double FULL_THRUST = 3;
    /** Flight aims this much higher, to keep the feet clear of floors and ledges. */
    private static final double LIFT = 0.1;

    private final PluginClient plugin;
    private final ReferenceFrame frame;
    private boolean moving;

    public CharacterMovement(PluginClient plugin, ReferenceFrame frame) {
        this.plugin = plugin;
        this.frame = frame;
    }

    /** Starts to move toward a point of the reference frame, and returns without waiting. */
    public void moveToward(Vec3 to) {
        CharacterState now = plugin.characterState();
        if (now.isSeated()) {
            leaveSeat();
        } else if (now.jetpack()) {
            fly(now, frame.pose().outerPoint(to.plus(0, LIFT, 0)));
        } else {
            walk(now, frame.pose().outerPoint(to));
        }
    }

    private void walk(CharacterState from, Vec3 goal) {
        Vec3 offset = from.pose().localPoint(goal);
        // The character sidesteps to a near point without turning, since the bearing of such a point is unstable.
        if (offset.flatDistanceTo(Vec3.ZERO) > 1 && Math.abs(bearing(offset)) > 0.3) {
            turn(bearing(offset), -from.pitch());
            offset = plugin.characterState().pose().localPoint(goal);
        }
        double distance = offset.flatDistanceTo(Vec3.ZERO);
        boolean near = distance < 1;
        int ticks = (int)
                (distance / (near ? WALKING_SPEED : CharacterState.RUNNING_SPEED) * PluginClient.TICKS_PER_SECOND);
        if (ticks == 0) {
            stop();
        } else {
            move(Vec3.ZERO.headingTo(offset).times(near ? WALK : 1), Math.min(ticks, MAX_MOVE_TICKS));
        }
    }

    /** A jetpack sets thrust and not speed, so this corrects the velocity. */
    private void fly(CharacterState from, Vec3 goal) {
        Vec3 offset = goal.minus(from.pose().position());
        double distance = offset.length();
        Vec3 wanted = offset.times(Math.min(FLYING_SPEED, 0.5 + 1.5 * distance) / Math.max(distance, LIFT));
        Vec3 lack = wanted.minus(frame.relativeVelocity(from.velocity()));
        move(from.pose().localDirection(lack).times(1 / Math.max(FULL_THRUST, lack.length())), PluginClient.POLL_TICKS);
    }

    /** @param movement in the character's local coordinates */
    public void move(Vec3 movement, int ticks) {
        moveAndRotate(movement, 0, 0, ticks);
        moving = true;
    }

    public void stop() {
        if (moving) {
            moveAndRotate(Vec3.ZERO, 0, 0, 1);
        }
    }

    private void moveAndRotate(Vec3 movement, double right, double down, int ticks) {
        moving = false;
        plugin.command(
                "Character.MoveAndRotate",
                "movement",
                PluginClient.toJson(movement),
                "rotation3",
                Map.of("X", down, "Y", right),
                "roll",
                0,
                "ticks",
                ticks);
    }

    /** Returns whether the character is out of its seat. While it is seated, commands would move its ship. */
    public boolean leaveSeat() {
        if (!plugin.characterState().isSeated()) {
            return true;
        }
        plugin.command("Character.Use");
        return plugin.await(() -> !plugin.characterState().isSeated());
    }

    boolean awaitRest() {
        return plugin.await(
                () -> frame.relativeVelocity(plugin.characterState().velocity()).length() < 0.1);
    }

    /** Turns toward a point of the reference frame, and returns whether the character now faces it. */
    public boolean lookAt(Vec3 point) {
        for (int turns = 0; ; turns++) {
            CharacterState now = plugin.characterState();
            Vec3 line = now.pose().localDirection(frame.pose().outerPoint(point).minus(now.eye()));
            double level = line.flatDistanceTo(Vec3.ZERO);
            double right = level < AIM_TOLERANCE ? 0 : bearing(line);
            double up = Math.atan2(line.y(), level) - now.pitch();
            boolean there = Math.hypot(right, up) < AIM_TOLERANCE;
            if (there || turns == MAX_TURNS) {
                return there;
            }
            turn(right, up);
        }
    }

    private static double bearing(Vec3 local) {
        return Math.atan2(local.x(), -local.z());
    }

    private void turn(double right, double up) {
        int ticks = 1 + (int) (Math.hypot(right, up) / MAX_TURN_PER_TICK);
        moveAndRotate(Vec3.ZERO, right / TURN_RATE / ticks, -up / TURN_RATE / ticks, ticks);
        plugin.waitTicks(ticks + 2);
    }
}
