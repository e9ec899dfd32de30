package dev.iv4xr.bridge.sample;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** A sample game, seen from the side, that knows nothing of iv4xr. The hopper runs, and jumps for coins. */
final class Hopper {
    static final double TICK = 1 / 60.0;
    static final double SPEED = 5;
    static final double RADIUS = 0.4;
    static final double HEIGHT = 1;
    private static final double WIDTH = 20;
    private static final double GRAVITY = 30;
    private static final double JUMP_SPEED = 11;

    /** The x and y of each coin that is left. */
    final Map<String, double[]> coins = new LinkedHashMap<>();

    final List<String> taken = new ArrayList<>();
    boolean started;
    double x = 2;
    double y;
    double vx;
    double vy;

    // What the player holds.
    double run;
    boolean jump;

    Hopper(int seed) {
        Random random = new Random(seed);
        coins.put("near", new double[] {5 + random.nextInt(3), 0});
        coins.put("high", new double[] {10, 2});
        coins.put("far", new double[] {14 + random.nextInt(3), 0});
    }

    void tick() {
        if (!started || coins.isEmpty()) {
            return;
        }
        vx = SPEED * run;
        vy = y > 0 ? vy - GRAVITY * TICK : jump ? JUMP_SPEED : 0;
        x = Math.max(0, Math.min(WIDTH, x + vx * TICK));
        y = Math.max(0, y + vy * TICK);
        coins.forEach((name, at) -> {
            if (Math.abs(at[0] - x) < 2 * RADIUS && Math.abs(at[1] - y) < HEIGHT) {
                taken.add(name);
            }
        });
        taken.forEach(coins::remove);
    }
}
