package dev.iv4xr.labsim.mesh;

import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.labrecruits.Rules;
import dev.iv4xr.labrecruits.level.Ground;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds where in a cell an agent can stand, keeping the mesh's distance from walls and drops. */
final class Footing {
    private static final int HALF = Slab.UNIT / 2;
    private static final int CORE = HALF - (int) Math.round(Rules.MESH_INSET * Slab.UNIT);

    private record Spot(int x, int y, int z, Slab.Plane plane) {}

    private final Ground ground;

    Footing(Ground ground) {
        this.ground = ground;
    }

    /** Up to three strips along x. */
    List<Slab> slabs(int x, int y, int z) {
        Spot spot = spot(x, y, z);
        if (spot == null) {
            return List.of();
        }
        if (isAmidFloor(x, y, z)) {
            int middleX = x * Slab.UNIT;
            int middleZ = z * Slab.UNIT;
            return List.of(new Slab(spot.plane, middleX - HALF, middleZ - HALF, middleX + HALF, middleZ + HALF));
        }
        List<Slab> slabs = new ArrayList<>(3);
        for (int dz = -1; dz <= 1; dz++) {
            if (dz == 0 || next(spot, 0, dz) != null) {
                int left = x * Slab.UNIT - (isOpen(spot, -1, dz) ? HALF : CORE);
                int right = x * Slab.UNIT + (isOpen(spot, 1, dz) ? HALF : CORE);
                int top = z * Slab.UNIT + (dz < 0 ? -HALF : dz == 0 ? -CORE : CORE);
                int bottom = z * Slab.UNIT + (dz < 0 ? -CORE : dz == 0 ? CORE : HALF);
                slabs.add(new Slab(spot.plane, left, top, right, bottom));
            }
        }
        return slabs;
    }

    /** Most cells of a large level are like this, and need no closer look. */
    private boolean isAmidFloor(int x, int y, int z) {
        for (int i = 0; i < 9; i++) {
            int column = x + i % 3 - 1;
            int row = z + i / 3 - 1;
            if (!ground.isBareFloor(column, y, row) || !ground.isAir(column, y + 1, row)) {
                return false;
            }
        }
        return true;
    }

    /** Whether the ground goes on to that side, or for a corner, all the way round it. */
    private boolean isOpen(Spot spot, int dx, int dz) {
        Spot beside = next(spot, dx, 0);
        if (beside == null || dz == 0) {
            return beside != null;
        }
        Spot ahead = next(spot, 0, dz);
        Spot diagonal = next(beside, 0, dz);
        return ahead != null && diagonal != null && diagonal.equals(next(ahead, dx, 0));
    }

    /** The neighbour that meets this spot along their whole common edge. */
    private @Nullable Spot next(Spot from, int dx, int dz) {
        int edgeX = from.x * Slab.UNIT + dx * HALF;
        int edgeZ = from.z * Slab.UNIT + dz * HALF;
        for (int y = from.y - 1; y <= from.y + 1; y++) {
            Spot other = spot(from.x + dx, y, from.z + dz);
            if (other != null
                    && meet(from, other, edgeX + dz * HALF, edgeZ + dx * HALF)
                    && meet(from, other, edgeX - dz * HALF, edgeZ - dx * HALF)) {
                return other;
            }
        }
        return null;
    }

    private static boolean meet(Spot a, Spot b, int x, int z) {
        return a.plane.heightAt(x, z) == b.plane.heightAt(x, z);
    }

    private @Nullable Spot spot(int x, int y, int z) {
        if (ground.hasWall(x, y, z) || !ground.isAir(x, y + 1, z)) {
            return null;
        }
        int yaw = ground.ramp(x, y, z);
        if (yaw == Ground.NO_RAMP) {
            return ground.hasFloor(x, y, z) || ground.hasWall(x, y - 1, z)
                    ? new Spot(x, y, z, new Slab.Plane(y * Slab.UNIT, 0, 0))
                    : null;
        }
        Vec3 rise = Rules.turn(new Vec3(-1, 0, 0), yaw);
        int slopeX = (int) rise.x();
        int slopeZ = (int) rise.z();
        int base = (y - slopeX * x - slopeZ * z) * Slab.UNIT + HALF;
        return ground.isAir(x, y + 2, z) ? new Spot(x, y, z, new Slab.Plane(base, slopeX, slopeZ)) : null;
    }
}
