package dev.iv4xr.models.mutation;

import dev.iv4xr.engine.connector.Mutant;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.specs.plan.TestCase;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Whether a mutant was killed, and by which test.
 *
 * @param cause the test that killed it, or the first that gave no verdict; null if it survived
 */
public record MutantResult(
        Mutant mutant, Kind kind, @Nullable Cause cause) {
    public enum Kind {
        KILLED,
        SURVIVED,
        /** No test killed it, and some gave no verdict. */
        UNDECIDED;

        String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public record Cause(TestCase test, Failure failure) {}
}
