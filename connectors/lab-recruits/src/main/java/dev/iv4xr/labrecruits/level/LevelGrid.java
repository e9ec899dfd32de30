package dev.iv4xr.labrecruits.level;

import java.util.ArrayList;
import java.util.List;

/** The floors, walls and ramps of a level, one byte a cell. Outside it there is air. */
public final class LevelGrid {
    public static final int NO_RAMP = -1;

    private static final int FLOOR = 1;
    private static final int WALL = 2;
    private static final int RAMP = 4;

    private final int width;
    private final List<byte[]> floors = new ArrayList<>();
    private int depth;

    LevelGrid(int width) {
        this.width = width;
    }

    void addFloor(int cells) {
        floors.add(new byte[cells]);
        depth = Math.max(depth, (cells + width - 1) / width);
    }

    /** Puts a floor, wall or ramp on the storey that was added last. */
    void put(int cell, LevelObjectType code, int yaw) {
        byte[] floor = floors.get(floors.size() - 1);
        int bits = code == LevelObjectType.FLOOR ? FLOOR : code == LevelObjectType.WALL ? WALL : RAMP | (yaw / 90) << 3;
        floor[cell] = (byte) ((code == LevelObjectType.RAMP ? floor[cell] & (FLOOR | WALL) : floor[cell]) | bits);
    }

    public int width() {
        return width;
    }

    public int depth() {
        return depth;
    }

    public int height() {
        return floors.size();
    }

    /** Returns the number of cells of one storey. Storeys may differ in it. */
    public int cells(int y) {
        return y < 0 || y >= floors.size() ? 0 : floors.get(y).length;
    }

    private int at(int x, int y, int z) {
        long cell = (long) z * width + x;
        return x < 0 || x >= width || z < 0 || cell >= cells(y) ? 0 : floors.get(y)[(int) cell];
    }

    public boolean isAir(int x, int y, int z) {
        return at(x, y, z) == 0;
    }

    public boolean hasFloor(int x, int y, int z) {
        return (at(x, y, z) & FLOOR) != 0;
    }

    public boolean isBareFloor(int x, int y, int z) {
        return at(x, y, z) == FLOOR;
    }

    public boolean hasWall(int x, int y, int z) {
        return (at(x, y, z) & WALL) != 0;
    }

    /** The ramp's yaw, or {@link #NO_RAMP}. At yaw 0 it rises toward -x. */
    public int ramp(int x, int y, int z) {
        int bits = at(x, y, z);
        return (bits & RAMP) == 0 ? NO_RAMP : (bits >> 3) * 90;
    }
}
