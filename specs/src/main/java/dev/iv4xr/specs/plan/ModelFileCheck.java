package dev.iv4xr.specs.plan;

import dev.iv4xr.engine.model.StateAbstraction;
import dev.iv4xr.specs.diagnostic.InvalidInputException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Checks a stored state model before any test runs that could overwrite it. */
@FunctionalInterface
public interface ModelFileCheck {

    /**
     * @param abstraction the one that the test asks for; null for any
     * @throws InvalidInputException if a test cannot extend the file
     */
    void requireExtendable(Path file, @Nullable StateAbstraction abstraction);
}
