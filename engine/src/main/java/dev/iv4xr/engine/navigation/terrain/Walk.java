package dev.iv4xr.engine.navigation.terrain;

/** A walk that takes many cycles. It may be interrupted and resumed. */
public interface Walk {

    /** Call it at most once a cycle. */
    WalkStep next();
}
