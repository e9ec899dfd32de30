package dev.iv4xr.socket.bridge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Observation;
import dev.iv4xr.engine.world.Vec3;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class AssumedBodyTest {
    private final AssumedBody body = new AssumedBody();

    private void walk(Command command, double time, double x) {
        Vec3 at = new Vec3(x, 0, 0);
        body.note(
                command,
                new Observation(
                        time,
                        new Entity("me", "Agent", at, new Box(at, at), Set.of(), Map.of(), List.of()),
                        true,
                        Map.of(),
                        List.of(),
                        Set.of()));
    }

    @Test
    void itIsScaledOnceToAnAgentThatWalksInPixels() {
        Command right = new Command.Input(Map.of("right", 1.0));
        walk(Command.IDLE, 0, 0);
        walk(Command.IDLE, 0.1, 500);
        walk(right, 0.2, 500.5);
        assertThat(body.get().radius()).isEqualTo(0.5);

        walk(right, 0.3, 520.5);
        assertThat(body.get().radius()).isCloseTo(10, within(1e-6));

        walk(right, 0.4, 600);
        assertThat(body.get().speed()).isCloseTo(200, within(1e-6));
    }
}
