package dev.iv4xr.engine.temporal;

/** Requires a term to hold in the next cycle. */
final class NextTerm implements TemporalTerm.Lasting {
    private final TemporalTerm that;
    private final boolean needsCycle;

    /** @param needsCycle false if it also holds when there is no next cycle */
    NextTerm(TemporalTerm that, boolean needsCycle) {
        this.that = that;
        this.needsCycle = needsCycle;
    }

    @Override
    public ResidualFormula begin(CycleConditions now, long since) {
        return ResidualFormula.open(new Obligation(this, Obligation.NO_DEADLINE, null), now.cycle());
    }

    @Override
    public ResidualFormula resume(Obligation open, CycleConditions now, long since) {
        return that.begin(now, since);
    }

    @Override
    public boolean mayStayOpen(Obligation open) {
        return !needsCycle;
    }

    @Override
    public String describe() {
        return "a next cycle with " + that.describe();
    }
}
