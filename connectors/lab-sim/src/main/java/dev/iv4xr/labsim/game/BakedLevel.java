package dev.iv4xr.labsim.game;

import dev.iv4xr.engine.connector.GameException;
import dev.iv4xr.engine.world.Mesh;
import dev.iv4xr.labrecruits.level.LabLevel;
import dev.iv4xr.labrecruits.level.LevelGrid;
import dev.iv4xr.labsim.mesh.LabMeshBaker;
import dev.iv4xr.socket.process.GameFaults;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/** A level with its navigation mesh. It is immutable, so any number of games can share it. */
public record BakedLevel(LabLevel level, Mesh mesh) {

    /** The peak memory of baking, with headroom for the garbage collector. */
    private static final long BYTES_PER_CELL = 48;

    public static BakedLevel of(LabLevel level) {
        return of(level, () -> false);
    }

    /** @throws GameException if the heap is too small for the level, or the test is cancelled meanwhile */
    public static BakedLevel of(LabLevel level, BooleanSupplier cancelled) {
        LevelGrid ground = level.grid();
        long cells = IntStream.range(0, ground.height())
                .mapToLong(y -> IntStream.range(0, ground.cells(y))
                        .filter(cell -> !ground.isAir(cell % ground.width(), y, cell / ground.width()))
                        .count())
                .sum();
        long needed = cells * BYTES_PER_CELL;
        if (needed > Runtime.getRuntime().maxMemory()) {
            throw GameFaults.unavailable("a level of " + cells + " cells needs more than the heap of "
                    + (Runtime.getRuntime().maxMemory() >> 20) + " MB; raise it with JAVA_OPTS=-Xmx"
                    + ((2 * needed) >> 20) + "m");
        }
        return new BakedLevel(level, LabMeshBaker.bake(level, () -> {
            if (cancelled.getAsBoolean()) {
                throw GameFaults.cancelled("baking the level");
            }
        }));
    }
}
