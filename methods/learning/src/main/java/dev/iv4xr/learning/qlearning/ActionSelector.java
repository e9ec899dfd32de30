package dev.iv4xr.learning.qlearning;

import java.util.List;
import java.util.Random;

/** How an agent chooses, through one episode. */
@FunctionalInterface
public interface ActionSelector {
    ActionSelector AT_RANDOM = (state, offered, random) -> anyOf(offered, random);

    /** @param offered at least one */
    String choose(String state, List<String> offered, Random random);

    /**
     * Takes what is worth most.
     *
     * @param slips the chance of a random action instead
     * @param guessing told of each choice that the policy had nothing to say about
     */
    static ActionSelector by(Policy policy, double slips, Runnable guessing) {
        return (state, offered, random) -> {
            List<String> best = policy.best(state, offered);
            if (best.isEmpty()) {
                guessing.run();
            }
            return anyOf(best.isEmpty() || random.nextDouble() < slips ? offered : best, random);
        };
    }

    static String anyOf(List<String> actions, Random random) {
        return actions.get(random.nextInt(actions.size()));
    }
}
