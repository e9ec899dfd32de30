package dev.iv4xr.engine.oracle;

import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.world.Box;
import org.jspecify.annotations.Nullable;

/**
 * One occurrence of a bug.
 *
 * @param subject distinguishes this bug from the others that its oracle finds
 * @param place where it happened, if that distinguishes it too; otherwise null
 * @param endsPlay whether the agent is left in a state in which further play would be meaningless
 */
public record BugOccurrence(
        String oracle,
        boolean fails,
        String subject,
        @Nullable Box place,
        boolean endsPlay,
        Failure failure) {
    public boolean isOfSameBug(BugOccurrence other) {
        return oracle.equals(other.oracle)
                && subject.equals(other.subject)
                && (place == null || other.place == null || place.contains(other.place.centre()));
    }

    /** The same occurrence with another failure. */
    public BugOccurrence with(Failure other) {
        return new BugOccurrence(oracle, fails, subject, place, endsPlay, other);
    }
}
