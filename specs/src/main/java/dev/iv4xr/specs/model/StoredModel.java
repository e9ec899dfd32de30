package dev.iv4xr.specs.model;

import dev.iv4xr.engine.model.Chart;
import dev.iv4xr.specs.diagnostic.Excerpt;
import dev.iv4xr.specs.diagnostic.Mistake;
import dev.iv4xr.specs.diagnostic.Secrets;
import dev.iv4xr.specs.written.Template;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An inferred model, with the game that it came from.
 *
 * @param origin how a spec gets to its start
 */
public record StoredModel(Template origin, Chart chart) {
    private static final long MOST_BYTES = 512L << 20;

    /** @throws Mistake if the file is no sound model of a known version */
    public static StoredModel read(Path file) {
        try {
            if (Files.size(file) > MOST_BYTES) {
                throw refusal(file, "is larger than the limit of 512 MB");
            }
            return ModelJson.read(
                    Files.readAllBytes(file), file.toAbsolutePath().normalize().resolveSibling(""));
        } catch (ModelJson.Unsound e) {
            throw refusal(file, String.valueOf(e.getMessage()));
        } catch (IOException e) {
            throw refusal(
                    file, e instanceof NoSuchFileException ? "is not there" : "cannot be read: " + e.getMessage());
        }
    }

    static Mistake refusal(Path file, String problem) {
        return new Mistake(null, "the model " + Excerpt.file(file) + " " + problem);
    }

    /** @param folder where it will lie; null if that is not known */
    public String json(@Nullable Path folder, Secrets secrets) {
        return ModelJson.write(this, folder, secrets);
    }

    /** Why the two cannot be models of one game from one start, if they cannot. */
    public Optional<String> mismatch(StoredModel other) {
        Map<String, String> theirs = other.identity();
        return identity().entrySet().stream()
                .filter(part -> !part.getValue().equals(theirs.get(part.getKey())))
                .findFirst()
                .map(part -> "has the " + part.getKey() + " " + part.getValue() + ", not " + theirs.get(part.getKey()));
    }

    private Map<String, String> identity() {
        Map<String, String> parts = new LinkedHashMap<>();
        parts.put(
                "connector",
                origin.file().get("sut") instanceof Map<?, ?> sut ? String.valueOf(sut.get("connector")) : "");
        parts.put("agent", origin.test().getOrDefault("agent", "").toString());
        parts.put("setup", origin.test().getOrDefault("setup", "none").toString());
        parts.put("abstraction", chart.abstraction().names().toString());
        return parts;
    }
}
