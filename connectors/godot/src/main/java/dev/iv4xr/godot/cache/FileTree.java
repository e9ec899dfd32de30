package dev.iv4xr.godot.cache;

import java.io.File;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.apache.commons.io.file.PathUtils;

/** Lists, copies and deletes the files below a folder. A file's name is its path from there, with slashes. */
final class FileTree {
    private FileTree() {}

    /**
     * Lists files and folders, following links. A folder comes before what it holds. What cannot be read is left out, as the
     * engine could not read it either.
     */
    static SortedMap<String, BasicFileAttributes> list(Path root, Predicate<Path> skipsFolder) throws IOException {
        SortedMap<String, BasicFileAttributes> found = new TreeMap<>();
        Files.walkFileTree(root, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                if (folder.equals(root)) {
                    return FileVisitResult.CONTINUE;
                }
                return skipsFolder.test(folder) ? FileVisitResult.SKIP_SUBTREE : visitFile(folder, attributes);
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                if ((attributes.isRegularFile() || attributes.isDirectory()) && Files.isReadable(file)) {
                    found.put(root.relativize(file).toString().replace(File.separatorChar, '/'), attributes);
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException problem) {
                return FileVisitResult.CONTINUE;
            }
        });
        return found;
    }

    /** Replaces the target by a new file, which is writable even if the source is not. */
    static void copy(Path from, Path to) throws IOException {
        delete(to);
        Files.createDirectories(to.getParent());
        Files.copy(from, to);
        if (!Files.isWritable(to) && !to.toFile().setWritable(true)) {
            throw new AccessDeniedException(to.toString());
        }
    }

    /** Deletes a file or a folder, if it is there. It follows no link. */
    static void delete(Path path) throws IOException {
        if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
            PathUtils.deleteDirectory(path);
        } else if (Files.exists(path, LinkOption.NOFOLLOW_LINKS)) {
            Files.delete(path);
        }
    }
}
