package dev.iv4xr.specs.plan;

import dev.iv4xr.specs.diagnostic.Diagnostics;
import dev.iv4xr.specs.diagnostic.Secrets;
import dev.iv4xr.specs.known.KnownFile;
import dev.iv4xr.specs.yaml.YamlNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The state that is shared while all specs of one plan are read.
 *
 * @param overrides the values of -p
 * @param declared collects the name of each param that -p may override
 * @param files collects each file that a spec names
 * @param known each file of known findings that has been read; empty for one with errors
 * @param defaultTest the test to use for a file that has none; null to report that as an error
 */
record PlanningContext(
        SutReader suts,
        List<TestSyntax<?>> kinds,
        ModelFileCheck models,
        Diagnostics diagnostics,
        Map<String, String> environment,
        Map<String, String> overrides,
        Set<String> declared,
        Secrets secrets,
        Set<Path> files,
        Map<Path, Optional<KnownFile>> known,
        @Nullable YamlNode defaultTest) {
    /** Reads it once, however many tests name it. */
    Optional<KnownFile> knownFile(Path file) {
        return known.computeIfAbsent(
                file.toAbsolutePath().normalize(),
                path -> diagnostics.attempt(() -> KnownFile.read(path, diagnostics)));
    }
}
