package dev.iv4xr.engine.navigation.terrain;

/** A walk that takes many cycles. It may be left and taken up again. */
public interface Walk {

    /** To be called at most once a cycle. */
    WalkStep next();
}
