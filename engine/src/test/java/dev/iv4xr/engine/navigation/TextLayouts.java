package dev.iv4xr.engine.navigation;

import static dev.iv4xr.engine.navigation.ScriptedView.BODY;
import static dev.iv4xr.engine.navigation.ScriptedView.at;

import dev.iv4xr.engine.world.Cells;
import dev.iv4xr.engine.world.Graph;
import dev.iv4xr.engine.world.Grid;
import dev.iv4xr.engine.world.Mesh;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Ground drawn as text, one unit to a character. From above, x runs to the right and z down the page. */
public final class TextLayouts {
    public static final Grid FLAT = Grid.of(1, Vec3.ZERO);

    private TextLayouts() {}

    /** Corners of a level rectangle. */
    public static List<Vec3> rectangle(double x, double z, double toX, double toZ, double y) {
        return List.of(new Vec3(x, y, z), new Vec3(toX, y, z), new Vec3(toX, y, toZ), new Vec3(x, y, toZ));
    }

    /** A mesh that already keeps the body off its walls. */
    public static Mesh quads(List<List<Vec3>> quads) {
        return Mesh.ofQuads(quads.stream().flatMap(List::stream).toList(), BODY.radius());
    }

    public static Mesh room(double width, double depth) {
        return quads(List.of(rectangle(0, 0, width, depth, 0)));
    }

    /** A mesh that runs right up to each {@code #}. */
    public static Mesh floor(String picture) {
        return Mesh.ofQuads(
                places(picture).stream()
                        .flatMap(p -> rectangle(p.x() - 0.5, p.z() - 0.5, p.x() + 0.5, p.z() + 0.5, 0).stream())
                        .toList(),
                0);
    }

    /** A node for each character but {@code #}, joined both ways to its neighbours. */
    public static Graph graph(String picture) {
        List<Vec3> nodes = places(picture);
        List<Graph.Edge> edges = new ArrayList<>();
        for (Vec3 from : nodes) {
            nodes.stream()
                    .filter(to -> to.distanceTo(from) == 1)
                    .forEach(to -> edges.add(new Graph.Edge(nodes.indexOf(from), nodes.indexOf(to))));
        }
        return new Graph(nodes, edges);
    }

    /** @param ends the two nodes of each one-way edge */
    public static Graph graph(List<Vec3> nodes, int... ends) {
        return new Graph(
                nodes,
                IntStream.range(0, ends.length / 2)
                        .mapToObj(i -> new Graph.Edge(ends[2 * i], ends[2 * i + 1]))
                        .toList());
    }

    private static List<Vec3> places(String picture) {
        List<String> rows = picture.lines().toList();
        return IntStream.range(0, rows.size())
                .boxed()
                .flatMap(z -> IntStream.range(0, rows.get(z).length())
                        .filter(x -> rows.get(z).charAt(x) != '#')
                        .mapToObj(x -> at(x, z)))
                .toList();
    }

    /** One floor, walled in: {@code .} open, {@code #} blocked, {@code ?} unseen. */
    public static Cells fromAbove(String picture) {
        List<String> rows = picture.lines().toList();
        Map<Grid.Cell, Cells.Kind> kinds = new LinkedHashMap<>();
        for (int z = -1; z <= rows.size(); z++) {
            for (int x = -1; x <= rows.get(0).length(); x++) {
                put(kinds, new Grid.Cell(x, 0, z), rows, z, x);
            }
        }
        return new Cells(kinds, false);
    }

    /** A walled-in slice at z = 0, whose last line is y = 0. The symbols are as above, with {@code ~} for air. */
    public static Cells fromTheSide(String picture, boolean flying) {
        List<String> rows = picture.lines().toList();
        Map<Grid.Cell, Cells.Kind> kinds = new LinkedHashMap<>();
        for (int y = -1; y <= rows.size(); y++) {
            for (int x = -1; x <= rows.get(0).length(); x++) {
                put(kinds, new Grid.Cell(x, y, 0), rows, rows.size() - 1 - y, x);
                kinds.put(new Grid.Cell(x, y, 1), Cells.Kind.BLOCKED);
                kinds.put(new Grid.Cell(x, y, -1), Cells.Kind.BLOCKED);
            }
        }
        return new Cells(kinds, flying);
    }

    private static void put(Map<Grid.Cell, Cells.Kind> kinds, Grid.Cell cell, List<String> rows, int row, int column) {
        boolean drawn = row >= 0
                && row < rows.size()
                && column >= 0
                && column < rows.get(row).length();
        switch (drawn ? rows.get(row).charAt(column) : '#') {
            case '#' -> kinds.put(cell, Cells.Kind.BLOCKED);
            case '~' -> kinds.put(cell, Cells.Kind.AIR);
            case '?' -> {}
            default -> kinds.put(cell, Cells.Kind.OPEN);
        }
    }
}
