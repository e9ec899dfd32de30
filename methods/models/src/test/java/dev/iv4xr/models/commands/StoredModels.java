package dev.iv4xr.models.commands;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Inferred models that are stored with the tests, so that these need no explorer. {@code infer.yaml} renews them. */
final class StoredModels {
    private static final Path FOLDER = Path.of("src/test/resources/inferred");

    private StoredModels() {}

    /** Copies a model and its level into a folder, and returns the model's copy. */
    static Path copy(String name, Path folder) throws IOException {
        Files.copy(FOLDER.resolve(name + ".csv"), folder.resolve(name + ".csv"));
        return Files.copy(FOLDER.resolve(name + ".json"), folder.resolve(name + ".json"));
    }
}
