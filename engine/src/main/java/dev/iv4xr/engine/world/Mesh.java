package dev.iv4xr.engine.world;

import java.util.Arrays;
import java.util.List;

/**
 * A navigation mesh, as triangles. They join wherever their edges meet, with or without shared vertices.
 *
 * @param indices three vertex numbers for each triangle
 * @param inset the distance that its edges already keep from walls and drops
 * @param links the off-mesh links, such as jumps and ladders
 */
public record Mesh(List<Vec3> vertices, int[] indices, double inset, List<Link> links) implements Layout {
    /** An off-mesh link, from one point of the mesh to another. A way back is a link of its own. */
    public record Link(Vec3 from, Vec3 to) {}

    /** A mesh without off-mesh links. */
    public Mesh(List<Vec3> vertices, int[] indices, double inset) {
        this(vertices, indices, inset, List.of());
    }

    /** Takes four corners for each quadrilateral, in order around it. */
    public static Mesh ofQuads(List<Vec3> corners, double inset) {
        int[] ofOne = {0, 1, 2, 0, 2, 3};
        int[] indices = new int[corners.size() / 4 * 6];
        Arrays.setAll(indices, index -> index / 6 * 4 + ofOne[index % 6]);
        return new Mesh(corners, indices, inset);
    }

    public int triangles() {
        return indices.length / 3;
    }

    public Vec3 corner(int triangle, int corner) {
        return vertices.get(indices[3 * triangle + corner]);
    }

    /** The total area of its triangles' bounding boxes, in squares of the given side. */
    public double span(double side) {
        double span = 0;
        for (int i = 0; i < triangles(); i++) {
            Vec3 a = corner(i, 0);
            Vec3 b = corner(i, 1);
            Vec3 c = corner(i, 2);
            span += (1 + spread(a.x(), b.x(), c.x()) / side) * (1 + spread(a.z(), b.z(), c.z()) / side);
        }
        return span;
    }

    private static double spread(double a, double b, double c) {
        return Math.max(a, Math.max(b, c)) - Math.min(a, Math.min(b, c));
    }
}
