package dev.iv4xr.runner.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.connector.Arena;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.Session;
import dev.iv4xr.engine.world.Observation;
import dev.iv4xr.engine.world.Vec3;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class CommandLogTest {
    private final CommandLog log = new CommandLog(new Session() {
        @Override
        public Arena arena() {
            throw new UnsupportedOperationException();
        }

        @Override
        public Observation observe(String agent) {
            throw new UnsupportedOperationException();
        }

        @Override
        public Map<String, Reply> step(Map<String, Command> commands) {
            return Map.of();
        }
    });

    @Test
    void itGivesBackEachCommandAndKeepsEqualOnesOnce() {
        List<Command> played = List.of(
                new Command.Input(Map.of("left", 1.0), 2, null),
                new Command.Input(Map.of("left", 1.0), 2, new Vec3(1, 0, 0)),
                new Command.Input(Map.of("left", 1.0), 2, new Vec3(2, 0, 0)),
                new Command.Move(new Vec3(3, 0, 0)),
                new Command.Input(Map.of("left", 1.0), 2, null),
                Command.IDLE);

        played.forEach(command -> log.step(Map.of("me", command)));

        List<Command> kept = log.first(5);
        assertThat(kept).isEqualTo(played.subList(0, 5));
        assertThat(kept.get(4)).isSameAs(kept.get(0));
    }
}
