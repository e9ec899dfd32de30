package dev.iv4xr.engine.temporal;

import dev.iv4xr.engine.text.Plurals;

/** Requires a term to hold in some cycle of an interval, or in every one. The interval may be endless. */
final class IntervalTerm implements TemporalTerm.Lasting {
    private final TemporalTerm that;
    private final boolean every;
    private final long cycles;

    /** @param cycles how many follow the first, or {@link Obligation#NO_DEADLINE} */
    IntervalTerm(TemporalTerm that, boolean every, long cycles) {
        this.that = that;
        this.every = every;
        this.cycles = cycles;
    }

    @Override
    public ResidualFormula begin(CycleConditions now, long since) {
        long deadline = cycles == Obligation.NO_DEADLINE ? cycles : now.cycle() + cycles;
        return resume(new Obligation(this, deadline, null), now, now.cycle());
    }

    @Override
    public ResidualFormula resume(Obligation open, CycleConditions now, long since) {
        ResidualFormula here = that.begin(now, since);
        if (now.cycle() < open.deadline()) {
            return every ? ResidualFormula.open(open, since).and(here) : here.or(ResidualFormula.open(open, since));
        }
        return every || !here.isBroken()
                ? here
                : ResidualFormula.broken(new Violation(
                        since, () -> that.describe() + " did not hold within " + Plurals.counted(cycles, "cycle")));
    }

    @Override
    public boolean mayStayOpen(Obligation open) {
        return every;
    }

    @Override
    public boolean entails(Obligation first, Obligation second) {
        return every ? first.deadline() >= second.deadline() : first.deadline() <= second.deadline();
    }

    @Override
    public String describe() {
        return (every ? "always " : "") + that.describe();
    }
}
