package dev.iv4xr.engine.navigation.graph;

import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.navigation.terrain.GroundSampler;
import dev.iv4xr.engine.navigation.terrain.NavigationTarget;
import dev.iv4xr.engine.world.Cells;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Grid;
import dev.iv4xr.engine.world.Vec3;
import org.jspecify.annotations.Nullable;

/** Samples the ground of a grid, from the cells that have been seen. */
public record CellSampler(Grid grid, CellMap map, Body body) implements GroundSampler {
    /** The largest search radius, in cells. */
    private static final int WIDEST = 40;

    @Override
    public @Nullable Vec3 nearest(Vec3 point, double range) {
        Grid.Cell own = grid.cellAt(point);
        int wide = (int) Math.min(WIDEST, Math.ceil(range / grid.size()));
        int high = (int) Math.min(WIDEST, Math.ceil(body.height() / grid.size()));
        Vec3 best = null;
        for (int dy = -high; dy <= high; dy++) {
            for (int dx = -wide; dx <= wide; dx++) {
                for (int dz = -wide; dz <= wide; dz++) {
                    Grid.Cell cell = own.plus(dx, dy, dz);
                    Vec3 spot = grid.centre(cell);
                    if (map.free(cell) >= 0
                            && spot.flatDistanceTo(point) <= range
                            && GroundSampler.isOver(point, spot.y(), body)
                            && (best == null || spot.distanceTo(point) < best.distanceTo(point))) {
                        best = spot;
                    }
                }
            }
        }
        return best;
    }

    /** Where the agent can move vertically, in flight or on a ladder, a point's height is not snapped to the ground. */
    @Override
    public @Nullable Double level(Vec3 point, double within) {
        for (Grid.Cell cell = grid.cellAt(point);
                !map.isFlying() && GroundSampler.isOver(point, grid.centre(cell).y(), body);
                cell = cell.plus(0, -1, 0)) {
            if (map.kind(cell) == Cells.Kind.BLOCKED) {
                break;
            }
            if (map.free(cell) >= 0) {
                boolean shaft = map.free(cell.plus(0, 1, 0)) >= 0 || map.free(cell.plus(0, -1, 0)) >= 0;
                return shaft ? null : grid.centre(cell).y();
            }
        }
        return null;
    }

    @Override
    public boolean hasFloorBetween(Vec3 spot, Entity entity) {
        Vec3 at = entity.position();
        Grid.Cell own = grid.cellAt(at);
        if (Math.abs(at.y() - spot.y()) < body.height() || map.kind(own) != Cells.Kind.OPEN) {
            return false;
        }
        // Check whether the floor of the upper position extends over the lower one.
        Vec3 above = at.y() > spot.y() ? new Vec3(spot.x(), at.y(), spot.z()) : new Vec3(at.x(), spot.y(), at.z());
        Grid.Cell roof = grid.cellAt(above);
        return map.kind(roof) == Cells.Kind.OPEN && map.kind(roof.plus(0, -1, 0)) != Cells.Kind.OPEN;
    }

    public boolean isBlocked(Vec3 point) {
        return map.kind(grid.cellAt(point)) == Cells.Kind.BLOCKED;
    }

    public boolean isOpen(Vec3 point) {
        return map.kind(grid.cellAt(point)) == Cells.Kind.OPEN;
    }

    /** The game never reports the cells behind a wall. */
    @Override
    public boolean mayHideGroundAt(NavigationTarget target) {
        return target.beside() != null || map.kind(grid.cellAt(target.point())) == null;
    }
}
