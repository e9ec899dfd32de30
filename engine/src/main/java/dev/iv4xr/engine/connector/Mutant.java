package dev.iv4xr.engine.connector;

import java.io.IOException;
import java.nio.file.Path;

/**
 * A game with one fault put in on purpose, to see whether a suite notices.
 *
 * @param subject what it is a variant of, such as a level's file. Tests that are offered the same subject and name
 *     share the mutant, whatever their other options.
 * @param operator the kind of fault, such as {@code remove-link}
 * @param name the fault in words, unique within the subject
 */
public record Mutant(String subject, String operator, String name, Recipe recipe) {
    /** Creates a mutant when it is about to be played. */
    @FunctionalInterface
    public interface Recipe {
        /**
         * Returns the options that differ from the original's.
         *
         * @param folder an empty folder for any files that they name, which exists while the mutant is played
         */
        Arguments make(Path folder) throws IOException;
    }
}
