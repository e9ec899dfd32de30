package dev.iv4xr.learning.qlearning;

import java.util.List;
import java.util.Random;

/** Chooses a learning agent's actions during one episode. */
@FunctionalInterface
public interface LearningActionSelector {
    LearningActionSelector AT_RANDOM = (state, offered, random) -> anyOf(offered, random);

    /** @param offered the available actions; never empty */
    String choose(String state, List<String> offered, Random random);

    /**
     * Chooses the action with the highest value in the policy.
     *
     * @param slips the chance of a random action instead
     * @param guessing called for each choice that the policy has no value for
     */
    static LearningActionSelector by(Policy policy, double slips, Runnable guessing) {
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
