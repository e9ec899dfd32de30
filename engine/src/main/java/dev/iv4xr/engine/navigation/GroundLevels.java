package dev.iv4xr.engine.navigation;

import dev.iv4xr.engine.navigation.geometry.Polygon;
import dev.iv4xr.engine.navigation.graph.CellSampler;
import dev.iv4xr.engine.navigation.terrain.Terrain;
import dev.iv4xr.engine.world.Graph;
import dev.iv4xr.engine.world.Grid;
import dev.iv4xr.engine.world.Mesh;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Finds the heights at which a layout has ground, for a position that a spec gives without one. */
final class GroundLevels {
    /** How many cells above and below the agent are searched. */
    private static final int COLUMN = 32;

    private GroundLevels() {}

    /** The points of the ground above or below a point, one for each storey, in no order. */
    static List<Vec3> at(Vec3 point, Terrain terrain) {
        List<Double> heights = new ArrayList<>();
        if (terrain.layout instanceof Grid grid) {
            Grid.Cell middle =
                    grid.cellAt(new Vec3(point.x(), terrain.belief.position().y(), point.z()));
            IntStream.rangeClosed(-COLUMN, COLUMN)
                    .mapToObj(up -> grid.centre(middle.plus(0, up, 0)))
                    .filter(centre -> terrain.sampler() instanceof CellSampler cells && cells.isOpen(centre))
                    .forEach(centre -> heights.add(centre.y()));
        } else {
            List<Vec3> spots = terrain.layout instanceof Mesh mesh
                    ? nearestOfEachTriangle(mesh, point)
                    : ((Graph) terrain.layout).nodes();
            double least =
                    spots.stream().mapToDouble(point::flatDistanceTo).min().orElse(0);
            spots.stream()
                    .filter(spot -> spot.flatDistanceTo(point) <= least + terrain.body.radius())
                    .sorted(Comparator.comparingDouble(point::flatDistanceTo))
                    .forEach(spot -> heights.add(spot.y()));
        }
        List<Vec3> levels = new ArrayList<>();
        for (double height : heights) {
            if (levels.stream().allMatch(level -> Math.abs(level.y() - height) >= terrain.body.height())) {
                levels.add(new Vec3(point.x(), height, point.z()));
            }
        }
        return levels;
    }

    static List<Vec3> nearestOfEachTriangle(Mesh mesh, Vec3 point) {
        return IntStream.range(0, mesh.triangles())
                .mapToObj(i -> nearest(mesh.corner(i, 0), mesh.corner(i, 1), mesh.corner(i, 2), point))
                .toList();
    }

    /** Exact for a point over the triangle, and otherwise a point of it that is close to the nearest. */
    private static Vec3 nearest(Vec3 a, Vec3 b, Vec3 c, Vec3 point) {
        double sign = Math.signum(Polygon.side(a, b, c));
        double ofA = Math.max(0, sign * Polygon.side(point, b, c));
        double ofB = Math.max(0, sign * Polygon.side(a, point, c));
        double ofC = Math.max(0, sign * Polygon.side(a, b, point));
        return sign == 0
                ? a
                : a.times(ofA).plus(b.times(ofB)).plus(c.times(ofC)).times(1 / (ofA + ofB + ofC));
    }
}
