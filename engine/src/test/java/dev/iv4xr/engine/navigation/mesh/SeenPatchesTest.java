package dev.iv4xr.engine.navigation.mesh;

import static dev.iv4xr.engine.navigation.ScriptedView.at;
import static dev.iv4xr.engine.navigation.ScriptedView.door;
import static dev.iv4xr.engine.navigation.ScriptedView.hazard;
import static dev.iv4xr.engine.navigation.ScriptedView.thing;
import static dev.iv4xr.engine.navigation.TextLayouts.quads;
import static dev.iv4xr.engine.navigation.TextLayouts.rectangle;
import static dev.iv4xr.engine.navigation.TextLayouts.room;
import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.navigation.GroundMap;
import dev.iv4xr.engine.navigation.ScriptedView;
import dev.iv4xr.engine.navigation.terrain.WalkStep;
import dev.iv4xr.engine.world.Vec3;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SeenPatchesTest {
    private final ScriptedView view = new ScriptedView(at(0.375, 0.375));

    private static boolean hasSeen(MeshTerrain terrain, Vec3 point) {
        return terrain.elements().isKnown(terrain.surface.locate(point).piece());
    }

    @Test
    void aLookReachesAsFarAsAWholePatchIsWithinSightOfTheEye() {
        WalkableSurface surface = new WalkableSurface(room(1, 1), new Body(0.25, 4, 3, 5, 1, 2, 0.02));

        // The horizontal sight range is four, less a little over half the diagonal of a square.
        assertThat(SeenPatches.sightRange(surface)).isBetween(4 - 0.6, 4 - 0.75 * Math.sqrt(0.5));
    }

    @Test
    void theViewGrowsAsTheAgentWalksAndNothingIsForgotten() {
        MeshTerrain terrain = view.terrain(room(24, 0.75));
        assertThat(Stream.of(9.4, 10.1).map(x -> hasSeen(terrain, at(x, 0.3)))).containsExactly(true, false);

        view.putAt(at(1.125, 0.375));
        assertThat(Stream.of(10.1, 10.9).map(x -> hasSeen(terrain, at(x, 0.3)))).containsExactly(true, false);

        view.putAt(at(23.6, 0.375));
        assertThat(Stream.of(1.0, 12.0, 15.0).map(x -> hasSeen(terrain, at(x, 0.3))))
                .containsExactly(true, false, true);
    }

    @Test
    void noLookGoesRoundACorner() {
        MeshTerrain terrain = view.terrain(quads(List.of(rectangle(0, 0, 6, 0.75, 0), rectangle(5.25, 0.75, 6, 6, 0))));

        assertThat(Stream.of(at(5.6, 0.3), at(5.6, 2)).map(point -> hasSeen(terrain, point)))
                .containsExactly(true, false);
    }

    @Test
    void anEntityHidesTheGroundBehindItUnlessItIsOnlyAHazard() {
        view.show(hazard("fire", 2, 0.375), thing("bush", at(5, 0.375), 1));
        MeshTerrain terrain = view.terrain(room(9, 0.75));

        assertThat(Stream.of(3.4, 4.9, 6.4).map(x -> hasSeen(terrain, at(x, 0.3))))
                .containsExactly(true, true, false);
    }

    @Test
    void theGroundBehindADoorCountsAsSeenOnlyOnceThatHasStoppedSwinging() {
        view.show(door("D", 3, 0.375));
        MeshTerrain terrain = view.terrain(room(9, 0.75));
        view.show(thing("D", at(3, 1.5), 1));
        assertThat(hasSeen(terrain, at(6, 0.3))).isFalse();

        view.pass(13);
        view.putAt(at(0.625, 0.375));

        assertThat(hasSeen(terrain, at(6, 0.3))).isTrue();
    }

    @Test
    void whenAnObstacleGoesItLooksAgainWithoutMoving() {
        view.show(door("D", 3, 0.375));
        MeshTerrain terrain = view.terrain(room(9, 0.75));
        assertThat(hasSeen(terrain, at(6, 0.3))).isFalse();

        view.destroy("D");

        assertThat(hasSeen(terrain, at(6, 0.3))).isTrue();
    }

    @Test
    void exploringGoesOnlyAsFarAsItMustToSeeWhatIsWanted() {
        GroundMap groundMap = view.on(room(30, 0.75));

        assertThat(view.walk(groundMap.navigator().explore(spot -> spot.x() < 15)))
                .isEqualTo(new WalkStep.NoRoute(List.of()));
        assertThat(view.feet.x()).isBetween(5.0, 6.0);
        view.walk(groundMap.navigator().explore(spot -> true));
        assertThat(view.feet.x()).isBetween(20.0, 21.0);
    }

    @Test
    void anAgentThatSeesNothingExploresByStandingOnEachPatch() {
        GroundMap groundMap = view.on(room(3, 0.75), new Body(0.25, 2, 1.5, 1, 1, 2, 0.02));

        assertThat(view.walk(groundMap.navigator().explore(spot -> true))).isEqualTo(new WalkStep.NoRoute(List.of()));
        assertThat(view.feet).isEqualTo(at(2.625, 0.375));
    }

    @Test
    void afterALongWalkToAndFroItStillSeesNewGroundAtEachStep() {
        MeshTerrain terrain = view.terrain(room(40, 0.75));
        for (int step = 0; step < 5_000; step++) {
            view.putAt(at(0.375 + step % 2 * 3, 0.375));
        }
        assertThat(hasSeen(terrain, at(14, 0.3))).isFalse();

        view.putAt(at(6.375, 0.375));
        assertThat(Stream.of(15.4, 16.1).map(x -> hasSeen(terrain, at(x, 0.3)))).containsExactly(true, false);

        view.putAt(at(7.125, 0.375));
        assertThat(hasSeen(terrain, at(16.1, 0.3))).isTrue();
    }
}
