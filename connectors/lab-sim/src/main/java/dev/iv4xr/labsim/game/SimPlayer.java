package dev.iv4xr.labsim.game;

import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.labrecruits.LabConstants;
import dev.iv4xr.labrecruits.LabObject;
import dev.iv4xr.labrecruits.LabObject.ObjectState;
import dev.iv4xr.labrecruits.LabObservation;
import dev.iv4xr.labrecruits.level.LabLevel;
import dev.iv4xr.labrecruits.level.LevelObject;
import dev.iv4xr.labrecruits.level.LevelObjectType;
import dev.iv4xr.labsim.physics.CharacterController;
import dev.iv4xr.labsim.physics.Collider;
import dev.iv4xr.labsim.physics.CollisionWorld;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** An agent's character, with its movement, health and score. */
final class SimPlayer implements SimObject {
    private static final int FULL_HEALTH = 100;
    private static final double KILL_PLANE_Y = -12;
    private static final List<String> HURT_MOODS = List.of("Ouch", ":(", "That hurts!");
    private static final List<String> CURIOUS_MOODS = List.of("Hmm...", "What was that?", "Snap!");

    private final ObjectIdentity identity;
    private final LevelObject placement;
    private final CharacterController body;
    private final Random random;
    private final Set<String> touchedOnce = new HashSet<>();
    private final Set<String> turnedOnOnce = new HashSet<>();
    private List<Collider> touching = List.of();
    private @Nullable Vec3 target;
    private int health = FULL_HEALTH;
    private int score;
    private String mood = "";
    private boolean finished;

    SimPlayer(int instance, LevelObject placement, CollisionWorld collisions, Random random) {
        this.placement = placement;
        this.random = random;
        identity = new ObjectIdentity(
                placement.id() == null ? "Agent(Clone)" : "Agent " + placement.id(), "Player", instance);
        body = new CharacterController(collisions, placement.position());
    }

    String id() {
        return Objects.requireNonNullElse(placement.id(), LabLevel.FALLBACK_AGENT);
    }

    /** As in the game, an agent without an id is ignored by enemies and by the check for the end of the game. */
    boolean isRegistered() {
        return placement.id() != null;
    }

    Vec3 feet() {
        return body.feet();
    }

    boolean isAlive() {
        return health > 0;
    }

    boolean hasFinished() {
        return finished;
    }

    void walkToward(Vec3 point) {
        target = point;
    }

    void settle() {
        body.snapToGround();
    }

    /** @param triggers finds the object that a trigger belongs to */
    void step(double speed, Function<Collider, @Nullable SimObject> triggers) {
        if (!isAlive()) {
            return;
        }
        if (feet().y() < KILL_PLANE_Y) {
            hurt(health);
            return;
        }
        if (target != null && target.distanceTo(feet()) < LabConstants.STOP_DISTANCE) {
            target = null;
        }
        body.step(target == null ? Vec3.ZERO : feet().headingTo(target), speed);
        List<Collider> before = touching;
        touching = body.triggers();
        for (Collider trigger : touching) {
            if (!before.contains(trigger)) {
                touch(Objects.requireNonNull(triggers.apply(trigger)));
            }
        }
    }

    private void touch(SimObject simObject) {
        if (simObject instanceof StaticProp prop && prop.code() == LevelObjectType.FIRE) {
            hurt(5);
            return;
        }
        String name = simObject.snapshot().name();
        if (!touchedOnce.add(name)) {
            return;
        }
        if (simObject instanceof SimButton) {
            score += 1;
        } else {
            boolean finish = name.equals("Finish");
            finished |= finish;
            score += finish ? 500 : 100;
            mood = finish ? "Finish!" : "YES!";
            health = FULL_HEALTH;
        }
    }

    void hurt(int damage) {
        health -= damage;
        mood = isAlive() ? HURT_MOODS.get(random.nextInt(HURT_MOODS.size())) : "Dead...";
    }

    void turnedOn(String button) {
        if (turnedOnOnce.add(button)) {
            score += 10;
            mood = CURIOUS_MOODS.get(random.nextInt(CURIOUS_MOODS.size()));
        }
    }

    LabObservation observation(boolean gameOver, List<LabObject> objects) {
        return new LabObservation(id(), feet(), health, score, mood, gameOver, objects);
    }

    @Override
    public Collider collider() {
        return body.collider();
    }

    @Override
    public Vec3 sightPoint() {
        return feet().plus(0, 0.8, 0);
    }

    @Override
    public LabObject snapshot() {
        return new LabObject(
                identity.name(), identity.tag(), identity.instance(), feet(), placement.yaw(), null, ObjectState.PLAIN);
    }
}
