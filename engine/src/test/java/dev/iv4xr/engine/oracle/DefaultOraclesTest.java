package dev.iv4xr.engine.oracle;

import static dev.iv4xr.engine.Goals.pause;
import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.FloorGame;
import dev.iv4xr.engine.FloorGame.Floor;
import dev.iv4xr.engine.episode.EpisodeBuilder;
import dev.iv4xr.engine.world.Cells;
import dev.iv4xr.engine.world.Grid;
import dev.iv4xr.engine.world.Vec3;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Falls and clipping on a mesh, where the game moves the agent. */
class DefaultOraclesTest {
    private final RecordingOracleContext context = new RecordingOracleContext();

    private List<String> findings(FloorGame game, Oracle.Rule rule) {
        EpisodeBuilder.of(pause(30))
                .watcher(new Oracle("o", true, false, null, rule).on(context))
                .play(game, event -> {});
        return context.messages();
    }

    @ParameterizedTest
    @CsvSource({"5, 1", "12.5, 0"})
    void aShortFallCountsIfItGoesThroughTheFloorAndNotIntoAPit(double x, int found) {
        FloorGame game = FloorGame.hall();
        game.feet = new Vec3(x, 0, 2);
        game.eachCycle =
                () -> game.feet = game.cycle < 15 ? game.feet.plus(0, -0.1 * game.cycle, 0) : new Vec3(1, 0, 2);
        assertThat(findings(game, FallOracle::new)).hasSize(found);
    }

    @Test
    void aLadderIntoUnseenDepthsIsNoFall() {
        FloorGame game = new FloorGame(new Floor(0, 0, 2, 4, 0)).baked(Grid.of(1, Vec3.ZERO));
        game.eachCycle = () -> game.feet = game.feet.plus(0, -0.3, 0);
        game.cells =
                () -> new Cells(Map.of(new Grid.Cell(1, (int) Math.round(game.feet.y()), 2), Cells.Kind.OPEN), false);
        EpisodeBuilder.of(pause(100))
                .watcher(new Oracle("o", true, false, null, FallOracle::new).on(context))
                .play(game, event -> {});
        assertThat(context.messages()).isEmpty();
    }

    @Test
    void aKnockBackThroughAWallIsClipping() {
        FloorGame game = FloorGame.hall().shut();
        game.eachCycle = () -> game.feet = game.feet.plus(0.35, 0, 0);
        assertThat(findings(game, ClippingOracle::new))
                .containsExactly("o: the agent walked into 'door', which is solid");
    }
}
