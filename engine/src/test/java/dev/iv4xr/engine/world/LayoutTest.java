package dev.iv4xr.engine.world;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LayoutTest {
    private static final List<Vec3> CORNERS = List.of(
            new Vec3(0, 0, 0),
            new Vec3(1, 0, 0),
            new Vec3(1, 0, 1),
            new Vec3(0, 0, 1),
            new Vec3(2, 0, 4),
            new Vec3(8, 0, 4),
            new Vec3(8, 9, 8),
            new Vec3(2, 9, 8));

    @Test
    void eachQuadrilateralIsTwoTriangles() {
        Mesh mesh = Mesh.ofQuads(CORNERS, 0);

        assertThat(mesh.triangles()).isEqualTo(4);
        assertThat(IntStream.range(0, 12).mapToObj(i -> CORNERS.indexOf(mesh.corner(i / 3, i % 3))))
                .containsExactly(0, 1, 2, 0, 2, 3, 4, 5, 6, 4, 6, 7);
    }

    @Test
    void theSpanCountsTheSquaresThatTheBoxOfEachTriangleMayTouch() {
        assertThat(Mesh.ofQuads(CORNERS.subList(4, 8), 0).span(2)).isEqualTo(2 * 4 * 3);
    }

    @Test
    void aCellHoldsWhatIsWithinHalfASideOfItsMiddle() {
        Grid grid = Grid.of(2, new Vec3(10, 20, 30));
        Grid.Cell cell = new Grid.Cell(1, -2, 3);

        assertThat(grid.centre(cell)).isEqualTo(new Vec3(12, 16, 36));
        assertThat(grid.cellAt(new Vec3(12.9, 15.1, 35.1))).isEqualTo(cell);
        assertThat(grid.cellAt(new Vec3(13.1, 14.9, 37.1))).isEqualTo(cell.plus(1, -1, 1));
    }

    @Test
    void cellsAreOrderedByFloorThenRowThenColumn() {
        assertThat(List.of(
                        new Grid.Cell(8, 0, 0), new Grid.Cell(9, 0, 0), new Grid.Cell(0, 0, 1), new Grid.Cell(0, 1, 0)))
                .isSortedAccordingTo(Grid.Cell.ORDER);
    }
}
