package dev.iv4xr.engine.world;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NumbersTest {
    @ParameterizedTest
    @CsvSource({
        "1234.5, 1234.5",
        "-0.0004, 0",
        "0.0496, 0.05",
        "-2.001, -2.001",
        "7, 7",
        "0.9996, 1",
        "1e15, 1000000000000000",
        "-1e20, -100000000000000000000",
        "NaN, NaN",
        "-Infinity, -Infinity"
    })
    void numbersAreShortAndPlain(double number, String text) {
        assertThat(Numbers.text(number)).isEqualTo(text);
    }

    @Test
    void timesAreInSeconds() {
        assertThat(Numbers.seconds(Duration.ofMillis(90_250))).isEqualTo("90.25 s");
    }
}
