package dev.iv4xr.engine.oracle;

import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.world.Box;
import org.jspecify.annotations.Nullable;

/**
 * One occurrence of a bug.
 *
 * @param subject what tells its bug from the others of its oracle
 * @param place null unless that tells too
 * @param endsPlay whether the agent is left where further play would show nothing true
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

    /** The same, told otherwise. */
    public BugOccurrence with(Failure other) {
        return new BugOccurrence(oracle, fails, subject, place, endsPlay, other);
    }
}
