package dev.iv4xr.scriptless.explorer;

import dev.iv4xr.engine.model.ExplorerAction;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;

/** Q-learning on how new an action is. An untried one is expected to go on being new, so it is tried soon. */
final class CuriosityStrategy implements ExplorationStrategy {
    private static final double DISCOUNT = 0.9;
    private static final double CHANCE = 0.1;
    private static final double UNTRIED = 1 / (1 - DISCOUNT);

    private final Map<List<Object>, Double> worth = new HashMap<>();

    private double worth(int state, Optional<ExplorerAction> action) {
        return worth.getOrDefault(List.of(state, action), UNTRIED);
    }

    private double best(int state, List<Optional<ExplorerAction>> offered) {
        return offered.stream()
                .mapToDouble(action -> worth(state, action))
                .max()
                .orElse(0);
    }

    @Override
    public synchronized Optional<ExplorerAction> choose(
            int state, List<Optional<ExplorerAction>> offered, Optional<ExplorerAction> planned, Random random) {
        double least = random.nextDouble() < CHANCE ? Double.NEGATIVE_INFINITY : best(state, offered);
        return ExplorationStrategy.anyOf(
                offered.stream().filter(action -> worth(state, action) >= least).toList(), random);
    }

    /** What an action leads to seldom varies, so the latest value replaces the last. */
    @Override
    public synchronized void learn(
            int state,
            Optional<ExplorerAction> chosen,
            double reward,
            int next,
            List<Optional<ExplorerAction>> offeredNext) {
        worth.put(
                List.of(state, chosen), Math.min(reward + DISCOUNT * best(next, offeredNext), Math.nextDown(UNTRIED)));
    }
}
