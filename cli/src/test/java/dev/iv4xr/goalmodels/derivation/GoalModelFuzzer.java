package dev.iv4xr.goalmodels.derivation;

import dev.iv4xr.cli.fuzz.FuzzedParser;
import dev.iv4xr.specs.diagnostic.Diagnostics;
import dev.iv4xr.specs.yaml.YamlFile;
import java.nio.file.Path;

/** Reads a goal model. */
public final class GoalModelFuzzer {
    private GoalModelFuzzer() {}

    public static void parse(byte[] input) {
        Diagnostics diagnostics = new Diagnostics();
        diagnostics.orFirstError(() -> new GoalModelReader(diagnostics)
                .read(YamlFile.parse(Path.of("input.yaml"), FuzzedParser.text(input), diagnostics)));
    }
}
