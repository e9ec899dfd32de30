package dev.iv4xr.engine.temporal;

import org.jspecify.annotations.Nullable;

/**
 * A requirement that later cycles must still meet.
 *
 * @param deadline the last cycle that it concerns, for a term that has one
 * @param stretch what remains to be met within the open stretch of a {@link BetweenTerm}
 */
record Obligation(
        TemporalTerm.Lasting term, long deadline, @Nullable ResidualFormula stretch) {
    static final long NO_DEADLINE = Long.MAX_VALUE;

    boolean entails(Obligation other) {
        return term.equals(other.term) && term.entails(this, other);
    }
}
