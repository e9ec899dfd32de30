package dev.iv4xr.learning.qlearning;

/**
 * How an agent is trained, and then tried.
 *
 * @param exploration the chance of leaving the best way at a choice, in the first episode
 * @param baseline the episodes of random play to compare with
 * @param trials the episodes of the trained agent
 * @param slips the chance of a random action in those
 */
public record TrainingSettings(
        int episodes, double rate, double discount, double exploration, int baseline, int trials, double slips) {
    private static final double LAST_SHARE = 0.1;
    private static final int REVIEWS = 20;

    /** A review costs as much as the policy is large, so there are only so many, the last at the very end. */
    public boolean reviewsAfter(int episode) {
        return (episodes - episode) % Math.max(1, episodes / REVIEWS) == 0;
    }

    /** It falls in a straight line, to a tenth in the last episode. */
    public double explorationIn(int episode) {
        return exploration * (1 - (1 - LAST_SHARE) * (episode - 1) / Math.max(1, episodes - 1));
    }
}
