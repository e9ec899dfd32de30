package dev.iv4xr.learning.qlearning;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TrainingSettingsTest {
    private static TrainingSettings of(int episodes) {
        return new TrainingSettings(episodes, 0.2, 0.95, 0.5, 0, 1, 0);
    }

    @ParameterizedTest
    @CsvSource({"11, 1, 0.5", "11, 6, 0.275", "11, 11, 0.05", "1, 1, 0.5"})
    void explorationFallsInAStraightLineToATenth(int episodes, int episode, double chance) {
        assertThat(of(episodes).explorationIn(episode)).isCloseTo(chance, within(1e-12));
    }

    @Test
    void reviewsAreSpreadEvenlyWithTheLastAtTheEnd() {
        assertThat(IntStream.rangeClosed(1, 102).filter(of(102)::reviewsAfter))
                .hasSize(21)
                .startsWith(2, 7)
                .endsWith(102);
        assertThat(IntStream.rangeClosed(1, 3).filter(of(3)::reviewsAfter)).containsExactly(1, 2, 3);
    }

    @Test
    void theFiguresOfAPhaseAreMeansSharesAndExtremes() {
        EpisodeScore lost = new EpisodeScore(-2, 1, 10, 1, false, true);
        Map<String, Double> figures =
                EpisodeScore.figures(List.of(new EpisodeScore(10, 5, 30, 3, true, false), lost, lost, lost));
        assertThat(figures.keySet()).containsExactlyElementsOf(EpisodeScore.FIGURES);
        assertThat(figures.values()).containsExactly(1.0, 10.0, -2.0, 0.25, 0.75, 2.0, 15.0, 1.5, 4.0);
    }
}
