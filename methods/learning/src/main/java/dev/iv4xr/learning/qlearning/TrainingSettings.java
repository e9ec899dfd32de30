package dev.iv4xr.learning.qlearning;

/**
 * The hyperparameters of training, and the number of episodes in each phase.
 *
 * @param exploration the chance of exploring at each choice, in the first episode
 * @param baseline the episodes of random play to compare with
 * @param trials the episodes that the trained agent plays
 * @param slips the chance of a random action in a trial
 */
public record TrainingSettings(
        int episodes, double rate, double discount, double exploration, int baseline, int trials, double slips) {
    private static final double LAST_SHARE = 0.1;
    private static final int REVIEWS = 20;

    /** A review's cost grows with the policy, so their number is limited. The last follows the last episode. */
    public boolean reviewsAfter(int episode) {
        return (episodes - episode) % Math.max(1, episodes / REVIEWS) == 0;
    }

    /** The chance of exploring falls linearly, to a tenth in the last episode. */
    public double explorationIn(int episode) {
        return exploration * (1 - (1 - LAST_SHARE) * (episode - 1) / Math.max(1, episodes - 1));
    }
}
