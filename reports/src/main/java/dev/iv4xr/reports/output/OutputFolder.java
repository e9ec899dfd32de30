package dev.iv4xr.reports.output;

import dev.iv4xr.specs.diagnostic.InvalidInputException;
import dev.iv4xr.specs.diagnostic.SourceExcerpt;
import dev.iv4xr.specs.written.PlainYaml;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.io.file.PathUtils;
import org.jspecify.annotations.Nullable;

/**
 * The folder of results. It lists what it writes in a manifest, so that the next run deletes exactly those files and
 * replaces no others.
 */
public final class OutputFolder implements AutoCloseable {

    private static final String PREVIOUS = "previous-";

    /** Fills a file. */
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private final Path root;
    private final boolean keepsLast;
    private final Set<String> claimed = new HashSet<>();
    private final SortedMap<String, String> checksums = new ConcurrentSkipListMap<>();
    private @Nullable Manifest manifest;

    public OutputFolder(Path root) {
        this(root, false);
    }

    /** @param keepsLast whether the last results are moved to previous-N, and not removed */
    public OutputFolder(Path root, boolean keepsLast) {
        this.keepsLast = keepsLast;
        this.root = root;
    }

    public Path root() {
        return root;
    }

    /**
     * Locks the folder until {@link #close}, and removes the results of the last run.
     *
     * @param inputs the files that the command was given
     * @throws InvalidInputException if one of them would be removed, in which case nothing is
     */
    public synchronized void prepare(Collection<Path> inputs) throws IOException {
        Files.createDirectories(root);
        Manifest list = manifest();
        // Only plain names count, so an edited manifest cannot reach outside the folder.
        Set<String> names = list.names().stream().filter(OutputFolder::isPlain).collect(Collectors.toSet());
        for (Path input : inputs) {
            if (nameOf(input).filter(names::contains).isPresent()) {
                throw new InvalidInputException(
                        null,
                        SourceExcerpt.file(input) + " is among the results in " + root
                                + ", which this would replace; choose another --out, or copy the file elsewhere");
            }
        }
        if (keepsLast) {
            setAside(names, list);
            return;
        }
        for (String name : names) {
            remove(root.resolve(name));
        }
        list.clear();
    }

    /** @param markers empty files to create, but only in an empty folder: in the user's own they could hide a game's files */
    public synchronized void prepare(Collection<Path> inputs, Set<String> markers) throws IOException {
        if (PathUtils.isEmptyDirectory(Files.createDirectories(root))) {
            for (String marker : markers) {
                Files.write(root.resolve(marker), new byte[0]);
            }
        }
        prepare(inputs);
    }

    /** Moves the last results to previous-N. They stay in the manifest, so the next ordinary run removes them. */
    private void setAside(Set<String> names, Manifest list) throws IOException {
        String aside = IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> PREVIOUS + number + "/")
                .filter(name -> Files.notExists(root.resolve(name), LinkOption.NOFOLLOW_LINKS))
                .findFirst()
                .orElseThrow();
        List<String> kept = new ArrayList<>();
        for (String name : names) {
            Path file = root.resolve(name);
            if (name.startsWith(PREVIOUS)) {
                kept.add(name);
                continue;
            }
            if (nameOf(file).isPresent()) {
                list.add(aside + name);
                kept.add(aside + name);
                Files.createDirectories(root.resolve(aside + name).getParent());
                Files.move(file, root.resolve(aside + name));
            }
            remove(file);
        }
        list.clear();
        for (String name : kept) {
            list.add(name);
        }
    }

    private Manifest manifest() throws IOException {
        if (manifest == null) {
            manifest = new Manifest(root);
        }
        return manifest;
    }

    /** The path of a file within the folder, with slashes and with links resolved; empty if it is not in the folder. */
    public Optional<String> nameOf(Path file) {
        try {
            Path real = file.toRealPath();
            Path home = root.toRealPath();
            return real.startsWith(home) ? Optional.of(PlainYaml.path(real, home)) : Optional.empty();
        } catch (IOException notThere) {
            return Optional.empty();
        }
    }

    /** The checksum of each file that has been written, by its name. */
    public SortedMap<String, String> checksums() {
        return Collections.unmodifiableSortedMap(checksums);
    }

    /** Releases the lock on the folder. */
    @Override
    public synchronized void close() {
        try {
            if (manifest != null) {
                manifest.close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Whether a run could have written a file of this name, which then lies within the folder. */
    public static boolean isPlain(String name) {
        return name.matches("(?:[\\w-]++/)*+\\w[\\w.-]*");
    }

    private void remove(Path file) throws IOException {
        Path folder = Objects.requireNonNull(file.getParent());
        if (!Files.isDirectory(folder) || !folder.toRealPath().startsWith(root.toRealPath())) {
            return;
        }
        Files.deleteIfExists(PendingFile.draftOf(file));
        Files.deleteIfExists(file);
        // This fails, as it should, while the folder holds anything else.
        while (!folder.equals(root) && folder.toFile().delete()) {
            folder = Objects.requireNonNull(folder.getParent());
        }
    }

    /** @param name relative to the folder, with slashes */
    public synchronized PendingFile create(String name) throws IOException {
        Path file = root.resolve(name);
        if (!claimed.contains(name)) {
            if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
                throw new FileSystemException(
                        file.toString(),
                        null,
                        "no earlier run wrote this file, so it is not replaced; move it, or choose another --out");
            }
            manifest().add(name);
            claimed.add(name);
        }
        Files.createDirectories(file.getParent());
        return new PendingFile(file, checksum -> checksums.put(name, checksum));
    }

    public void write(String name, Content content) throws IOException {
        try (PendingFile file = create(name)) {
            content.writeTo(file.stream());
            file.commit();
        }
    }

    /** Describes an I/O error. Java leaves the reason out of the message of the commonest ones. */
    public static String describe(IOException error) {
        if (error instanceof AccessDeniedException) {
            return error.getMessage() + ": permission denied";
        }
        if (error instanceof NoSuchFileException) {
            return error.getMessage() + ": no such file or folder";
        }
        return error.getMessage() + (error instanceof FileAlreadyExistsException ? ": a file is in the way" : "");
    }
}
