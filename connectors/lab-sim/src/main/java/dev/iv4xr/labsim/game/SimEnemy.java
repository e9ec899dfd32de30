package dev.iv4xr.labsim.game;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** An enemy. It chases and hits the nearest living agent, and notices agents through walls. */
final class SimEnemy {
    private static final double SPEED = 1.5;
    private static final double NOTICE_DISTANCE = 4;
    private static final double HIT_DISTANCE = 1;
    private static final int DAMAGE = 10;
    private static final int SHORT_REST_STEPS = 100;
    private static final int LONG_REST_STEPS = 500;
    private static final int STEPS_BETWEEN_PLANS = 10;

    private final NpcBody body;
    private boolean awake = true;
    private int resting;
    private int hits;
    private int untilPlan;

    SimEnemy(NpcBody body) {
        this.body = body;
    }

    void sleep() {
        awake = false;
    }

    void wake() {
        awake = true;
    }

    void step(List<SimPlayer> players) {
        if (resting > 0) {
            resting--;
            return;
        }
        SimPlayer prey = awake ? nearest(players) : null;
        if (prey == null) {
            body.stop();
            untilPlan = 0;
        } else if (prey.feet().flatDistanceTo(body.position()) < HIT_DISTANCE) {
            prey.hurt(DAMAGE);
            resting = ++hits % 3 == 0 ? LONG_REST_STEPS : SHORT_REST_STEPS;
            body.stop();
            untilPlan = 0;
        } else {
            if (--untilPlan <= 0) {
                body.setDestination(prey.feet());
                untilPlan = STEPS_BETWEEN_PLANS;
            }
            body.step(SPEED);
        }
    }

    private @Nullable SimPlayer nearest(List<SimPlayer> players) {
        SimPlayer nearest = null;
        double least = NOTICE_DISTANCE;
        for (SimPlayer player : players) {
            double distance = player.feet().flatDistanceTo(body.position());
            if (player.isAlive() && player.isRegistered() && distance <= least) {
                nearest = player;
                least = distance;
            }
        }
        return nearest;
    }
}
