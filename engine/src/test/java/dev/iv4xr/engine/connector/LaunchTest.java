package dev.iv4xr.engine.connector;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class LaunchTest {
    private static Launch launch(String argument, String variable) {
        return new Launch(
                List.of("game", argument),
                Map.of("AT", variable),
                Path.of("."),
                Duration.ofSeconds(9),
                Duration.ofSeconds(1));
    }

    @Test
    void thePortMayStandInTheCommandOrTheEnvironment() {
        assertThat(launch("--port=" + Launch.PORT, "").mentionsPort()).isTrue();
        assertThat(launch("", Launch.PORT).mentionsPort()).isTrue();
        assertThat(launch("--port", "port").mentionsPort()).isFalse();
    }

    @Test
    void itIsFilledInWhereverItStands() {
        assertThat(launch(Launch.PORT + "," + Launch.PORT, "localhost:" + Launch.PORT)
                        .on(81))
                .isEqualTo(launch("81,81", "localhost:81"));
    }
}
