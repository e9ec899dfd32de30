package dev.iv4xr.engine.temporal;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Requires a consequence to hold if a premise does. It tracks whether the premise ever held, to detect vacuity. */
final class ImplicationTerm implements TemporalTerm {
    private final TemporalTerm premise;
    private final TemporalTerm either;
    private final boolean lasting;
    private @Nullable ResidualFormula fired;

    /**
     * @param either the disjunction of the negated premise and the consequence
     * @param lasting whether the premise looks at later cycles
     */
    ImplicationTerm(TemporalTerm premise, TemporalTerm either, boolean lasting) {
        this.lasting = lasting;
        this.premise = premise;
        this.either = either;
    }

    /** Call it in each cycle before {@link #begin}, as a premise may take several cycles to settle. */
    void advance(CycleConditions now) {
        fired = fired == null ? null : fired.resume(now);
    }

    @Override
    public ResidualFormula begin(CycleConditions now, long since) {
        if (fired == null || !fired.isFulfilled()) {
            ResidualFormula here = premise.begin(now, since);
            fired = fired == null ? here : fired.or(here);
        }
        return either.begin(now, since);
    }

    /** Whether the premise needs no more tracking from one cycle to the next. */
    boolean isSettled() {
        return !lasting || (fired != null && fired.isFulfilled());
    }

    /** Why it has tested nothing, if it has not. */
    Optional<String> vacuity() {
        return fired != null && fired.end("").isFulfilled()
                ? Optional.empty()
                : Optional.of("its premise " + premise.describe() + " was never true where it was asked");
    }

    @Override
    public String describe() {
        return either.describe();
    }
}
