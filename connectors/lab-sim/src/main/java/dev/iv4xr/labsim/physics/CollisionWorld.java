package dev.iv4xr.labsim.physics;

import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.labrecruits.level.LevelGrid;
import dev.iv4xr.labsim.physics.Collider.CollisionLayer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All the colliders of a world, indexed by the column of cells that they stand in. */
public final class CollisionWorld {
    private static final double FLOOR_HEIGHT = 0.001;
    private static final Vec3 CELL = new Vec3(1, 1, 1);
    /** How many cells a collider may reach beyond the level's edge. */
    private static final int MARGIN = 2;

    private final LevelGrid ground;
    private final int width;
    private final int depth;
    /** Each row and column is created on first use. */
    private final List<@Nullable List<@Nullable List<Collider>>> rows;

    private final List<Collider> characters = new ArrayList<>();

    public CollisionWorld(LevelGrid ground) {
        this.ground = ground;
        width = ground.width() + 2 * MARGIN;
        depth = ground.depth() + 2 * MARGIN;
        rows = new ArrayList<>(Collections.nCopies(depth, null));
    }

    /** Adds a collider that never leaves {@code range}. */
    public void add(Collider collider, Box range) {
        for (int x = cell(range.min().x()); x <= cell(range.max().x()); x++) {
            for (int z = cell(range.min().z()); z <= cell(range.max().z()); z++) {
                column(x, z).add(collider);
            }
        }
    }

    /** Adds a collider that may go anywhere. */
    public void addCharacter(Collider collider) {
        characters.add(collider);
    }

    static int cell(double coordinate) {
        return (int) Math.floor(coordinate + 0.5);
    }

    List<Collider> characters() {
        return characters;
    }

    List<Collider> column(int x, int z) {
        if (x < -MARGIN || z < -MARGIN || x + MARGIN >= width || z + MARGIN >= depth) {
            return new ArrayList<>(0);
        }
        List<@Nullable List<Collider>> row = rows.get(z + MARGIN);
        if (row == null) {
            row = new ArrayList<>(Collections.nCopies(width, null));
            rows.set(z + MARGIN, row);
        }
        List<Collider> column = row.get(x + MARGIN);
        if (column == null) {
            column = groundAt(x, z);
            row.set(x + MARGIN, column);
        }
        return column;
    }

    private List<Collider> groundAt(int x, int z) {
        List<Collider> column = new ArrayList<>(2);
        for (int y = 0; y < ground.height(); y++) {
            if (ground.hasFloor(x, y, z)) {
                column.add(Collider.box(CollisionLayer.SOLID, new Vec3(x, y + FLOOR_HEIGHT, z), new Vec3(1, 0, 1), 0));
            }
            if (ground.hasWall(x, y, z)) {
                column.add(Collider.box(CollisionLayer.SOLID, new Vec3(x, y + 0.5, z), CELL, 0));
            } else if (ground.ramp(x, y, z) != LevelGrid.NO_RAMP) {
                column.add(Collider.ramp(new Vec3(x, y + 0.5, z), ground.ramp(x, y, z)));
            }
        }
        return column;
    }

    /** Rays to objects are also blocked by triggers and by other characters. */
    public boolean canSeeObject(Vec3 from, Vec3 to, Collider observer) {
        if (isRayBlocked(from, to, true)) {
            return false;
        }
        for (Collider character : characters) {
            if (!character.equals(observer) && character.blocksRay(from, to)) {
                return false;
            }
        }
        return true;
    }

    /** Rays to points of the mesh are blocked only by solid colliders. */
    public boolean canSeePoint(Vec3 eye, Vec3 point) {
        return !isRayBlocked(eye, point, false);
    }

    /** Visits the columns under the segment, in order. */
    private boolean isRayBlocked(Vec3 from, Vec3 to, boolean byTriggers) {
        int x = cell(from.x());
        int z = cell(from.z());
        double dx = to.x() - from.x();
        double dz = to.z() - from.z();
        int stepX = dx < 0 ? -1 : 1;
        int stepZ = dz < 0 ? -1 : 1;
        for (int left = Math.abs(cell(to.x()) - x) + Math.abs(cell(to.z()) - z); left >= 0; left--) {
            for (Collider collider : column(x, z)) {
                boolean opaque = collider.layer == CollisionLayer.SOLID
                        || (byTriggers && collider.layer == CollisionLayer.TRIGGER);
                if (opaque && collider.blocksRay(from, to)) {
                    return true;
                }
            }
            if (dz == 0 || Math.abs((x + 0.5 * stepX - from.x()) * dz) < Math.abs((z + 0.5 * stepZ - from.z()) * dx)) {
                x += stepX;
            } else {
                z += stepZ;
            }
        }
        return false;
    }
}
