package dev.iv4xr.engine.world;

import java.util.Comparator;

/**
 * Cubic cells, which an agent learns of as it sees them.
 *
 * @param origin the position of the feet in the middle of cell (0, 0, 0)
 * @param diagonal whether an agent may walk between two cells that share only a corner, if both cells beside it are
 *     open
 * @param climb how many cells an agent can go up in one move
 * @param drop how many cells it can go down in one move
 * @param changing whether an interaction may change cells that are out of sight
 */
public record Grid(double size, Vec3 origin, boolean diagonal, int climb, int drop, boolean changing)
        implements Layout {
    /** One cell, by its indices. */
    public record Cell(int x, int y, int z) {
        /** By floor, then row, then column. */
        public static final Comparator<Cell> ORDER =
                Comparator.comparingInt(Cell::y).thenComparingInt(Cell::z).thenComparingInt(Cell::x);

        public Cell plus(int dx, int dy, int dz) {
            return new Cell(x + dx, y + dy, z + dz);
        }
    }

    /** A grid that only divides space, and is not walked on. */
    public static Grid of(double size, Vec3 origin) {
        return new Grid(size, origin, false, 0, 0, false);
    }

    public Vec3 centre(Cell cell) {
        return origin.plus(cell.x * size, cell.y * size, cell.z * size);
    }

    public Cell cellAt(Vec3 feet) {
        Vec3 offset = feet.minus(origin).times(1 / size);
        return new Cell((int) Math.round(offset.x()), (int) Math.round(offset.y()), (int) Math.round(offset.z()));
    }
}
