package dev.iv4xr.specs.expression;

/** A param of a reused goal that is evaluated when the goal starts, and then kept in its scope. */
public record PassedParam(String name) {
    /** No expression can write this name. */
    public String binding() {
        return "with " + name;
    }
}
