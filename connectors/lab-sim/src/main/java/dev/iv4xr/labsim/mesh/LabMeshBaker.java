package dev.iv4xr.labsim.mesh;

import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Mesh;
import dev.iv4xr.labrecruits.LabConstants;
import dev.iv4xr.labrecruits.level.LabLevel;
import dev.iv4xr.labrecruits.level.LevelGrid;
import dev.iv4xr.labrecruits.level.LevelObject;
import dev.iv4xr.labsim.mesh.WalkableRectangle.SurfacePlane;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Bakes a level's navigation mesh. As in the game, it is cut into tiles, and leaves out furniture but not doors. */
public final class LabMeshBaker {
    private static final int TILE = 384;
    private static final double CLIMB = 0.4;

    private record MeshTile(int column, int row) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof MeshTile that && column == that.column && row == that.row;
        }

        /** A record's default hash has only a few thousand values over a large level. */
        @Override
        public int hashCode() {
            return column * 92_821 + row;
        }
    }

    private record TileLayer(MeshTile tile, SurfacePlane plane) {}

    private LabMeshBaker() {}

    /** @param checkpoint is called often, and may throw to cancel the baking */
    public static Mesh bake(LabLevel level, Runnable checkpoint) {
        Map<MeshTile, List<Box>> furniture = new HashMap<>();
        for (LevelObject object : level.objects()) {
            if (object.type().isFurniture()) {
                Box box = object.bounds().widened(LabConstants.MESH_INSET);
                tiles(footprint(box, new SurfacePlane(0, 0, 0)))
                        .forEach(tile -> furniture
                                .computeIfAbsent(tile, unused -> new ArrayList<>())
                                .add(box));
            }
        }
        List<WalkableRectangle> rectangles = new ArrayList<>();
        for (var layers = layers(level.grid(), checkpoint).entrySet().iterator(); layers.hasNext(); layers.remove()) {
            checkpoint.run();
            Map.Entry<TileLayer, List<WalkableRectangle>> strips = layers.next();
            TileLayer layer = strips.getKey();
            rectangles.addAll(RectangleMerger.merge(
                    strips.getValue(), obstacles(layer.plane, furniture.getOrDefault(layer.tile, List.of()))));
        }
        return RectangleTriangulator.mesh(rectangles, checkpoint);
    }

    private static Map<TileLayer, List<WalkableRectangle>> layers(LevelGrid ground, Runnable checkpoint) {
        WalkableAreaFinder walkable = new WalkableAreaFinder(ground);
        Map<TileLayer, List<WalkableRectangle>> layers = new LinkedHashMap<>();
        for (int y = 0; y <= ground.height(); y++) {
            int cells = Math.max(ground.cells(y), ground.cells(y - 1));
            for (int cell = 0; cell < cells; cell++) {
                checkpoint.run();
                for (WalkableRectangle strip : walkable.rectangles(cell % ground.width(), y, cell / ground.width())) {
                    for (MeshTile tile : tiles(strip)) {
                        WalkableRectangle part = strip.clip(
                                tile.column * TILE, tile.row * TILE, (tile.column + 1) * TILE, (tile.row + 1) * TILE);
                        append(
                                layers.computeIfAbsent(
                                        new TileLayer(tile, strip.plane()), unused -> new ArrayList<>(2)),
                                Objects.requireNonNull(part));
                    }
                }
            }
        }
        return layers;
    }

    /** Joins adjacent strips at once, since those of a large level would otherwise fill the memory. */
    private static void append(List<WalkableRectangle> strips, WalkableRectangle strip) {
        WalkableRectangle joined =
                strips.isEmpty() ? null : strips.get(strips.size() - 1).joined(strip);
        if (joined == null) {
            strips.add(strip);
        } else {
            strips.remove(strips.size() - 1);
            append(strips, joined);
        }
    }

    private static List<MeshTile> tiles(WalkableRectangle rectangle) {
        List<MeshTile> tiles = new ArrayList<>(2);
        for (int column = Math.floorDiv(rectangle.minX(), TILE); column * TILE < rectangle.maxX(); column++) {
            for (int row = Math.floorDiv(rectangle.minZ(), TILE); row * TILE < rectangle.maxZ(); row++) {
                tiles.add(new MeshTile(column, row));
            }
        }
        return tiles;
    }

    private static List<WalkableRectangle> obstacles(SurfacePlane plane, List<Box> furniture) {
        List<WalkableRectangle> obstacles = new ArrayList<>();
        for (Box box : furniture) {
            double surface =
                    plane.heightAt(scaled(box.centre().x()), scaled(box.centre().z()))
                            / (double) WalkableRectangle.UNIT;
            if (box.max().y() > surface + CLIMB && box.min().y() < surface + LabConstants.HEIGHT) {
                obstacles.add(footprint(box, plane));
            }
        }
        return obstacles;
    }

    private static WalkableRectangle footprint(Box box, SurfacePlane plane) {
        return new WalkableRectangle(
                plane,
                scaled(box.min().x()),
                scaled(box.min().z()),
                scaled(box.max().x()),
                scaled(box.max().z()));
    }

    private static int scaled(double coordinate) {
        return (int) Math.round(coordinate * WalkableRectangle.UNIT);
    }
}
