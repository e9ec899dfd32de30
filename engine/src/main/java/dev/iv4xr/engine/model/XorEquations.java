package dev.iv4xr.engine.model;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/** A system of linear equations over bits, each of which says whether an odd number of some unknowns are set. */
public final class XorEquations {
    private record Equation(BitSet terms, int pivot, boolean odd) {}

    private final List<Equation> equations = new ArrayList<>();

    /** Returns false, and does not add the equation, if it contradicts the others. */
    public boolean add(BitSet unknowns, boolean odd) {
        BitSet terms = (BitSet) unknowns.clone();
        boolean rest = reduce(terms) ^ odd;
        if (terms.isEmpty()) {
            return !rest;
        }
        return equations.add(new Equation(terms, terms.length() - 1, rest));
    }

    /** Whether an odd number of these are set; empty if the equations do not decide it. */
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

    /** Eliminates the known equations from the terms, and returns the parity of what was removed. */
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
