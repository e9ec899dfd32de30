package dev.iv4xr.specs.plan;

import dev.iv4xr.specs.diagnostic.InvalidInputException;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A spec file that a path named.
 *
 * @param root the path as it was given: this file, or a folder above it
 * @param key how test ids name the file, which is the same from any working folder
 */
public record SpecFile(Path root, Path file, String key) {

    /**
     * The file itself, or all YAML files under the folder in order of name, except hidden ones and those that a run
     * wrote.
     */
    public static List<SpecFile> under(Path root) {
        if (!Files.isDirectory(root)) {
            if (!Files.exists(root)) {
                throw new InvalidInputException(null, "there is no file or folder " + root);
            }
            return List.of(new SpecFile(root, root, String.valueOf(root.getFileName())));
        }
        List<SpecFile> specs = new ArrayList<>();
        try {
            Files.walkFileTree(root, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new Search(root, specs));
        } catch (IOException e) {
            throw new InvalidInputException(null, "cannot read the folder " + root + ": " + e.getMessage());
        }
        if (specs.isEmpty()) {
            throw new InvalidInputException(null, "there is no .yaml or .yml file in " + root);
        }
        specs.sort(Comparator.comparing(SpecFile::key));
        return specs;
    }

    /** @param path with slashes, from a folder of results or from one above it */
    public static boolean isNamedAsByRun(String path) {
        return path.matches("(?s)(.*/)?tests/.*/(solution|play|finding-\\d+)\\.yaml");
    }

    /**
     * The name is checked too, so that a user's own spec is not skipped just because a run wrote results into its
     * folder.
     */
    private boolean wasWrittenByRun() {
        return isNamedAsByRun(key)
                && Stream.iterate(file.getParent(), at -> at != null && !at.equals(root), Path::getParent)
                        .anyMatch(at -> Files.exists(at.resolve("results.json")));
    }

    /** Skips hidden folders, which may be huge or unreadable. */
    private static final class Search extends SimpleFileVisitor<Path> {
        private final Path root;
        private final List<SpecFile> found;

        Search(Path root, List<SpecFile> found) {
            this.root = root;
            this.found = found;
        }

        @Override
        public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
            return isHidden(folder) ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
        }

        @Override
        public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            String key = root.relativize(file).toString().replace(File.separatorChar, '/');
            SpecFile spec = new SpecFile(root, file, key);
            if (key.matches("(?is).*\\.ya?ml") && !isHidden(file) && !spec.wasWrittenByRun()) {
                found.add(spec);
            }
            return FileVisitResult.CONTINUE;
        }

        @Override
        public FileVisitResult visitFileFailed(Path file, IOException cause) throws IOException {
            return isHidden(file) ? FileVisitResult.CONTINUE : super.visitFileFailed(file, cause);
        }

        private boolean isHidden(Path path) {
            return !path.equals(root) && String.valueOf(path.getFileName()).startsWith(".");
        }
    }
}
