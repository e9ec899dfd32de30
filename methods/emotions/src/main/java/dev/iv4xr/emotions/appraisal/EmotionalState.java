package dev.iv4xr.emotions.appraisal;

import java.util.Map;

/**
 * What an agent feels at one moment.
 *
 * @param goals by their names; none unless its emotions are appraised
 */
public record EmotionalState(Map<String, Toward> goals) {
    public static final EmotionalState NONE = new EmotionalState(Map.of());

    /**
     * @param likelihood of the goal, from 0 to 100
     * @param intensities of the emotions that are felt, by their names
     */
    public record Toward(double likelihood, Map<String, Double> intensities) {
        public double intensity(String emotion) {
            return intensities.getOrDefault(emotion, 0.0);
        }
    }
}
