package dev.iv4xr.learning;

import dev.iv4xr.cli.fuzz.FuzzedParser;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;

/** Reads a policy, and writes it again. */
public final class PolicyFuzzer {
    private PolicyFuzzer() {}

    public static FuzzedParser in(Path folder) {
        PolicyFile format = new PolicyFile(Map.of("state", "[]", "reward", "1", "avoid", "none"), true);
        Path file = folder.resolve("policy.json");
        return input -> {
            PolicyFile.Content content = format.read(Files.write(file, input));
            format.requireSameLevel(file, content, Set.of("`lab-sim level=level.csv`"));
            format.json(content);
        };
    }
}
