package dev.iv4xr.specs.model;

import dev.iv4xr.engine.model.Abstraction;
import dev.iv4xr.engine.model.Chart;
import dev.iv4xr.engine.model.StateModel;
import dev.iv4xr.specs.diagnostic.Mistake;
import dev.iv4xr.specs.diagnostic.Secrets;
import dev.iv4xr.specs.written.Template;
import dev.iv4xr.specs.written.WholeText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The model files of one run. Tests that name the same file share one model. */
public final class ModelStore {
    /** @param stamp of the file when it was last read or written; null if there was none */
    private record Entry(
            StateModel model, Template origin, @Nullable FileTime stamp) {}

    private final Map<Path, Entry> entries = new HashMap<>();

    /**
     * @param abstraction null for that of the file, or else the default
     * @throws Mistake if the file is unsound, or of another game
     */
    public synchronized StateModel open(Path file, Template origin, @Nullable Abstraction abstraction) {
        Entry entry = entries.get(file);
        if (entry == null) {
            FileTime stamp = stamp(file);
            StoredModel stored = stamp == null
                    ? new StoredModel(origin, Chart.empty(Objects.requireNonNullElse(abstraction, Abstraction.USUAL)))
                    : StoredModel.read(file);
            entry = new Entry(new StateModel(stored.chart()), stored.origin(), stamp);
        }
        requireSameGame(
                file,
                new StoredModel(entry.origin, Chart.empty(entry.model.abstraction())),
                new StoredModel(
                        origin, Chart.empty(Objects.requireNonNullElse(abstraction, entry.model.abstraction()))));
        Map<String, Object> derive = new LinkedHashMap<>(entry.origin.derive());
        derive.putAll(origin.derive());
        entries.put(file, new Entry(entry.model, new Template(origin.file(), origin.test(), derive), entry.stamp));
        return entry.model;
    }

    private static void requireSameGame(Path file, StoredModel stored, StoredModel wanted) {
        stored.mismatch(wanted).ifPresent(problem -> {
            throw StoredModel.refusal(file, problem + "; give this test a file of its own");
        });
    }

    private static @Nullable FileTime stamp(Path file) {
        try {
            return Files.getLastModifiedTime(file);
        } catch (NoSuchFileException none) {
            return null;
        } catch (IOException e) {
            throw StoredModel.refusal(file, "cannot be read: " + e.getMessage());
        }
    }

    /**
     * Replaces the file at one stroke, with whatever another run has added to it meanwhile.
     *
     * @throws Mistake if it cannot be written, or has been replaced by one that must not be
     */
    public synchronized void save(Path file, Secrets secrets) {
        Entry entry = Objects.requireNonNull(entries.get(file));
        FileTime stamp = stamp(file);
        if (stamp != null && !stamp.equals(entry.stamp)) {
            StoredModel theirs = StoredModel.read(file);
            requireSameGame(file, theirs, new StoredModel(entry.origin, entry.model.chart()));
            entry.model.absorb(theirs.chart());
        }
        try {
            WholeText.replace(
                    file, new StoredModel(entry.origin, entry.model.chart()).json(file.resolveSibling(""), secrets));

        } catch (IOException e) {
            throw StoredModel.refusal(file, "cannot be written: " + e);
        }
        entries.put(file, new Entry(entry.model, entry.origin, stamp(file)));
    }
}
