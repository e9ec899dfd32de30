package dev.iv4xr.engine.agent;

/** An argument of a step: a constant, or an expression that is evaluated when the step starts. */
@FunctionalInterface
public interface Operand<T> {

    T resolve(GoalScope scope);

    static <T> Operand<T> of(T constant) {
        return scope -> constant;
    }
}
