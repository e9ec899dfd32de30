package dev.iv4xr.bridge;

import java.util.Arrays;
import java.util.List;

/** The ground that agents plan their walks on. */
public abstract class LayoutInfo extends ProtocolObject {
    final GameInfo.LayoutKind kind;

    private LayoutInfo(GameInfo.LayoutKind kind) {
        this.kind = kind;
    }

    /** Triangles of walkable ground. */
    public static final class OfMesh extends LayoutInfo {
        /** @param triangles each as three indices of vertices */
        public OfMesh(List<Point> vertices, List<int[]> triangles) {
            super(GameInfo.LayoutKind.MESH);
            put("vertices", vertices);
            put("triangles", triangles);
        }

        /** The distance that its edges keep from walls. */
        public OfMesh inset(double distance) {
            put("inset", distance);
            return this;
        }

        /** A one-way link off the mesh, such as a jump. */
        public OfMesh link(Point from, Point to) {
            list("links").add(Arrays.asList(from, to));
            return this;
        }
    }

    /** Points, and straight walks between them. */
    public static final class OfGraph extends LayoutInfo {
        /** @param edges each as two indices of nodes */
        public OfGraph(List<Point> nodes, List<int[]> edges) {
            super(GameInfo.LayoutKind.GRAPH);
            put("nodes", nodes);
            put("edges", edges);
        }

        public OfGraph oneWay(int from, int to) {
            list("oneWay").add(new int[] {from, to});
            return this;
        }
    }

    /** A grid, whose cells come with each {@link AgentView}. */
    public static final class OfCells extends LayoutInfo {
        /** @param origin the position of the feet in the cell 0, 0, 0 */
        public OfCells(double size, Point origin) {
            super(GameInfo.LayoutKind.CELLS);
            put("size", size);
            put("origin", origin);
        }

        public OfCells diagonal() {
            put("diagonal", true);
            return this;
        }

        /** How many cells one move may go up, and down. */
        public OfCells steps(int climb, int drop) {
            put("climb", climb);
            put("drop", drop);
            return this;
        }

        /** Says that interactions may change cells that are not in view. */
        public OfCells changing() {
            put("changing", true);
            return this;
        }
    }
}
