package dev.iv4xr.labsim.mesh;

import org.jspecify.annotations.Nullable;

/** A walkable rectangle, in hundredths of a cell. */
record WalkableRectangle(SurfacePlane plane, int minX, int minZ, int maxX, int maxZ) {
    static final int UNIT = 100;

    /** A plane that is horizontal, or has a slope of 1 along an axis. */
    record SurfacePlane(int base, int slopeX, int slopeZ) {
        int heightAt(int x, int z) {
            return base + slopeX * x + slopeZ * z;
        }
    }

    /** Returns the intersection with another rectangle, or null if there is none. */
    @Nullable
    WalkableRectangle clip(int left, int top, int right, int bottom) {
        WalkableRectangle part = new WalkableRectangle(
                plane, Math.max(minX, left), Math.max(minZ, top), Math.min(maxX, right), Math.min(maxZ, bottom));
        return part.minX < part.maxX && part.minZ < part.maxZ ? part : null;
    }

    /** Returns the union if {@code next} adjoins a whole side, toward greater x or z, and otherwise null. */
    @Nullable
    WalkableRectangle joined(WalkableRectangle next) {
        boolean beside = next.minX == maxX && next.minZ == minZ && next.maxZ == maxZ;
        boolean below = next.minZ == maxZ && next.minX == minX && next.maxX == maxX;
        return beside || below ? new WalkableRectangle(plane, minX, minZ, next.maxX, next.maxZ) : null;
    }
}
