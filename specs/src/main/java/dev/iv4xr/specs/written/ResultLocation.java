package dev.iv4xr.specs.written;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The location of a result file and of the spec that it came from. Paths in the file are relative to that spec, which
 * it names by a relative path too. So the file still works after the project or the results are moved.
 *
 * @param spec absolute, like the folder
 */
public record ResultLocation(Path spec, Path folder) {
    /** The key of a spec that names the file which its paths are relative to. */
    public static final String KEY = "relative-to";

    public ResultLocation {
        spec = spec.toAbsolutePath().normalize();
        folder = folder.toAbsolutePath().normalize();
    }

    /** The folder that the paths in the file start from. */
    public Path base() {
        return spec.resolveSibling("");
    }

    /** How the file names the spec. */
    public String reference() {
        return PlainYaml.path(spec, folder);
    }

    /** Where the reference leads from the file as it lies now, whether anything is there or not. */
    public static Path follow(Path file, String reference) {
        return file.toAbsolutePath().resolveSibling(reference).normalize();
    }

    /**
     * Finds the spec that a result file refers to. Results get merged, downloaded and copied. So if the spec is not
     * where the reference leads, this looks for the longest suffix of that path in or above the file's folder or the
     * working folder.
     */
    public static Path find(Path file, String reference) {
        Path stated = follow(file, reference);
        if (Files.exists(stated)) {
            return stated;
        }
        List<Path> homes = Stream.of(
                        file.toAbsolutePath().normalize().resolveSibling(""),
                        Path.of("").toAbsolutePath())
                .flatMap(start -> Stream.iterate(start, Objects::nonNull, Path::getParent))
                .toList();
        Path path = Path.of(reference).normalize();
        return IntStream.range(0, path.getNameCount())
                .mapToObj(first -> path.subpath(first, path.getNameCount()))
                .filter(end -> !end.startsWith(".."))
                .flatMap(end -> homes.stream().map(home -> home.resolve(end)))
                .filter(Files::isRegularFile)
                .findFirst()
                .orElse(stated);
    }
}
