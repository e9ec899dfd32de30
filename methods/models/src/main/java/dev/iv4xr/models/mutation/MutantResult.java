package dev.iv4xr.models.mutation;

import dev.iv4xr.engine.connector.Mutant;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.specs.plan.TestCase;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What became of a mutant.
 *
 * @param cause the test that killed it, or the first that came to no verdict; null if it survived
 */
public record MutantResult(
        Mutant mutant, Kind kind, @Nullable Cause cause) {
    /** By their names in mutation.json. */
    public enum Kind {
        KILLED,
        SURVIVED,
        /** No test noticed it, and not all came to a verdict. */
        UNDECIDED;

        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** How a test failed. */
    public record Cause(TestCase test, Failure failure) {}
}
