package dev.iv4xr.spaceengineers.protocol;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The character, and the grids in range of it. */
public record SpaceSnapshot(CharacterState character, List<CubeGrid> grids) {

    public Stream<CubeBlock> blocks() {
        return grids.stream().flatMap(grid -> grid.blocks().stream());
    }

    public Optional<CubeBlock> block(String key) {
        return blocks().filter(block -> block.key().equals(key)).findFirst();
    }
}
