package dev.iv4xr.commands.options;

import dev.iv4xr.reports.output.OutputFolder;
import dev.iv4xr.specs.plan.SpecFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import picocli.CommandLine.Option;

/** The flag {@code --out} of {@code run}. Its default never replaces the results that the given specs are among. */
public final class ResultsFolderOption {
    private static final Path DEFAULT = Path.of("iv4xr-results");
    private static final String RERUN = "rerun";

    /** It may be repeated, so that it can be added to a command that a run has printed. */
    @Option(
            names = "--out",
            paramLabel = "DIR",
            description =
                    "Where results go. Default: iv4xr-results, or for a spec among those results, rerun in there.")
    private List<Path> given = new ArrayList<>();

    /** The folder for a run of these files. */
    public Path folder(Collection<Path> specs) {
        if (!given.isEmpty()) {
            return given.get(given.size() - 1);
        }
        return Stream.concat(Stream.of(DEFAULT), reruns())
                .filter(folder -> specs.stream()
                        .flatMap(spec -> new OutputFolder(folder).nameOf(spec).stream())
                        .noneMatch(SpecFile::isNamedAsByRun))
                .findFirst()
                .orElseThrow();
    }

    /** The folder that a printed rerun command writes to. It is the same for all shards of a run. */
    public static Path ofRerun(Path results, Path spec) {
        return reruns().filter(folder ->
                        !folder.toAbsolutePath().equals(results.toAbsolutePath().normalize())
                                && new OutputFolder(folder).nameOf(spec).isEmpty())
                .findFirst()
                .orElseThrow();
    }

    private static Stream<Path> reruns() {
        return IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> DEFAULT.resolve(number == 1 ? RERUN : RERUN + "-" + number));
    }
}
