package dev.iv4xr.labsim.game;

import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayList;
import java.util.List;

/** Walks an NPC along its waypoints, in a loop. */
final class NpcPatrol {
    private static final double SPEED = 3.5;
    private static final double TURNING_DISTANCE = 0.5;

    private final NpcBody body;
    private final List<Vec3> points = new ArrayList<>();
    private int next;

    NpcPatrol(NpcBody body) {
        this.body = body;
    }

    void add(Vec3 point) {
        points.add(point);
    }

    void step() {
        if (points.isEmpty()) {
            return;
        }
        if (body.remainingDistance() < TURNING_DISTANCE) {
            body.setDestination(points.get(next));
            next = (next + 1) % points.size();
        }
        body.step(SPEED);
    }
}
