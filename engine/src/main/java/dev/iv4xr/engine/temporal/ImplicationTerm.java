package dev.iv4xr.engine.temporal;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** If one term holds, so must another. It keeps track of whether the first ever did. */
final class ImplicationTerm implements TemporalTerm {
    private final TemporalTerm premise;
    private final TemporalTerm either;
    private final boolean lasting;
    private @Nullable ResidualFormula fired;

    /**
     * @param either the premise's negation, or else the consequence
     * @param lasting whether the premise looks at later cycles
     */
    ImplicationTerm(TemporalTerm premise, TemporalTerm either, boolean lasting) {
        this.lasting = lasting;
        this.premise = premise;
        this.either = either;
    }

    /** To be called in each cycle before {@link #begin} can be, as a premise may take cycles to settle. */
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

    /** Whether there is nothing left to follow from one cycle to the next. */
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
