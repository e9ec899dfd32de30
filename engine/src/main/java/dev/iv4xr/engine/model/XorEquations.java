package dev.iv4xr.engine.model;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/** Equations over bits: each says whether an odd number of some unknowns are set. */
public final class XorEquations {
    private record Equation(BitSet terms, int pivot, boolean odd) {}

    private final List<Equation> equations = new ArrayList<>();

    /** False if it contradicts the others, and is left out. */
    public boolean add(BitSet unknowns, boolean odd) {
        BitSet terms = (BitSet) unknowns.clone();
        boolean rest = reduce(terms) ^ odd;
        if (terms.isEmpty()) {
            return !rest;
        }
        return equations.add(new Equation(terms, terms.length() - 1, rest));
    }

    /** Whether an odd number of these are set; empty if that does not follow. */
    public Optional<Boolean> isOdd(BitSet unknowns) {
        BitSet terms = (BitSet) unknowns.clone();
        boolean odd = reduce(terms);
        return terms.isEmpty() ? Optional.of(odd) : Optional.empty();
    }

    public Optional<Boolean> isSet(int unknown) {
        BitSet terms = new BitSet();
        terms.set(unknown);
        return isOdd(terms);
    }

    /** Takes out of the terms all that is known, and returns the sum of that. */
    private boolean reduce(BitSet terms) {
        boolean sum = false;
        for (Equation equation : equations) {
            if (terms.get(equation.pivot)) {
                terms.xor(equation.terms);
                sum ^= equation.odd;
            }
        }
        return sum;
    }
}
