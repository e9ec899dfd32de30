package dev.iv4xr.engine.temporal;

/** Requires one term to hold in every cycle before the first in which another does. */
final class UntilTerm implements TemporalTerm.Lasting {
    private final TemporalTerm kept;
    private final TemporalTerm release;
    private final boolean weak;

    /** @param weak whether the release need never come */
    UntilTerm(TemporalTerm kept, TemporalTerm release, boolean weak) {
        this.kept = kept;
        this.release = release;
        this.weak = weak;
    }

    @Override
    public ResidualFormula begin(CycleConditions now, long since) {
        return resume(new Obligation(this, Obligation.NO_DEADLINE, null), now, now.cycle());
    }

    @Override
    public ResidualFormula resume(Obligation open, CycleConditions now, long since) {
        ResidualFormula released = release.begin(now, since);
        return released.isFulfilled()
                ? released
                : released.or(ResidualFormula.open(open, since).and(kept.begin(now, since)));
    }

    @Override
    public boolean mayStayOpen(Obligation open) {
        return weak;
    }

    @Override
    public String describe() {
        return release.describe();
    }
}
