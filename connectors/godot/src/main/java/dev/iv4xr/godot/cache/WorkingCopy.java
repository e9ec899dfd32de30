package dev.iv4xr.godot.cache;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** The folders of one process of the game. They are reused, after all that the last process wrote has been undone. */
public final class WorkingCopy implements AutoCloseable {
    private final Path folder;
    private final FileLock lock;

    private WorkingCopy(Path folder, FileLock lock) {
        this.folder = folder;
        this.lock = lock;
    }

    /** @param lock is released when the copy is closed, or cannot be made */
    static WorkingCopy of(Path mirror, Path folder, FileLock lock) throws IOException {
        WorkingCopy copy = new WorkingCopy(folder, lock);
        try {
            FileTree.delete(copy.home());
            Files.createDirectories(copy.home());
            copy.restore(mirror);
            return copy;
        } catch (IOException | RuntimeException e) {
            copy.close();
            throw e;
        }
    }

    /** The game's res://. */
    public Path project() {
        return folder.resolve("project");
    }

    /** An empty folder, for its user://. */
    public Path home() {
        return folder.resolve("home");
    }

    private void restore(Path mirror) throws IOException {
        Path editorState = mirror.resolve(".godot/editor");
        Map<String, BasicFileAttributes> wanted = FileTree.list(mirror, editorState::equals);
        Set<String> kept = new HashSet<>();
        for (Map.Entry<String, BasicFileAttributes> found : FileTree.list(
                        Files.createDirectories(project()), Files::isSymbolicLink)
                .entrySet()) {
            BasicFileAttributes original = wanted.get(found.getKey());
            if (original != null && isSame(original, found.getValue())) {
                kept.add(found.getKey());
            } else {
                FileTree.delete(project().resolve(found.getKey()));
            }
        }
        for (Map.Entry<String, BasicFileAttributes> file : wanted.entrySet()) {
            if (!kept.contains(file.getKey())) {
                add(mirror, file.getKey(), file.getValue());
            }
        }
    }

    private static boolean isSame(BasicFileAttributes one, BasicFileAttributes other) {
        return one.isDirectory()
                ? other.isDirectory()
                : !other.isDirectory()
                        && one.size() == other.size()
                        && one.lastModifiedTime().equals(other.lastModifiedTime());
    }

    private void add(Path mirror, String name, BasicFileAttributes original) throws IOException {
        Path target = project().resolve(name);
        if (original.isDirectory()) {
            Files.createDirectories(target);
            return;
        }
        // Imported assets are the bulk of a game, and only the editor writes them.
        if (name.startsWith(".godot/imported/")) {
            try {
                Files.createLink(target, mirror.resolve(name));
                return;
            } catch (IOException | UnsupportedOperationException noHardLinks) {
                // A copy will do.
            }
        }
        FileTree.copy(mirror.resolve(name), target);
        Files.setLastModifiedTime(target, original.lastModifiedTime());
    }

    @Override
    public void close() {
        try {
            lock.release();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
