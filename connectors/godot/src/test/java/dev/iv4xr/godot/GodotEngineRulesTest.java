package dev.iv4xr.godot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.iv4xr.engine.world.Mesh;
import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.testkit.GameDriver;
import dev.iv4xr.testkit.GameFixture;
import dev.iv4xr.testkit.Needs;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** What the engine's class reference says, and the add-on must follow. */
@Needs("godot")
class GodotEngineRulesTest {
    private static final GameFixture FIXTURE = new GameFixture(new GodotConnector())
            .option("project", Path.of("src/test/resources/quiet").toAbsolutePath());

    @Test
    void errorsAreSeenInAProjectThatHasTurnedOffItsOutput() {
        try (GameDriver game = FIXTURE.start()) {
            game.idle(1);

            assertThatThrownBy(() -> game.press("ui_accept")).hasMessageContaining("SCRIPT ERROR");
            assertThat(FIXTURE.log()).contains("the floor is laid");
        }
    }

    @Test
    void aFlippedTileHasItsGroundOnTheOtherSide() {
        try (GameDriver game = FIXTURE.start()) {
            Mesh mesh = (Mesh) game.session().arena().layout();

            assertThat(mesh.vertices()).extracting(Vec3::x).containsOnly(8.0, 16.0);
        }
    }
}
