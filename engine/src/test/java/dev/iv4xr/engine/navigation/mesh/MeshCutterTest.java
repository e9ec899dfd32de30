package dev.iv4xr.engine.navigation.mesh;

import static dev.iv4xr.engine.navigation.ScriptedView.BODY;
import static dev.iv4xr.engine.navigation.ScriptedView.at;
import static dev.iv4xr.engine.navigation.TextLayouts.floor;
import static dev.iv4xr.engine.navigation.TextLayouts.quads;
import static dev.iv4xr.engine.navigation.TextLayouts.rectangle;
import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.navigation.TextLayouts;
import dev.iv4xr.engine.navigation.geometry.Polygon;
import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Mesh;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MeshCutterTest {
    private static final double SQUARE = 0.75;
    private static final double CLEARANCE = 0.225;

    /** The height of each patch over a point. */
    private static List<Double> floorsAt(MeshCutter cutter, Vec3 point) {
        return cutter.patches((int) Math.floor(point.x() / SQUARE), (int) Math.floor(point.z() / SQUARE)).stream()
                .filter(patch -> patch.covers(point))
                .map(patch -> patch.nearestTo(point).rounded().y())
                .toList();
    }

    private static MeshCutter cutter(List<Vec3> corners, double inset) {
        return new MeshCutter(Mesh.ofQuads(corners, inset), BODY, SQUARE);
    }

    @ParameterizedTest
    @CsvSource({"-2.4, -2.45", "4.55, -7.4", "-7.6, 4.4", "10.4, 22.55"})
    void whatIsLeftIsExactlyWhereTheBodyTouchesNoWall(double x, double z) {
        List<String> rows = List.of("..#..", ".....", "#.#.#", "..#..", ".#...");
        List<Vec3> corners = floor(String.join("\n", rows)).vertices();
        MeshCutter cutter = cutter(corners.stream().map(at(x, z)::plus).toList(), 0);
        Random dice = new Random(2);

        for (int i = 0; i < 120; i++) {
            Vec3 point = at(dice.nextDouble(-0.6, 4.6), dice.nextDouble(-0.6, 4.6));
            boolean fits = Polygon.outline(new Box(point, point).widened(CLEARANCE)).stream()
                    .map(TextLayouts.FLAT::cellAt)
                    .allMatch(cell -> Math.min(cell.x(), cell.z()) >= 0
                            && Math.max(cell.x(), cell.z()) < 5
                            && rows.get(cell.z()).charAt(cell.x()) == '.');
            assertThat(floorsAt(cutter, point.plus(x, 0, z))).as("at %s", point).hasSize(fits ? 1 : 0);
        }
    }

    @Test
    void slantedWallsAreKeptOffByTheSameDistance() {
        MeshCutter cutter = cutter(List.of(at(0, -7), at(7, 0), at(0, 7), at(-7, 0)), 0);
        for (int corner = 0; corner < 4; corner++) {
            Vec3 outward = at(corner < 2 ? 1 : -1, corner % 2 == 0 ? 1 : -1);
            Vec3 wall = at(outward.x() * 6.2, outward.z() * 0.8);

            assertThat(floorsAt(cutter, wall.minus(outward.times(0.22 / Math.sqrt(2)))))
                    .isEmpty();
            assertThat(floorsAt(cutter, wall.minus(outward.times(0.23 / Math.sqrt(2)))))
                    .hasSize(1);
        }
    }

    @ParameterizedTest
    @CsvSource({"0, 0.225", "0.125, 0.1", "0.225, 0", "1, 0"})
    void aMeshIsNarrowedOnlyByWhatItsInsetLacks(double inset, double margin) {
        MeshCutter cutter = cutter(rectangle(0.1, 0, 3, 3, 0), inset);

        assertThat(floorsAt(cutter, at(0.1 + margin + 0.001, 1))).hasSize(1);
        assertThat(floorsAt(cutter, at(0.1 + margin - 0.001, 1))).isEmpty();
    }

    @Test
    void theEdgeOfABridgeLeavesTheFloorBelowItWhole() {
        List<Vec3> corners = new ArrayList<>(rectangle(0, 0, 6, 6, 1));
        corners.addAll(rectangle(2, 0, 4, 6, 3));
        MeshCutter cutter = cutter(corners, 0);

        assertThat(floorsAt(cutter, at(2.1, 3.2))).containsExactly(1.0);
        assertThat(floorsAt(cutter, at(3.1, 3.2))).containsExactlyInAnyOrder(1.0, 3.0);
    }

    @Test
    void theTrianglesOfASquareBecomeAsFewPatchesAsStayConvex() {
        List<List<Vec3>> bend = List.of(
                rectangle(0, 0, 0.25, 0.25, 0), rectangle(0.25, 0, 0.5, 0.25, 0), rectangle(0, 0.25, 0.125, 0.75, 0));

        assertThat(new MeshCutter(quads(bend), BODY, SQUARE).patches(0, 0))
                .extracting(Polygon::area)
                .containsExactlyInAnyOrder(0.125, 0.0625);
    }

    @Test
    void aPinwheelBecomesOnePatchThoughNoTwoOfItsPartsWould() {
        Mesh pinwheel = quads(List.of(
                rectangle(0, 0, 0.5, 0.25, 0),
                rectangle(0.5, 0, 0.75, 0.5, 0),
                rectangle(0.25, 0.5, 0.75, 0.75, 0),
                rectangle(0, 0.25, 0.25, 0.75, 0),
                rectangle(0.25, 0.25, 0.5, 0.5, 0)));

        assertThat(new MeshCutter(pinwheel, BODY, SQUARE).patches(0, 0)).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({"0.03, 1", "0.2, 2"})
    void aBumpIsSmoothedOverButAStepIsKept(double rise, int patches) {
        Mesh mesh = quads(List.of(rectangle(0, 0, 0.5, 0.75, 0), rectangle(0.5, 0, 0.75, 0.75, rise)));

        assertThat(new MeshCutter(mesh, BODY, SQUARE).patches(0, 0)).hasSize(patches);
    }

    @Test
    void anUprightFaceIsNoGround() {
        List<Vec3> wall = List.of(at(0, 0.3), at(1, 0.3), new Vec3(1, 2, 0.3), new Vec3(0, 2, 0.3));

        assertThat(cutter(wall, 0).patches(0, 0)).isEmpty();
    }
}
