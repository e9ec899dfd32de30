package dev.iv4xr.emotions.appraisal;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Tracks one agent's emotions toward one goal as they arise and fade. Time is in cycles, and never runs backward. */
final class GoalEmotions {
    private static final double CERTAIN = 100;

    /** The exponent of decay per cycle, for a decay rate of 1. */
    private static final double FADING = 0.0025;

    private record Onset(double intensity, long cycle) {}

    private final PlayerModel playerModel;
    private final double significance;
    private final Map<Emotion, Onset> onsets = new EnumMap<>(Emotion.class);
    private double likelihood;
    private boolean settled;
    private long now;

    /** The last cycle in which hope was felt; -1 if it never was. */
    private long hopedAt = -1;

    GoalEmotions(PlayerModel playerModel, PlayerModel.PlayerGoal playerGoal) {
        this.playerModel = playerModel;
        significance = playerGoal.significance();
        likelihood = playerGoal.likelihood();
        if (playerGoal.initial().contains(Emotion.HOPE) && likelihood < CERTAIN) {
            arouse(Emotion.HOPE, likelihood * significance);
        }
        if (playerGoal.initial().contains(Emotion.FEAR) && likelihood > 0) {
            arouse(Emotion.FEAR, (CERTAIN - likelihood) * significance);
        }
    }

    /** Call this in each cycle, before appraising its events. */
    void advance(long cycle) {
        now = cycle;
        onsets.keySet().removeIf(emotion -> intensity(emotion) == 0);
        if (onsets.containsKey(Emotion.HOPE)) {
            hopedAt = now;
        }
    }

    /** Returns the emotions that have arisen or grown. */
    List<Emotion> appraise(EventImpact impact) {
        List<Emotion> aroused = new ArrayList<>();
        if (settled) {
            return aroused;
        }
        double before = likelihood;
        settled = impact.outcome() != EventImpact.GoalOutcome.OPEN;
        likelihood = switch (impact.outcome()) {
            case OPEN -> Math.max(0, Math.min(CERTAIN, impact.likelihood()));
            case ACHIEVED -> CERTAIN;
            case FAILED -> 0;
        };
        // The enum's order lets one event bring both joy and the satisfaction that requires joy.
        for (Emotion emotion : Emotion.values()) {
            if (arises(emotion, before, impact) && arouse(emotion, potential(emotion, impact))) {
                aroused.add(emotion);
            }
        }
        return aroused;
    }

    private boolean arises(Emotion emotion, double before, EventImpact impact) {
        boolean hoped = hopedAt >= 0 && now - hopedAt <= playerModel.memory();
        return switch (emotion) {
            case HOPE -> likelihood > before && likelihood < CERTAIN;
            case FEAR -> likelihood < before && likelihood > 0;
            case JOY -> impact.desirability() > 0 && likelihood == CERTAIN;
            case DISTRESS -> impact.desirability() < 0 && likelihood == 0;
            case SATISFACTION ->
                impact.outcome() == EventImpact.GoalOutcome.ACHIEVED && hoped && intensity(Emotion.JOY) > 0;
            case DISAPPOINTMENT ->
                impact.outcome() == EventImpact.GoalOutcome.FAILED && hoped && intensity(Emotion.DISTRESS) > 0;
        };
    }

    private double potential(Emotion emotion, EventImpact impact) {
        return switch (emotion) {
            case HOPE -> likelihood * significance;
            case FEAR -> (CERTAIN - likelihood) * significance;
            case JOY, DISTRESS -> Math.abs(impact.desirability());
            case SATISFACTION, DISAPPOINTMENT -> CERTAIN * significance;
        };
    }

    /** Starts an emotion. Returns false if it is below its threshold, or weaker than what is already felt. */
    private boolean arouse(Emotion emotion, double potential) {
        double intensity =
                (double) Math.round(potential - playerModel.thresholds().getOrDefault(emotion, 0.0));
        if (intensity <= 0 || intensity < intensity(emotion)) {
            return false;
        }
        emotion.displaces().ifPresent(onsets::remove);
        onsets.put(emotion, new Onset(intensity, now));
        hopedAt = emotion == Emotion.HOPE ? now : hopedAt;
        return true;
    }

    double intensity(Emotion emotion) {
        Onset onset = onsets.get(emotion);
        if (onset == null) {
            return 0;
        }
        double rate = playerModel.decay().getOrDefault(emotion, PlayerModel.DEFAULT_DECAY);
        return (double) Math.round(onset.intensity * StrictMath.exp(-FADING * rate * (double) (now - onset.cycle)));
    }

    double likelihood() {
        return likelihood;
    }

    EmotionalState.TowardGoal snapshot() {
        Map<String, Double> intensities = new HashMap<>();
        onsets.keySet().forEach(emotion -> intensities.put(emotion.label(), intensity(emotion)));
        return new EmotionalState.TowardGoal(likelihood, intensities);
    }
}
