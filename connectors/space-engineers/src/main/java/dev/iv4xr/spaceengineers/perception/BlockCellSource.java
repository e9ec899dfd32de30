package dev.iv4xr.spaceengineers.perception;

import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Cells;
import dev.iv4xr.engine.world.Grid;
import dev.iv4xr.engine.world.Vec3;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Derives cells from the blocks. A block fills its cells whatever its shape, but those of stairs stay unknown. */
final class BlockCellSource implements CellSource {
    private final double airspace;
    private final Set<Grid.Cell> filled = new HashSet<>();
    private final Set<Grid.Cell> unknown = new HashSet<>();
    private final Set<Grid.Cell> floored = new HashSet<>();
    private List<Box> solids = List.of();
    /** Cells outside these bounds are blocked, so that a search through empty space ends. */
    private Box bounds;

    BlockCellSource(double airspace, Vec3 start) {
        this.airspace = airspace;
        bounds = new Box(start, start);
        include(bounds);
    }

    @Override
    public boolean update(List<LocatedBlock> blocks, Vec3 feet) {
        Box before = bounds;
        Vec3 here = LocatedBlock.floorOf(LocatedBlock.cellOfFeet(feet));
        if (!bounds.contains(here)) {
            include(new Box(here, here));
        }
        List<LocatedBlock> solid =
                blocks.stream().filter(block -> !block.passable()).toList();
        List<Box> boxes = solid.stream().map(LocatedBlock::box).toList();
        if (boxes.equals(solids)) {
            return !bounds.equals(before);
        }
        solids = boxes;
        filled.clear();
        unknown.clear();
        floored.clear();
        for (LocatedBlock block : solid) {
            include(block.box());
            List<Grid.Cell> cells = block.cells();
            (block.block().mayBeWalkable() ? unknown : filled).addAll(cells);
            cells.stream()
                    .map(cell -> cell.plus(0, 1, 0))
                    .filter(block::supports)
                    .forEach(floored::add);
        }
        return true;
    }

    private void include(Box box) {
        Vec3 low = box.min().plus(-airspace, -airspace, -airspace);
        Vec3 high = box.max().plus(airspace, airspace, airspace);
        bounds = bounds.joined(new Box(low, high));
    }

    @Override
    public Cells.@Nullable Kind kind(Grid.Cell cell) {
        if (filled.contains(cell) || !bounds.contains(LocatedBlock.floorOf(cell))) {
            return Cells.Kind.BLOCKED;
        }
        if (unknown.contains(cell)) {
            return null;
        }
        return floored.contains(cell) ? Cells.Kind.OPEN : Cells.Kind.AIR;
    }
}
