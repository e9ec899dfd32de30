package dev.iv4xr.commands;

import dev.iv4xr.specs.diagnostic.Diagnostics;
import dev.iv4xr.specs.plan.SpecFile;
import java.io.File;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Waits for specs, or the files that they name, to change. It polls, which also works on mounted and shared folders. */
final class FileWatcher {
    private static final long POLL_MILLIS = 200;

    private final List<Path> roots;
    private final Map<Path, String> stamps = new HashMap<>();

    /** Notes the state of the specs now, so that a change during their run is not missed. */
    FileWatcher(List<Path> roots) {
        this.roots = roots;
        specs().forEach(this::add);
    }

    void add(Path file) {
        stamps.putIfAbsent(file, stamp(file));
    }

    /** Returns once something has changed and then stayed the same for a moment, since an editor may save in steps. */
    void await() throws InterruptedException {
        Map<Path, String> before = stamps;
        for (Map<Path, String> now = now(); now.equals(stamps) || !now.equals(before); now = now()) {
            before = now;
            Thread.sleep(POLL_MILLIS);
        }
    }

    private Map<Path, String> now() {
        return Stream.concat(stamps.keySet().stream(), specs())
                .distinct()
                .collect(Collectors.toMap(file -> file, FileWatcher::stamp));
    }

    private Stream<Path> specs() {
        return roots.stream()
                .flatMap(root -> new Diagnostics().attempt(() -> SpecFile.under(root)).orElse(List.of()).stream())
                .map(SpecFile::file);
    }

    /** A folder has no stamp, since a game may write into its own folder. */
    private static String stamp(Path file) {
        File plain = file.toFile();
        return plain.isFile() ? plain.lastModified() + " " + plain.length() : "";
    }
}
