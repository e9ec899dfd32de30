package dev.iv4xr.runner.model;

import dev.iv4xr.engine.model.ModelSnapshot;
import dev.iv4xr.runner.written.LevelIdentity;
import dev.iv4xr.runner.written.SpecTemplate;
import dev.iv4xr.specs.diagnostic.InvalidInputException;
import dev.iv4xr.specs.diagnostic.Secrets;
import dev.iv4xr.specs.diagnostic.SourceExcerpt;
import dev.iv4xr.specs.written.ResultLocation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * An inferred model, with the game that it came from.
 *
 * @param origin the template of a spec that gets to its start state
 * @param spec the file that the paths in the model were relative to; null if they were relative to the model's own file
 */
public record StoredModel(
        SpecTemplate origin,
        ModelSnapshot snapshot,
        @Nullable Path spec) {
    private static final long MAX_BYTES = 512L << 20;

    public StoredModel(SpecTemplate origin, ModelSnapshot snapshot) {
        this(origin, snapshot, null);
    }

    /** @throws InvalidInputException if the file is no sound model of a known version */
    public static StoredModel read(Path file) {
        return read(file, new Secrets(), ResultLocation::find);
    }

    /**
     * @param secrets those to put back for their placeholders
     * @param locator gives the spec that a model among results refers to
     */
    public static StoredModel read(Path file, Secrets secrets, BiFunction<Path, String, Path> locator) {
        try {
            if (Files.size(file) > MAX_BYTES) {
                throw refusal(file, "is larger than the limit of 512 MB");
            }
            return ModelJson.read(Files.readAllBytes(file), file, secrets, locator);
        } catch (ModelJson.DamagedModelException e) {
            throw refusal(file, String.valueOf(e.getMessage()));
        } catch (IOException e) {
            throw refusal(
                    file, e instanceof NoSuchFileException ? "is not there" : "cannot be read: " + e.getMessage());
        }
    }

    static InvalidInputException refusal(Path file, String problem) {
        return new InvalidInputException(null, "the model " + SourceExcerpt.file(file) + " " + problem);
    }

    /** For a file among results. */
    public String json(ResultLocation location, Secrets secrets) {
        return ModelJson.write(this, location.base(), location.reference(), secrets);
    }

    /** For a file of the user's in that folder. */
    String json(Path folder, Secrets secrets) {
        return ModelJson.write(this, folder, null, secrets);
    }

    /** Why the two cannot be models of one game from one start, if they cannot. */
    public Optional<String> mismatch(StoredModel other) {
        Map<String, String> theirs = other.identity();
        Optional<String> level = LevelIdentity.difference(options(), other.options());
        return identity().entrySet().stream()
                .filter(part -> !part.getValue().equals(theirs.get(part.getKey())))
                .findFirst()
                .map(part -> "has the " + part.getKey() + " " + part.getValue() + ", not " + theirs.get(part.getKey()))
                .or(() -> level.map(text -> "has the " + text));
    }

    private Map<?, ?> options() {
        return origin.file().get("sut") instanceof Map<?, ?> sut && sut.get("with") instanceof Map<?, ?> with
                ? with
                : Map.of();
    }

    private Map<String, String> identity() {
        Map<String, String> parts = new LinkedHashMap<>();
        parts.put(
                "connector",
                origin.file().get("sut") instanceof Map<?, ?> sut ? String.valueOf(sut.get("connector")) : "");
        parts.put("agent", origin.test().getOrDefault("agent", "").toString());
        parts.put("setup", origin.test().getOrDefault("setup", "none").toString());
        parts.put("abstraction", snapshot.abstraction().names().toString());
        return parts;
    }
}
