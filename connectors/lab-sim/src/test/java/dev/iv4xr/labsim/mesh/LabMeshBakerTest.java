package dev.iv4xr.labsim.mesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.iv4xr.engine.world.Mesh;
import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.labrecruits.level.LevelReader;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class LabMeshBakerTest {
    private static Mesh bake(String text) {
        return LabMeshBaker.bake(LevelReader.parse(Path.of("level.csv"), text), () -> {});
    }

    private static double area(Mesh mesh, double height) {
        return IntStream.range(0, mesh.triangles())
                .filter(i -> Math.abs(mesh.corner(i, 0).y() - height) < 0.1)
                .mapToDouble(i -> signedArea(mesh, i))
                .sum();
    }

    private static double signedArea(Mesh mesh, int i) {
        Vec3 a = mesh.corner(i, 1).minus(mesh.corner(i, 0));
        Vec3 b = mesh.corner(i, 2).minus(mesh.corner(i, 0));
        return (a.z() * b.x() - a.x() * b.z()) / 2;
    }

    @Test
    void itKeepsItsDistanceFromWallsAndCoversTheirTops() {
        Mesh mesh = bake("w,w,w\nw,f:a^me,w\nw,f,w\nw,w,w");
        assertThat(area(mesh, 0)).isCloseTo(0.4 * 1.4, within(1e-9));
        assertThat(mesh.vertices())
                .contains(new Vec3(-0.2, 1.03, -0.2), new Vec3(2.2, 1.03, 3.2), new Vec3(0.8, 0.03, 0.8));
    }

    @Test
    void furnitureAndLowCeilingsCutItButDoorsDoNot() {
        double open = area(bake("f,f:a^me,f,f,f"), 0);
        assertThat(area(bake("f,f:a^me,f:d^x,f:cs^s,f"), 0)).isCloseTo(open, within(1e-9));
        assertThat(area(bake("f,f:a^me,f:t,f,f"), 0)).isCloseTo(open - 0.4 * 1.6, within(1e-9));
        assertThat(area(bake("f,f:a^me,f,f,f|,,w,,"), 0)).isCloseTo(open - 0.4 * 1.6, within(1e-9));
    }

    @Test
    void aRampJoinsTwoFloorsBySharedVertices() {
        List<Vec3> path = new NpcPathFinder(bake("f,f:a^me,r>e,,\n|,,,f,f")).path(new Vec3(0, 0, 0), new Vec3(4, 1, 0));
        assertThat(path.get(path.size() - 1).distanceTo(new Vec3(4, 1.03, 0))).isCloseTo(0, within(1e-9));
    }

    @Property(tries = 60, seed = "5")
    void trianglesFaceUpAndMeetCornerToCorner(@ForAll long seed) {
        Random random = new Random(seed);
        String[] cells = {"f", "f", "f", "f", "f", "w", "", "f:c>s", "f:bc", "r>e", "r>n"};
        Mesh mesh = bake(IntStream.range(0, 9)
                .mapToObj(row ->
                        random.ints(9, 0, cells.length).mapToObj(i -> cells[i]).collect(Collectors.joining(",")))
                .collect(Collectors.joining("\n")));
        assertThat(mesh.vertices()).doesNotHaveDuplicates();
        for (int i = 0; i < mesh.indices().length; i++) {
            assertThat(signedArea(mesh, i / 3)).isPositive();
            Vec3 a = mesh.corner(i / 3, i % 3);
            Vec3 b = mesh.corner(i / 3, (i + 1) % 3);
            assertThat(mesh.vertices())
                    .noneMatch(vertex -> !vertex.equals(a)
                            && !vertex.equals(b)
                            && a.distanceTo(vertex) + vertex.distanceTo(b) - a.distanceTo(b) < 1e-10);
        }
    }
}
