package dev.iv4xr.scriptless.explorer;

import dev.iv4xr.engine.model.ExplorerAction;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;

/** Explores by Q-learning with novelty as the reward. Untried actions get the highest value, so they are tried soon. */
final class CuriosityStrategy implements ExplorationStrategy {
    private static final double DISCOUNT = 0.9;
    private static final double CHANCE = 0.1;
    private static final double UNTRIED = 1 / (1 - DISCOUNT);

    private final Map<List<Object>, Double> values = new HashMap<>();

    private double valueOf(int state, Optional<ExplorerAction> action) {
        return values.getOrDefault(List.of(state, action), UNTRIED);
    }

    private double best(int state, List<Optional<ExplorerAction>> offered) {
        return offered.stream()
                .mapToDouble(action -> valueOf(state, action))
                .max()
                .orElse(0);
    }

    @Override
    public synchronized Optional<ExplorerAction> choose(
            int state, List<Optional<ExplorerAction>> offered, Optional<ExplorerAction> planned, Random random) {
        double least = random.nextDouble() < CHANCE ? Double.NEGATIVE_INFINITY : best(state, offered);
        return ExplorationStrategy.anyOf(
                offered.stream()
                        .filter(action -> valueOf(state, action) >= least)
                        .toList(),
                random);
    }

    /** An action's result seldom varies, so the new value replaces the old one without averaging. */
    @Override
    public synchronized void learn(
            int state,
            Optional<ExplorerAction> chosen,
            double reward,
            int next,
            List<Optional<ExplorerAction>> offeredNext) {
        values.put(
                List.of(state, chosen), Math.min(reward + DISCOUNT * best(next, offeredNext), Math.nextDown(UNTRIED)));
    }
}
