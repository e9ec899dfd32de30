package dev.iv4xr.engine.temporal;

import org.jspecify.annotations.Nullable;

/**
 * Something that later cycles owe.
 *
 * @param deadline the last cycle that it concerns, for a term that has one
 * @param stretch what is left within the open stretch of a {@link BetweenTerm}
 */
record Obligation(
        TemporalTerm.Lasting term, long deadline, @Nullable ResidualFormula stretch) {
    static final long NO_DEADLINE = Long.MAX_VALUE;

    boolean entails(Obligation other) {
        return term.equals(other.term) && term.entails(this, other);
    }
}
