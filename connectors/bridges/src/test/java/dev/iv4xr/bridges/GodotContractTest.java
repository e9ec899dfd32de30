package dev.iv4xr.bridges;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.testkit.BridgeContract;
import dev.iv4xr.testkit.GameFixture;
import dev.iv4xr.testkit.Needs;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Needs("godot3-server")
class GodotContractTest {
    private static final Path GAME = Bridges.FOLDER.resolve("godot/godot3");

    private abstract static class KeepContract extends BridgeContract {
        private final String navigation;

        KeepContract(String navigation) {
            this.navigation = navigation;
        }

        @Override
        protected GameFixture fixture() {
            return GameFixture.bridge(GAME, "godot3-server", "--fixed-fps", "60", "--navigation=" + navigation);
        }

        @Override
        protected Optional<Vec3> walkTarget() {
            return Optional.of(new Vec3(5, 0, 5));
        }

        @Override
        protected Optional<String> usableEntity() {
            return Optional.of("lever");
        }

        @Override
        protected Map<String, Map<String, Object>> sampleActions() {
            return Map.of("dash", Map.of("to", new Vec3(4, 0, 4)));
        }
    }

    @Nested
    class OnCells extends KeepContract {
        OnCells() {
            super("cells");
        }
    }

    @Nested
    class OnAMesh extends KeepContract {
        OnAMesh() {
            super("mesh");
        }
    }

    @Test
    void theAddOnIsInertOutsideATest(@TempDir Path folder) throws IOException, InterruptedException {
        Process game = new ProcessBuilder("godot3-server", "--quit")
                .directory(GAME.toFile())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("log").toFile())
                .start();
        try {
            assertThat(game.waitFor(30, TimeUnit.SECONDS)).isTrue();
            assertThat(folder.resolve("log")).content().contains("Godot Engine").doesNotContain("iv4xr", "SCRIPT");
        } finally {
            game.destroy();
        }
    }
}
