package dev.iv4xr.engine.navigation;

import static dev.iv4xr.engine.navigation.Layouts.quads;
import static dev.iv4xr.engine.navigation.Layouts.rectangle;
import static dev.iv4xr.engine.navigation.Layouts.room;
import static dev.iv4xr.engine.navigation.Scene.at;
import static dev.iv4xr.engine.navigation.Scene.door;
import static dev.iv4xr.engine.navigation.Scene.hazard;
import static dev.iv4xr.engine.navigation.Scene.thing;
import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.world.Vec3;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SurveyTest {
    private final Scene scene = new Scene(at(0.375, 0.375));

    private static boolean hasSeen(MeshTerrain terrain, Vec3 point) {
        return terrain.elements().isKnown(terrain.surface.locate(point).piece());
    }

    @Test
    void aLookReachesAsFarAsAWholePatchIsWithinSightOfTheEye() {
        WalkableSurface surface = new WalkableSurface(room(1, 1), new Body(0.25, 4, 3, 5, 1, 2, 0.02));

        // Four over the ground, less a little over half the diagonal of a square.
        assertThat(SeenPatches.sightRange(surface)).isBetween(4 - 0.6, 4 - 0.75 * Math.sqrt(0.5));
    }

    @Test
    void theViewGrowsAsTheAgentWalksAndNothingIsForgotten() {
        MeshTerrain terrain = scene.terrain(room(24, 0.75));
        assertThat(Stream.of(9.4, 10.1).map(x -> hasSeen(terrain, at(x, 0.3)))).containsExactly(true, false);

        scene.putAt(at(1.125, 0.375));
        assertThat(Stream.of(10.1, 10.9).map(x -> hasSeen(terrain, at(x, 0.3)))).containsExactly(true, false);

        scene.putAt(at(23.6, 0.375));
        assertThat(Stream.of(1.0, 12.0, 15.0).map(x -> hasSeen(terrain, at(x, 0.3))))
                .containsExactly(true, false, true);
    }

    @Test
    void noLookGoesRoundACorner() {
        MeshTerrain terrain =
                scene.terrain(quads(List.of(rectangle(0, 0, 6, 0.75, 0), rectangle(5.25, 0.75, 6, 6, 0))));

        assertThat(Stream.of(at(5.6, 0.3), at(5.6, 2)).map(point -> hasSeen(terrain, point)))
                .containsExactly(true, false);
    }

    @Test
    void anEntityHidesTheGroundBehindItUnlessItIsOnlyAHazard() {
        scene.show(hazard("fire", 2, 0.375), thing("bush", at(5, 0.375), 1));
        MeshTerrain terrain = scene.terrain(room(9, 0.75));

        assertThat(Stream.of(3.4, 4.9, 6.4).map(x -> hasSeen(terrain, at(x, 0.3))))
                .containsExactly(true, true, false);
    }

    @Test
    void theGroundBehindADoorCountsAsSeenOnlyOnceThatHasStoppedSwinging() {
        scene.show(door("D", 3, 0.375));
        MeshTerrain terrain = scene.terrain(room(9, 0.75));
        scene.show(thing("D", at(3, 1.5), 1));
        assertThat(hasSeen(terrain, at(6, 0.3))).isFalse();

        scene.pass(13);
        scene.putAt(at(0.625, 0.375));

        assertThat(hasSeen(terrain, at(6, 0.3))).isTrue();
    }

    @Test
    void whenAFixtureGoesItLooksAgainWithoutMoving() {
        scene.show(door("D", 3, 0.375));
        MeshTerrain terrain = scene.terrain(room(9, 0.75));
        assertThat(hasSeen(terrain, at(6, 0.3))).isFalse();

        scene.destroy("D");

        assertThat(hasSeen(terrain, at(6, 0.3))).isTrue();
    }

    @Test
    void exploringGoesOnlyAsFarAsItMustToSeeWhatIsWanted() {
        Navigator navigator = scene.on(room(30, 0.75));

        assertThat(scene.walk(navigator.walker().explore(spot -> spot.x() < 15))).isEqualTo(new WalkStep.NoRoute(List.of()));
        assertThat(scene.feet.x()).isBetween(5.0, 6.0);
        scene.walk(navigator.walker().explore(spot -> true));
        assertThat(scene.feet.x()).isBetween(20.0, 21.0);
    }

    @Test
    void anAgentThatSeesNothingExploresByStandingOnEachPatch() {
        Navigator navigator = scene.on(room(3, 0.75), new Body(0.25, 2, 1.5, 1, 1, 2, 0.02));

        assertThat(scene.walk(navigator.walker().explore(spot -> true))).isEqualTo(new WalkStep.NoRoute(List.of()));
        assertThat(scene.feet).isEqualTo(at(2.625, 0.375));
    }
}
