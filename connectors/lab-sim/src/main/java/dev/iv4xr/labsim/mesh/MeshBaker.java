package dev.iv4xr.labsim.mesh;

import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Mesh;
import dev.iv4xr.labrecruits.Rules;
import dev.iv4xr.labrecruits.level.Ground;
import dev.iv4xr.labrecruits.level.Level;
import dev.iv4xr.labrecruits.level.Placement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Bakes a level's mesh. As in the game, it is cut into tiles, and furniture shapes it while doors do not. */
public final class MeshBaker {
    private static final int TILE = 384;
    private static final double CLIMB = 0.4;

    private record Tile(int column, int row) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Tile that && column == that.column && row == that.row;
        }

        /** A record's own hash gives the places of a large level only a few thousand values. */
        @Override
        public int hashCode() {
            return column * 92_821 + row;
        }
    }

    private record Sheet(Tile tile, Slab.Plane plane) {}

    private MeshBaker() {}

    /** @param checkpoint is run often, and may throw to end the work */
    public static Mesh bake(Level level, Runnable checkpoint) {
        Map<Tile, List<Box>> furniture = new HashMap<>();
        for (Placement thing : level.things()) {
            if (thing.code().isFurniture()) {
                Box box = thing.bounds().widened(Rules.MESH_INSET);
                tiles(footprint(box, new Slab.Plane(0, 0, 0)))
                        .forEach(tile -> furniture
                                .computeIfAbsent(tile, unused -> new ArrayList<>())
                                .add(box));
            }
        }
        List<Slab> slabs = new ArrayList<>();
        for (var sheets = sheets(level.ground(), checkpoint).entrySet().iterator(); sheets.hasNext(); sheets.remove()) {
            checkpoint.run();
            Map.Entry<Sheet, List<Slab>> strips = sheets.next();
            Sheet sheet = strips.getKey();
            slabs.addAll(Outliner.merge(
                    strips.getValue(), obstacles(sheet.plane, furniture.getOrDefault(sheet.tile, List.of()))));
        }
        return Triangulator.mesh(slabs, checkpoint);
    }

    private static Map<Sheet, List<Slab>> sheets(Ground ground, Runnable checkpoint) {
        Footing footing = new Footing(ground);
        Map<Sheet, List<Slab>> sheets = new LinkedHashMap<>();
        for (int y = 0; y <= ground.height(); y++) {
            int cells = Math.max(ground.cells(y), ground.cells(y - 1));
            for (int cell = 0; cell < cells; cell++) {
                checkpoint.run();
                for (Slab strip : footing.slabs(cell % ground.width(), y, cell / ground.width())) {
                    for (Tile tile : tiles(strip)) {
                        Slab part = strip.within(
                                tile.column * TILE, tile.row * TILE, (tile.column + 1) * TILE, (tile.row + 1) * TILE);
                        append(
                                sheets.computeIfAbsent(new Sheet(tile, strip.plane()), unused -> new ArrayList<>(2)),
                                Objects.requireNonNull(part));
                    }
                }
            }
        }
        return sheets;
    }

    /** Joins strips as they come, or those of a large level would fill the memory. */
    private static void append(List<Slab> strips, Slab strip) {
        Slab joined = strips.isEmpty() ? null : strips.get(strips.size() - 1).joined(strip);
        if (joined == null) {
            strips.add(strip);
        } else {
            strips.remove(strips.size() - 1);
            append(strips, joined);
        }
    }

    private static List<Tile> tiles(Slab slab) {
        List<Tile> tiles = new ArrayList<>(2);
        for (int column = Math.floorDiv(slab.minX(), TILE); column * TILE < slab.maxX(); column++) {
            for (int row = Math.floorDiv(slab.minZ(), TILE); row * TILE < slab.maxZ(); row++) {
                tiles.add(new Tile(column, row));
            }
        }
        return tiles;
    }

    private static List<Slab> obstacles(Slab.Plane plane, List<Box> furniture) {
        List<Slab> obstacles = new ArrayList<>();
        for (Box box : furniture) {
            double surface =
                    plane.heightAt(scaled(box.centre().x()), scaled(box.centre().z())) / (double) Slab.UNIT;
            if (box.max().y() > surface + CLIMB && box.min().y() < surface + Rules.HEIGHT) {
                obstacles.add(footprint(box, plane));
            }
        }
        return obstacles;
    }

    private static Slab footprint(Box box, Slab.Plane plane) {
        return new Slab(
                plane,
                scaled(box.min().x()),
                scaled(box.min().z()),
                scaled(box.max().x()),
                scaled(box.max().z()));
    }

    private static int scaled(double coordinate) {
        return (int) Math.round(coordinate * Slab.UNIT);
    }
}
