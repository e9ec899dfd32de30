package dev.iv4xr.reports.merge;

import dev.iv4xr.specs.diagnostic.InvalidInputException;
import java.nio.file.Path;
import java.util.List;

/** Reads the results of a shard, as a merge does first. */
public final class ShardFuzzer {
    private ShardFuzzer() {}

    public static void read(Path folder) {
        ShardValidator.read(List.of(folder), null, problem -> {
            throw new InvalidInputException(null, problem);
        });
    }
}
