package dev.iv4xr.engine.emotion;

import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A kind of player: what it wants, how events bear on that, and how readily and how long it feels.
 *
 * @param goals by their names
 * @param events in the order in which those of one cycle are appraised
 * @param thresholds for any other emotion it is 0
 * @param decay for any other emotion it is {@link #USUAL_DECAY}
 * @param memory the cycles for which hope is remembered once it is no longer felt
 */
public record PlayerModel(
        Map<String, PlayerGoal> goals,
        List<EmotionEvent> events,
        Map<Emotion, Double> thresholds,
        Map<Emotion, Double> decay,
        long memory) {
    public static final double USUAL_DECAY = 2;
    public static final long USUAL_MEMORY = 1000;
    public static final PlayerModel NONE = new PlayerModel(Map.of(), List.of(), Map.of(), Map.of(), USUAL_MEMORY);

    /**
     * A goal of the player.
     *
     * @param likelihood at the start, from 0 to 100
     * @param initial which of hope and fear that likelihood stirs
     */
    public record PlayerGoal(double significance, double likelihood, Set<Emotion> initial) {}
}
