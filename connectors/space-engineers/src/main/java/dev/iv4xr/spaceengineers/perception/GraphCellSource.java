package dev.iv4xr.spaceengineers.perception;

import dev.iv4xr.engine.world.Cells;
import dev.iv4xr.engine.world.Grid;
import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.spaceengineers.protocol.CubeBlock;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Derives cells from the game's navigation graph. The graph ends at closed doors and grows when one opens, so it cannot
 * be given to the engine once as a fixed layout.
 */
final class GraphCellSource implements CellSource {
    private final Supplier<List<String>> floors;
    private final Set<Grid.Cell> nodes = new HashSet<>();
    private final Set<Grid.Cell> doors = new HashSet<>();
    private List<String> obstacles = List.of();

    /** @param floors asks the game for its graph */
    GraphCellSource(Supplier<List<String>> floors) {
        this.floors = floors;
    }

    @Override
    public boolean update(List<LocatedBlock> blocks, Vec3 feet) {
        List<String> now = blocks.stream()
                .map(LocatedBlock::block)
                .filter(block -> !block.isOpen())
                .map(CubeBlock::key)
                .toList();
        // The game builds the graph outward from the character, so it changes after a teleport or a fall.
        if (now.equals(obstacles) && nodes.contains(LocatedBlock.cellOfFeet(feet))) {
            return false;
        }
        obstacles = now;
        Set<String> keys = new HashSet<>(floors.get());
        nodes.clear();
        doors.clear();
        for (LocatedBlock located : blocks) {
            if (keys.contains(located.block().key())) {
                located.cells().stream()
                        .map(cell -> cell.plus(0, 1, 0))
                        .filter(located::supports)
                        .forEach(nodes::add);
            }
            if (located.block().isDoor()) {
                doors.addAll(located.cells());
            }
        }
        return true;
    }

    @Override
    public Cells.@Nullable Kind kind(Grid.Cell cell) {
        if (nodes.contains(cell)) {
            return Cells.Kind.OPEN;
        }
        if (Stream.of(cell.plus(1, 0, 0), cell.plus(-1, 0, 0), cell.plus(0, 0, 1), cell.plus(0, 0, -1))
                .noneMatch(nodes::contains)) {
            return null;
        }
        // A closed door's cell stays open and the door blocks it as an entity, so that a failure can name the door.
        return doors.contains(cell) ? Cells.Kind.OPEN : Cells.Kind.BLOCKED;
    }
}
