package dev.iv4xr.specs.plan;

import dev.iv4xr.specs.diagnostic.Mistake;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * A spec file that a path named.
 *
 * @param root the path as it was given: this file, or a folder above it
 * @param key how test ids name the file, which is the same from any working folder
 */
public record SpecFile(Path root, Path file, String key) {

    /** The file itself, or the YAML files anywhere in the folder by name, but for hidden ones and a run's own. */
    public static List<SpecFile> under(Path root) {
        if (!Files.isDirectory(root)) {
            if (!Files.exists(root)) {
                throw new Mistake(null, "there is no file or folder " + root);
            }
            return List.of(new SpecFile(root, root, String.valueOf(root.getFileName())));
        }
        try (Stream<Path> files = Files.walk(root, FileVisitOption.FOLLOW_LINKS)) {
            List<SpecFile> specs = files.filter(file -> !Files.isDirectory(file))
                    .map(file -> new SpecFile(
                            root, file, root.relativize(file).toString().replace(File.separatorChar, '/')))
                    .filter(spec -> spec.key.matches("(?is).*\\.ya?ml") && !("/" + spec.key).contains("/."))
                    .filter(spec -> !spec.wasWrittenByRun())
                    .sorted(Comparator.comparing(SpecFile::key))
                    .toList();
            if (specs.isEmpty()) {
                throw new Mistake(null, "there is no .yaml or .yml file in " + root);
            }
            return specs;
        } catch (IOException | UncheckedIOException e) {
            throw new Mistake(null, "cannot read the folder " + root + ": " + e.getMessage());
        }
    }

    /** The name counts too, so that a user's own spec is never passed over because results were written round it. */
    private boolean wasWrittenByRun() {
        return key.matches("(?s)(.*/)?tests/.*/(solution|play|finding-\\d+)\\.yaml")
                && Stream.iterate(file.getParent(), at -> at != null && !at.equals(root), Path::getParent)
                        .anyMatch(at -> Files.exists(at.resolve("results.json")));
    }
}
