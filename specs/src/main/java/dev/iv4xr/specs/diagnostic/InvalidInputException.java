package dev.iv4xr.specs.diagnostic;

import dev.iv4xr.engine.connector.Source;
import org.jspecify.annotations.Nullable;

/**
 * A value in a user's file or argument is wrong. The catcher records it and reads on, so that all errors show at once.
 */
public final class InvalidInputException extends RuntimeException {
    private final @Nullable Diagnostic diagnostic;

    public InvalidInputException(@Nullable Source source, String message) {
        this(new Diagnostic(true, source, message));
    }

    private InvalidInputException(@Nullable Diagnostic diagnostic) {
        super(diagnostic == null ? null : diagnostic.message(), null, false, false);
        this.diagnostic = diagnostic;
    }

    /** For a value that cannot be built because of errors within it that have been recorded already. */
    public static InvalidInputException recorded() {
        return new InvalidInputException(null);
    }

    public @Nullable Source source() {
        return diagnostic == null ? null : diagnostic.source();
    }

    @Nullable
    Diagnostic diagnostic() {
        return diagnostic;
    }
}
