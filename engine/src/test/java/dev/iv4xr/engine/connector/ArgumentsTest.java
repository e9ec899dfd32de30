package dev.iv4xr.engine.connector;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.iv4xr.engine.world.Vec3;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArgumentsTest {
    @Test
    void valuesComeAsTheirTypesAndAMissingOneIsNamed() {
        Arguments arguments = new Arguments(Map.of("level", "maze", "speed", 1.5));

        assertThat(arguments.text("level")).isEqualTo("maze");
        assertThat(arguments.number("speed")).isEqualTo(1.5);
        assertThatThrownBy(() -> arguments.text("seed")).hasMessage("seed");
    }

    @ParameterizedTest
    @CsvSource({"PT2M, 120s", "PT1.5S, 1500ms", "PT0.0025S, 2.5ms", "PT0.0005S, 0.5ms", "PT1.0005S, 1000.5ms"})
    void aDurationIsWrittenAsASpecWouldGiveIt(Duration time, String text) {
        assertThat(Arguments.plain(time)).isEqualTo(text);
    }

    @Test
    void otherValuesBecomeListsNumbersTruthValuesOrText() {
        assertThat(Stream.of(new Vec3(1, 2, 3), 1.5, true, Path.of("maze.csv")).map(Arguments::plain))
                .containsExactly(List.of(1.0, 2.0, 3.0), 1.5, true, "maze.csv");
    }
}
