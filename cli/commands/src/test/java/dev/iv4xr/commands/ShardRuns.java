package dev.iv4xr.commands;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;

/** A base for tests that run shards into the folders s1, s2 and so on, and merge them into "all". */
public abstract class ShardRuns {
    @TempDir
    protected Path folder;

    protected Path spec(String name, String yaml) throws IOException {
        Files.writeString(folder.resolve("level.csv"), "f,f:a^me,f\n");
        return Files.writeString(folder.resolve(name), yaml);
    }

    protected CommandRun shard(String shard, Object... args) {
        return CommandRun.of(Stream.concat(
                        Stream.of("run", "--shard", shard, "--out", folder.resolve("s" + shard.charAt(0))),
                        Stream.of(args))
                .toArray());
    }

    protected CommandRun merge(String... shards) {
        return CommandRun.of(Stream.concat(
                        Stream.of("merge", "--out", folder.resolve("all")),
                        Stream.of(shards).map(folder::resolve))
                .toArray());
    }

    protected static List<String> listed(Object... args) {
        return CommandRun.of(Stream.concat(Stream.of("list"), Stream.of(args)).toArray())
                .out()
                .lines()
                .toList();
    }
}
