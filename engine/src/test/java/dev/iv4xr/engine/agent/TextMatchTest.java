package dev.iv4xr.engine.agent;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextMatchTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Start\u00a0 game | Start game | EXACT",
                "START | Start | IGNORING_CASE",
                "Start game | start | WORDS",
                "Game over! | Game over | WORDS",
                "ゲーム開始 | 開始 | WORDS",
                "Restart | Start | NONE",
                "Score: 10 | Score: 1 | NONE",
                "Score: 1.5 | Score: 1 | NONE",
                "Score: 1,000 | 000 | NONE",
                "Lives: -1 | 1 | NONE",
                "Level 1. | Level 1 | WORDS"
            })
    void onlyWholeWordsAndNumbersFit(String shown, String wanted, TextMatch expected) {
        assertThat(TextMatch.of(shown, wanted)).isEqualTo(expected);
    }
}
