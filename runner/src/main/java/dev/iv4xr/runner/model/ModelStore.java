package dev.iv4xr.runner.model;

import dev.iv4xr.engine.model.ModelSnapshot;
import dev.iv4xr.engine.model.StateAbstraction;
import dev.iv4xr.engine.model.StateModel;
import dev.iv4xr.runner.files.AtomicFiles;
import dev.iv4xr.runner.files.Checksum;
import dev.iv4xr.runner.files.FileLocks;
import dev.iv4xr.runner.written.SpecTemplate;
import dev.iv4xr.specs.diagnostic.InvalidInputException;
import dev.iv4xr.specs.diagnostic.Secrets;
import dev.iv4xr.specs.written.ResultLocation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The model files of one run. Tests that name the same file share one model. */
public final class ModelStore {
    /** @param stamp the file's checksum when it was last read or written; empty if there was no file */
    private record Entry(StateModel model, SpecTemplate origin, String stamp) {}

    private final Map<Path, Entry> entries = new HashMap<>();

    /**
     * @param abstraction null for that of the file, or else the default
     * @throws InvalidInputException if the file is damaged, or of another game
     */
    public synchronized StateModel open(
            Path file, SpecTemplate origin, @Nullable StateAbstraction abstraction, Secrets secrets) {
        Entry entry = entries.get(file);
        if (entry == null) {
            String stamp = stamp(file);
            StoredModel stored = stamp.isEmpty()
                    ? new StoredModel(
                            origin,
                            ModelSnapshot.empty(Objects.requireNonNullElse(abstraction, StateAbstraction.DEFAULT)))
                    : StoredModel.read(file, secrets, ResultLocation::find);
            entry = new Entry(new StateModel(stored.snapshot()), stored.origin(), stamp);
        }
        requireSameGame(
                file,
                new StoredModel(entry.origin, ModelSnapshot.empty(entry.model.abstraction())),
                new StoredModel(
                        origin,
                        ModelSnapshot.empty(Objects.requireNonNullElse(abstraction, entry.model.abstraction()))));
        entries.put(file, new Entry(entry.model, withRulesOf(entry.origin, origin), entry.stamp));
        return entry.model;
    }

    /** Keeps the other model's {@code derive} rules, which its transitions may need. */
    private static SpecTemplate withRulesOf(SpecTemplate other, SpecTemplate origin) {
        Map<String, Object> derive = new LinkedHashMap<>(other.derive());
        derive.putAll(origin.derive());
        return new SpecTemplate(origin.file(), origin.test(), derive);
    }

    private static void requireSameGame(Path file, StoredModel stored, StoredModel wanted) {
        stored.mismatch(wanted).ifPresent(problem -> {
            throw StoredModel.refusal(file, problem + "; give this test a file of its own");
        });
    }

    /** Uses the content, since two writes can fall within one tick of a file system's clock. */
    private static String stamp(Path file) {
        try {
            return Files.isRegularFile(file) || Files.notExists(file) ? Checksum.of(file) : "no file";
        } catch (NoSuchFileException none) {
            return "";
        } catch (IOException e) {
            throw StoredModel.refusal(file, "cannot be read: " + e.getMessage());
        }
    }

    /**
     * Atomically replaces the file, merged with whatever another run has added to it meanwhile.
     *
     * @throws InvalidInputException if it cannot be written, or has been replaced by a model of another game
     */
    public synchronized void save(Path file, Secrets secrets) {
        try {
            FileLocks.whileLocked(file, () -> {
                Entry entry = Objects.requireNonNull(entries.get(file));
                SpecTemplate origin = entry.origin;
                String stamp = stamp(file);
                if (!stamp.isEmpty() && !stamp.equals(entry.stamp)) {
                    StoredModel theirs = StoredModel.read(file, secrets, ResultLocation::find);
                    requireSameGame(
                            file, theirs, new StoredModel(origin, ModelSnapshot.empty(entry.model.abstraction())));
                    entry.model.merge(theirs.snapshot());
                    origin = withRulesOf(theirs.origin(), origin);
                }
                AtomicFiles.replace(
                        file, new StoredModel(origin, entry.model.snapshot()).json(file.resolveSibling(""), secrets));
                entries.put(file, new Entry(entry.model, origin, stamp(file)));
            });
        } catch (IOException e) {
            throw StoredModel.refusal(file, "cannot be written: " + e);
        }
    }

    /** @throws InvalidInputException if the file is unsound, or has another abstraction than the one that is wanted */
    public static void requireExtendable(Path file, @Nullable StateAbstraction wanted) {
        StateAbstraction stored = StoredModel.read(file).snapshot().abstraction();
        if (wanted != null && !wanted.equals(stored)) {
            throw StoredModel.refusal(
                    file, "has the abstraction " + stored.names() + "; keep that, or give this test a file of its own");
        }
    }
}
