package dev.iv4xr.engine.solver;

import java.util.BitSet;

/**
 * Operations on toggles: bit sets of the entities that have been used an odd number of times. None is changed in place.
 */
final class ToggleSets {
    /** Bit 0 is always set. It stands for the initial state, which is an unknown in the equations like any link. */
    static final int FIRST_USABLE = 1;

    private ToggleSets() {}

    static BitSet start() {
        return flipped(new BitSet(), 0);
    }

    static BitSet flipped(BitSet toggles, int use) {
        BitSet copy = (BitSet) toggles.clone();
        copy.flip(use);
        return copy;
    }

    static BitSet difference(BitSet one, BitSet other) {
        BitSet copy = (BitSet) one.clone();
        copy.xor(other);
        return copy;
    }
}
