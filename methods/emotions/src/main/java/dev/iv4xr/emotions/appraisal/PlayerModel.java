package dev.iv4xr.emotions.appraisal;

import dev.iv4xr.engine.agent.AgentExtension;
import dev.iv4xr.engine.agent.GoalScope;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Describes a simulated player: its goals, the events that affect them, and how easily and how long it feels emotions.
 *
 * @param goals by name
 * @param events in the order in which those of one cycle are appraised
 * @param thresholds the default is 0
 * @param decay the default is {@link #DEFAULT_DECAY}
 * @param memory the cycles for which hope is remembered once it is no longer felt
 */
public record PlayerModel(
        Map<String, PlayerGoal> goals,
        List<EmotionEvent> events,
        Map<Emotion, Double> thresholds,
        Map<Emotion, Double> decay,
        long memory)
        implements AgentExtension.Factory {
    static final double DEFAULT_DECAY = 2;
    public static final long DEFAULT_MEMORY = 1000;

    /**
     * @param likelihood at the start, from 0 to 100
     * @param initial which of hope and fear the player feels at the start
     */
    public record PlayerGoal(double significance, double likelihood, Set<Emotion> initial) {}

    /** The names of the player's goals, or none if the test has no emotions. */
    public static Set<String> goalsIn(List<AgentExtension.Factory> extensions) {
        return extensions.stream()
                .flatMap(each -> each instanceof PlayerModel player ? player.goals.keySet().stream() : Stream.empty())
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    @Override
    public AgentExtension attach(GoalScope root) {
        return new EmotionAppraiser(this, root);
    }
}
