package dev.iv4xr.engine.goal;

import dev.iv4xr.engine.agent.Operand;
import dev.iv4xr.engine.agent.Scope;
import dev.iv4xr.engine.connector.Source;

/** Succeeds when its goal has, so many times over. Fails with the first round that fails. */
public record Repeat(Operand<Long> times, Goal goal) implements Goal {

    @Override
    public Attempt start(Scope scope) {
        long[] left = {times.resolve(scope)};
        Source source = scope.frame().source();
        scope.agent()
                .doubts()
                .repeated(source == null ? "a repeat" : "the repeat in line " + source.line(), left[0] > 0);
        return new Rounds(() -> {
            Rounds.count(scope);
            return left[0]-- > 0 ? goal.start(scope) : null;
        });
    }
}
