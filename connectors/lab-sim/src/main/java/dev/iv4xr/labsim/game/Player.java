package dev.iv4xr.labsim.game;

import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.labrecruits.Report;
import dev.iv4xr.labrecruits.Rules;
import dev.iv4xr.labrecruits.Thing;
import dev.iv4xr.labrecruits.level.Code;
import dev.iv4xr.labrecruits.level.Level;
import dev.iv4xr.labrecruits.level.Placement;
import dev.iv4xr.labsim.physics.Capsule;
import dev.iv4xr.labsim.physics.Collider;
import dev.iv4xr.labsim.physics.Space;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** An agent: its walk, its health and its score. */
final class Player implements Piece {
    private static final int FULL_HEALTH = 100;
    private static final double DEADLY_DEPTH = -12;
    private static final List<String> HURT = List.of("Ouch", ":(", "That hurts!");
    private static final List<String> CURIOUS = List.of("Hmm...", "What was that?", "Snap!");

    private final Label label;
    private final Placement placement;
    private final Capsule body;
    private final Random random;
    private final Set<String> touchedOnce = new HashSet<>();
    private final Set<String> turnedOnOnce = new HashSet<>();
    private List<Collider> touching = List.of();
    private @Nullable Vec3 target;
    private int health = FULL_HEALTH;
    private int score;
    private String mood = "";
    private boolean finished;

    Player(int instance, Placement placement, Space space, Random random) {
        this.placement = placement;
        this.random = random;
        label = new Label(placement.id() == null ? "Agent(Clone)" : "Agent " + placement.id(), "Player", instance);
        body = new Capsule(space, placement.position());
    }

    String id() {
        return Objects.requireNonNullElse(placement.id(), Level.FALLBACK_AGENT);
    }

    /** An agent without an id of its own is unknown to enemies and to the end of the game. */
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
        body.settle();
    }

    /** @param triggers the object that each trigger belongs to */
    void step(double speed, Function<Collider, @Nullable Piece> triggers) {
        if (!isAlive()) {
            return;
        }
        if (feet().y() < DEADLY_DEPTH) {
            hurt(health);
            return;
        }
        if (target != null && target.distanceTo(feet()) < Rules.STOP_DISTANCE) {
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

    private void touch(Piece piece) {
        if (piece instanceof Prop prop && prop.code() == Code.FIRE) {
            hurt(5);
            return;
        }
        String name = piece.report().name();
        if (!touchedOnce.add(name)) {
            return;
        }
        if (piece instanceof Button) {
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
        mood = isAlive() ? HURT.get(random.nextInt(HURT.size())) : "Dead...";
    }

    void turnedOn(String button) {
        if (turnedOnOnce.add(button)) {
            score += 10;
            mood = CURIOUS.get(random.nextInt(CURIOUS.size()));
        }
    }

    Report observation(boolean gameOver, List<Thing> things) {
        return new Report(id(), feet(), health, score, mood, gameOver, things);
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
    public Thing report() {
        return new Thing(label.name(), label.tag(), label.instance(), feet(), placement.yaw(), null, Thing.State.PLAIN);
    }
}
