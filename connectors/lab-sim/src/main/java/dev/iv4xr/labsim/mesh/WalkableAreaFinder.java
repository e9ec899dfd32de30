package dev.iv4xr.labsim.mesh;

import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.labrecruits.LabConstants;
import dev.iv4xr.labrecruits.level.LevelGrid;
import dev.iv4xr.labsim.mesh.WalkableRectangle.SurfacePlane;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the part of a cell where an agent can stand, which keeps the mesh's inset from walls and drops. */
final class WalkableAreaFinder {
    private static final int HALF = WalkableRectangle.UNIT / 2;
    private static final int CORE = HALF - (int) Math.round(LabConstants.MESH_INSET * WalkableRectangle.UNIT);

    private record StandingCell(int x, int y, int z, SurfacePlane plane) {}

    private final LevelGrid ground;

    WalkableAreaFinder(LevelGrid ground) {
        this.ground = ground;
    }

    /** Returns up to three strips along x. */
    List<WalkableRectangle> rectangles(int x, int y, int z) {
        StandingCell cell = standingCell(x, y, z);
        if (cell == null) {
            return List.of();
        }
        if (isSurroundedByFloor(x, y, z)) {
            int middleX = x * WalkableRectangle.UNIT;
            int middleZ = z * WalkableRectangle.UNIT;
            return List.of(
                    new WalkableRectangle(cell.plane, middleX - HALF, middleZ - HALF, middleX + HALF, middleZ + HALF));
        }
        List<WalkableRectangle> rectangles = new ArrayList<>(3);
        for (int dz = -1; dz <= 1; dz++) {
            if (dz == 0 || neighbour(cell, 0, dz) != null) {
                int left = x * WalkableRectangle.UNIT - (isOpen(cell, -1, dz) ? HALF : CORE);
                int right = x * WalkableRectangle.UNIT + (isOpen(cell, 1, dz) ? HALF : CORE);
                int top = z * WalkableRectangle.UNIT + (dz < 0 ? -HALF : dz == 0 ? -CORE : CORE);
                int bottom = z * WalkableRectangle.UNIT + (dz < 0 ? -CORE : dz == 0 ? CORE : HALF);
                rectangles.add(new WalkableRectangle(cell.plane, left, top, right, bottom));
            }
        }
        return rectangles;
    }

    /** This is a fast path for most cells of a large level. */
    private boolean isSurroundedByFloor(int x, int y, int z) {
        for (int i = 0; i < 9; i++) {
            int column = x + i % 3 - 1;
            int row = z + i / 3 - 1;
            if (!ground.isBareFloor(column, y, row) || !ground.isAir(column, y + 1, row)) {
                return false;
            }
        }
        return true;
    }

    /** Whether the ground continues to that side. For a corner, it must continue all the way round. */
    private boolean isOpen(StandingCell cell, int dx, int dz) {
        StandingCell beside = neighbour(cell, dx, 0);
        if (beside == null || dz == 0) {
            return beside != null;
        }
        StandingCell ahead = neighbour(cell, 0, dz);
        StandingCell diagonal = neighbour(beside, 0, dz);
        return ahead != null && diagonal != null && diagonal.equals(neighbour(ahead, dx, 0));
    }

    /** Returns the neighbour that has the same height along the whole shared edge. */
    private @Nullable StandingCell neighbour(StandingCell from, int dx, int dz) {
        int edgeX = from.x * WalkableRectangle.UNIT + dx * HALF;
        int edgeZ = from.z * WalkableRectangle.UNIT + dz * HALF;
        for (int y = from.y - 1; y <= from.y + 1; y++) {
            StandingCell other = standingCell(from.x + dx, y, from.z + dz);
            if (other != null
                    && meet(from, other, edgeX + dz * HALF, edgeZ + dx * HALF)
                    && meet(from, other, edgeX - dz * HALF, edgeZ - dx * HALF)) {
                return other;
            }
        }
        return null;
    }

    private static boolean meet(StandingCell a, StandingCell b, int x, int z) {
        return a.plane.heightAt(x, z) == b.plane.heightAt(x, z);
    }

    private @Nullable StandingCell standingCell(int x, int y, int z) {
        if (ground.hasWall(x, y, z) || !ground.isAir(x, y + 1, z)) {
            return null;
        }
        int yaw = ground.ramp(x, y, z);
        if (yaw == LevelGrid.NO_RAMP) {
            return ground.hasFloor(x, y, z) || ground.hasWall(x, y - 1, z)
                    ? new StandingCell(x, y, z, new SurfacePlane(y * WalkableRectangle.UNIT, 0, 0))
                    : null;
        }
        Vec3 rise = LabConstants.rotateY(new Vec3(-1, 0, 0), yaw);
        int slopeX = (int) rise.x();
        int slopeZ = (int) rise.z();
        int base = (y - slopeX * x - slopeZ * z) * WalkableRectangle.UNIT + HALF;
        return ground.isAir(x, y + 2, z) ? new StandingCell(x, y, z, new SurfacePlane(base, slopeX, slopeZ)) : null;
    }
}
