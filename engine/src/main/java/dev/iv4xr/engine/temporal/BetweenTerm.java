package dev.iv4xr.engine.temporal;

import dev.iv4xr.engine.agent.Expression;
import java.util.Optional;

/** Requires a term to hold in every stretch between two conditions, or in at least one. */
final class BetweenTerm implements TemporalTerm.Lasting {
    private final Expression from;
    private final Expression to;
    private final TemporalTerm that;
    private final boolean every;
    private boolean opened;

    BetweenTerm(Expression from, Expression to, TemporalTerm that, boolean every) {
        this.from = from;
        this.to = to;
        this.that = that;
        this.every = every;
    }

    /** Why it has tested nothing, if it has not. */
    Optional<String> vacuity() {
        return opened ? Optional.empty() : Optional.of("no stretch began, as `" + from.text() + "` was never true");
    }

    @Override
    public ResidualFormula begin(CycleConditions now, long since) {
        return resume(new Obligation(this, Obligation.NO_DEADLINE, null), now, now.cycle());
    }

    @Override
    public ResidualFormula resume(Obligation open, CycleConditions now, long since) {
        ResidualFormula left = open.stretch();
        if (left != null) {
            left = left.resume(now);
        } else if (now.holds(from)) {
            opened = true;
            left = that.begin(now, now.cycle());
        } else {
            return ResidualFormula.open(open, since);
        }
        boolean closes = now.holds(to);
        left = closes ? left.end("the stretch") : left;
        if (every ? left.isBroken() : left.isFulfilled()) {
            return left;
        }
        return ResidualFormula.open(new Obligation(this, Obligation.NO_DEADLINE, closes ? null : left), since);
    }

    @Override
    public boolean mayStayOpen(Obligation open) {
        return open.stretch() == null ? every : open.stretch().end("").isFulfilled();
    }

    @Override
    public boolean entails(Obligation first, Obligation second) {
        if (first.stretch() == null || second.stretch() == null) {
            return first.stretch() == null && second.stretch() == null;
        }
        return first.stretch().entails(second.stretch());
    }

    @Override
    public String describe() {
        return "a stretch with " + that.describe();
    }
}
