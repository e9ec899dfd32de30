package dev.iv4xr.learning.qlearning;

import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/** The reward and other figures of one learning episode, not counting its setup. */
public record EpisodeScore(double reward, int actions, long cycles, double seconds, boolean won, boolean died) {
    public static final List<String> FIGURES =
            List.of("reward", "best", "worst", "wins", "deaths", "actions", "cycles", "seconds", "episodes");

    /** The {@link #FIGURES} of one or more episodes. */
    public static Map<String, Double> figures(List<EpisodeScore> scores) {
        Function<ToDoubleFunction<EpisodeScore>, DoubleSummaryStatistics> of =
                measure -> scores.stream().mapToDouble(measure).summaryStatistics();
        Map<String, Double> figures = new LinkedHashMap<>();
        DoubleSummaryStatistics reward = of.apply(EpisodeScore::reward);
        figures.put("reward", reward.getAverage());
        figures.put("best", reward.getMax());
        figures.put("worst", reward.getMin());
        figures.put("wins", of.apply(score -> score.won ? 1 : 0).getAverage());
        figures.put("deaths", of.apply(score -> score.died ? 1 : 0).getAverage());
        figures.put("actions", of.apply(EpisodeScore::actions).getAverage());
        figures.put("cycles", of.apply(EpisodeScore::cycles).getAverage());
        figures.put("seconds", of.apply(EpisodeScore::seconds).getAverage());
        figures.put("episodes", (double) scores.size());
        return figures;
    }
}
