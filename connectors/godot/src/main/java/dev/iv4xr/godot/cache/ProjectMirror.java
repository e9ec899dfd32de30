package dev.iv4xr.godot.cache;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** The copy of a project that the editor imports. No game runs in it. */
final class ProjectMirror {
    /** Every folder of results has this file. */
    private static final String RESULTS_MARKER = ".iv4xr-files";

    private static final String IMPORTED = ".godot/imported";
    private static final String FOLDER_STAMP = "folder";

    /** Specs, notes and logs change often, and mean nothing to the editor unless a plugin imports them. */
    private static final Pattern PLAIN_FILE = Pattern.compile(".*\\.(ya?ml|json|md|txt|log|out|xml|html)");

    private final Path folder;

    /** The stamp that each of the user's files had when it was copied. */
    private final Path stampsFile;

    /** It exists from the end of an import until the next change. */
    private final Path importedMarker;

    ProjectMirror(Path folder) {
        this.folder = folder;
        stampsFile = folder.resolve("stamps.properties");
        importedMarker = folder.resolve("imported");
    }

    Path project() {
        return folder.resolve("project");
    }

    /** Copies what has changed, and imports if that needs it. After an interruption at any point, the next call recovers. */
    void update(Path source, Path cache, ProjectCache.Importer importer) throws IOException {
        if (Files.notExists(stampsFile) || Files.notExists(project())) {
            start(source);
        }
        Properties before = new Properties();
        try (InputStream in = Files.newInputStream(stampsFile)) {
            before.load(in);
        }
        Properties now = stamps(source, cache);
        SortedSet<String> changed = new TreeSet<>(before.stringPropertyNames());
        changed.addAll(now.stringPropertyNames());
        changed.removeIf(name -> Objects.equals(before.get(name), now.get(name)));
        if (!changed.isEmpty()) {
            if (changed.stream().anyMatch(name -> !FOLDER_STAMP.equals(now.get(name)) && concernsTheEditor(name))) {
                Files.deleteIfExists(importedMarker);
            }
            Files.delete(stampsFile);
            for (String name : changed) {
                copy(source, name, now);
            }
            store(now);
        }
        if (Files.notExists(importedMarker)) {
            importer.run(project(), Files.createDirectories(folder.resolve("home")));
            Files.createFile(importedMarker);
        }
    }

    private boolean concernsTheEditor(String name) {
        return !PLAIN_FILE.matcher(name).matches() || Files.exists(project().resolve(name + ".import"));
    }

    /** Makes the next update start from nothing. */
    void invalidate() throws IOException {
        Files.deleteIfExists(stampsFile);
    }

    /** What the user's editor has imported saves minutes on a large game. Godot checks it against the sources. */
    private void start(Path source) throws IOException {
        invalidate();
        FileTree.delete(folder);
        Files.createDirectories(project());
        Path imported = source.resolve(IMPORTED);
        for (Map.Entry<String, BasicFileAttributes> file :
                FileTree.list(imported, any -> true).entrySet()) {
            FileTree.copy(
                    imported.resolve(file.getKey()), project().resolve(IMPORTED).resolve(file.getKey()));
        }
        store(new Properties());
    }

    private static Properties stamps(Path source, Path cache) throws IOException {
        Properties stamps = new Properties();
        boolean unix = source.getFileSystem().supportedFileAttributeViews().contains("unix");
        for (Map.Entry<String, BasicFileAttributes> entry :
                FileTree.list(source, each -> isNoPartOfTheGame(each, cache)).entrySet()) {
            BasicFileAttributes file = entry.getValue();
            try {
                // Archives and build tools set modification times as they like, but cannot set the change time.
                stamps.put(
                        entry.getKey(),
                        file.isDirectory()
                                ? FOLDER_STAMP
                                : file.size() + " " + file.lastModifiedTime() + " "
                                        + (unix
                                                ? Files.getAttribute(source.resolve(entry.getKey()), "unix:ctime")
                                                : ""));
            } catch (NoSuchFileException deletedMeanwhile) {
                // It was some editor's temporary file.
            }
        }
        return stamps;
    }

    private static boolean isNoPartOfTheGame(Path folder, Path cache) {
        return folder.getFileName().toString().startsWith(".")
                || Files.exists(folder.resolve(RESULTS_MARKER))
                || folder.equals(cache);
    }

    private void copy(Path source, String name, Properties stamps) throws IOException {
        Path target = project().resolve(name);
        if (!stamps.containsKey(name)) {
            FileTree.delete(target);
            // The editor's notes on a file would keep it loadable.
            for (String note : List.of(name + ".import", name + ".uid")) {
                if (!stamps.containsKey(note)) {
                    FileTree.delete(project().resolve(note));
                }
            }
        } else if (stamps.getProperty(name).equals(FOLDER_STAMP)) {
            FileTree.delete(target);
            Files.createDirectories(target);
        } else {
            try {
                FileTree.copy(source.resolve(name), target);
            } catch (NoSuchFileException deletedMeanwhile) {
                stamps.remove(name);
            }
        }
    }

    private void store(Properties stamps) throws IOException {
        Path draft = folder.resolve("stamps.new");
        try (OutputStream out = Files.newOutputStream(draft)) {
            stamps.store(out, null);
        }
        Files.move(draft, stampsFile, StandardCopyOption.ATOMIC_MOVE);
    }
}
