package dev.iv4xr.emotions.appraisal;

import java.util.Map;

/**
 * An agent's emotions at one moment.
 *
 * @param goals by name; empty unless the agent's emotions are appraised
 */
public record EmotionalState(Map<String, TowardGoal> goals) {
    public static final EmotionalState NONE = new EmotionalState(Map.of());

    /**
     * The emotions toward one goal.
     *
     * @param likelihood the goal's likelihood, from 0 to 100
     * @param intensities the emotions that are felt, by name
     */
    public record TowardGoal(double likelihood, Map<String, Double> intensities) {
        public double intensity(String emotion) {
            return intensities.getOrDefault(emotion, 0.0);
        }
    }
}
