package dev.iv4xr.reports.heatmap;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.world.Mesh;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class GroundOverviewTest {
    /** Small tiles at uneven heights, but for a lake in the middle. */
    private static Mesh field(int side) {
        List<Vec3> corners = new ArrayList<>();
        for (int x = 0; x < side; x++) {
            for (int z = 0; z < side; z++) {
                if (Math.hypot(x - side / 2.0, z - side / 2.0) > side / 4.0) {
                    Vec3 at = new Vec3(x, (x * 7 + z * 3) % 5 / 10.0, z);
                    corners.addAll(List.of(at, at.plus(0.5, 0, 0), at.plus(0.5, 0, 0.5), at.plus(0, 0, 0.5)));
                }
            }
        }
        return Mesh.ofQuads(corners, 0);
    }

    @Test
    void aSmallMeshIsKept() {
        Mesh mesh = field(50);

        assertThat(GroundOverview.of(mesh, List.of())).isSameAs(mesh);
    }

    @Test
    void aLargeMeshKeepsItsOutlineAndIsExactWhereTheAgentWas() {
        Mesh overview = GroundOverview.of(field(200), List.of(new Heatmap.Cell(10, 0, 10)));

        assertThat(overview.triangles()).isLessThanOrEqualTo(GroundOverview.MAX_TRIANGLES);
        assertThat(overview.vertices())
                .contains(new Vec3(10.5, 0, 10.5))
                .anyMatch(vertex -> vertex.x() > 199 && vertex.z() > 199)
                .noneMatch(vertex -> vertex.flatDistanceTo(new Vec3(100, 0, 100)) < 40);
    }
}
