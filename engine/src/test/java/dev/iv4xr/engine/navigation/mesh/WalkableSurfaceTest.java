package dev.iv4xr.engine.navigation.mesh;

import static dev.iv4xr.engine.navigation.ScriptedView.BODY;
import static dev.iv4xr.engine.navigation.ScriptedView.at;
import static dev.iv4xr.engine.navigation.TextLayouts.quads;
import static dev.iv4xr.engine.navigation.TextLayouts.rectangle;
import static dev.iv4xr.engine.navigation.TextLayouts.room;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.iv4xr.engine.navigation.obstacle.ObstacleZone;
import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Vec3;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WalkableSurfaceTest {
    private final WalkableSurface surface = new WalkableSurface(room(6, 3), BODY);

    private static ObstacleZone zone(ObstacleZone.Kind kind, double x, double z, double toX, double toZ) {
        return new ObstacleZone("it", kind, new Box(new Vec3(x, -1, z), new Vec3(toX, 1, toZ)));
    }

    private double penalty(Vec3 from, Vec3 to) {
        return MeshRaycast.penalty(surface, surface.locate(from), to, SurfacePiece::isFree);
    }

    @Test
    void aPatchOpensOntoItsFourNeighbours() {
        assertThat(surface.portals(surface.locate(at(1, 1)).piece()))
                .extracting(SurfacePiece.Portal::middle)
                .containsExactlyInAnyOrder(at(0.75, 1.125), at(1.5, 1.125), at(1.125, 0.75), at(1.125, 1.5));
    }

    @Test
    void feetAreOnTheFloorThatIsLevelWithThem() {
        WalkableSurface storeys =
                new WalkableSurface(quads(List.of(rectangle(0, 0, 3, 3, 2), rectangle(0, 0, 3, 3, 5))), BODY);

        assertThat(storeys.locate(new Vec3(1, 2.1, 1)).point()).isEqualTo(new Vec3(1, 2, 1));
        assertThat(storeys.locate(new Vec3(1, 4.4, 1)).point()).isEqualTo(new Vec3(1, 5, 1));
        assertThat(storeys.locate(new Vec3(1, 3.5, 1))).isNull();
        assertThat(storeys.locate(new Vec3(1, 2.1, 1)).piece().patch)
                .isNotEqualTo(storeys.locate(new Vec3(1, 5, 1)).piece().patch);
    }

    @ParameterizedTest
    @CsvSource({"-0.3, 1, 0, 1", "6.3, 1, 6, 1", "2, -0.7, 2, 0", "2, 3.3, 2, 3", "-0.2, -0.2, 0, 0", "6.2, 3.2, 6, 3"})
    void feetJustOffTheEdgeCountAsOnIt(double x, double z, double onX, double onZ) {
        assertThat(surface.locate(at(x, z)).point().rounded()).isEqualTo(at(onX, onZ));
    }

    @Test
    void feetThreeRadiiFromTheEdgeAreOffTheSurface() {
        assertThat(surface.locate(at(-0.75, 1))).isNull();
    }

    @Test
    void feetWithinAnObstacleCountAsBesideIt() {
        surface.add(zone(ObstacleZone.Kind.STATIC, 2, 0, 3.1, 3));

        assertThat(surface.locate(at(2.1, 1)).point().rounded()).isEqualTo(at(2, 1));
        assertThat(surface.locate(at(2.9, 1)).point().rounded()).isEqualTo(at(3.1, 1));
    }

    @Test
    void aZoneCutsGroundAlreadyInUseAndHealsWhenItGoes() {
        ObstacleZone wall = zone(ObstacleZone.Kind.STATIC, 2.3, 0, 2.9, 3);
        int patch = surface.locate(at(2.26, 1)).piece().patch;
        assertThat(penalty(at(1, 1), at(5, 2.5)) + penalty(at(5, 2.5), at(1, 1)))
                .isZero();

        surface.add(wall);
        assertThat(List.of(penalty(at(1, 1), at(5, 2.5)), penalty(at(5, 2.5), at(1, 1))))
                .containsOnly(MeshRaycast.BLOCKED);
        assertThat(surface.locate(at(2.26, 1)).piece().patch).isEqualTo(patch);

        surface.remove(wall);
        assertThat(penalty(at(1, 1), at(5, 2.5))).isZero();
    }

    @ParameterizedTest
    @CsvSource({"0.1, 2, false", "-2, -0.1, false", "0, 2, true", "-2, 0, true"})
    void aZoneBlocksOnlyTheFloorsThatItReaches(double bottom, double top, boolean blocks) {
        surface.add(
                new ObstacleZone("it", ObstacleZone.Kind.STATIC, new Box(new Vec3(2, bottom, 0), new Vec3(3, top, 3))));

        assertThat(penalty(at(1, 1), at(5, 1))).isEqualTo(blocks ? MeshRaycast.BLOCKED : 0);
    }

    @Test
    void aStraightWalkPaysForJustTheLengthThatLiesInAZone() {
        surface.add(zone(ObstacleZone.Kind.HAZARD, 2, 0, 3.2, 3));

        assertThat(penalty(at(1, 1), at(5, 1))).isCloseTo(40 * 1.2, within(1e-6));
        assertThat(penalty(at(1, 0.1), at(4.2, 2.5))).isCloseTo(40 * 1.5, within(1e-6));
        assertThat(penalty(at(0.5, 1), at(2.6, 1))).isCloseTo(40 * 0.6, within(1e-6));
        assertThat(penalty(at(2.6, 1), at(0.5, 1))).isCloseTo(40 * 0.6, within(1e-6));
    }

    @ParameterizedTest
    @CsvSource({
        "CHARACTER, MARK, 9",
        "HAZARD, MARK, 41",
        "HAZARD, HAZARD, 81",
        "HAZARD, CHARACTER, 369",
        "MARK, MARK, 1"
    })
    void hazardsAddUpAndACharacterMultipliesTheCost(ObstacleZone.Kind one, ObstacleZone.Kind other, double cost) {
        surface.add(zone(one, 2, 0, 3, 3));
        surface.add(zone(other, 2, -1, 3, 3));

        assertThat(1 + penalty(at(1, 1), at(5, 1))).isCloseTo(cost, within(1e-6));
    }

    @Test
    void aStraightWalkMayRunAlongTheCutsAndThroughTheirCorners() {
        assertThat(penalty(at(0.375, 0.375), at(2.625, 2.625))).isZero();
        assertThat(penalty(at(5, 1.5), at(0.2, 1.5))).isZero();
    }

    @Test
    void aStraightWalkNeitherLeavesTheMeshNorEndsOnAnotherFloor() {
        assertThat(penalty(at(1, 1), at(7, 1))).isEqualTo(MeshRaycast.BLOCKED);
        assertThat(penalty(at(1, 1), new Vec3(5, 3, 1))).isEqualTo(MeshRaycast.BLOCKED);
        assertThat(penalty(at(1, 1), new Vec3(5, 0.5, 1))).isZero();
    }

    @Test
    void aStraightWalkMayGrazeACornerButNotCutIt() {
        surface.add(zone(ObstacleZone.Kind.STATIC, 2, 0, 3, 1));
        WalkableSurface bend =
                new WalkableSurface(quads(List.of(rectangle(0, 0, 2, 3, 0), rectangle(2, 1, 6, 3, 0))), BODY);

        assertThat(penalty(at(1, 1.01), at(5, 1.01))).isZero();
        assertThat(penalty(at(1, 0.9), at(5, 1.2))).isEqualTo(MeshRaycast.BLOCKED);
        assertThat(MeshRaycast.penalty(bend, bend.locate(at(1, 0.9995)), at(5, 1.0005), SurfacePiece::isFree))
                .isZero();
        assertThat(MeshRaycast.penalty(bend, bend.locate(at(1, 0.99)), at(5, 1.01), SurfacePiece::isFree))
                .isEqualTo(MeshRaycast.BLOCKED);
    }

    @Test
    void aVeryLongWalkIsFollowedToItsEndAtAnyHeight() {
        WalkableSurface road = new WalkableSurface(quads(List.of(rectangle(0, 0, 150, 0.75, 4))), BODY);

        assertThat(MeshRaycast.penalty(
                        road, road.locate(new Vec3(0.1, 4, 0.3)), new Vec3(149, 4, 0.4), SurfacePiece::isFree))
                .isZero();
    }
}
