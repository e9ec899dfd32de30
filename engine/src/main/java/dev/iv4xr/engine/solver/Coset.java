package dev.iv4xr.engine.solver;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A set of {@link ToggleSets} that is an affine subspace over bits: one member, plus any sum of the basis. It stands for
 * up to 2^n settings of n switches.
 *
 * @param basis no vector has the highest bit of an earlier one
 */
record Coset(BitSet member, List<BitSet> basis) {
    static Coset of(BitSet toggles) {
        return new Coset(toggles, List.of());
    }

    /** With each member both as it is and with these bits flipped. */
    Coset spanning(BitSet vector) {
        BitSet rest = reduced(vector);
        if (rest.isEmpty()) {
            return this;
        }
        List<BitSet> more = new ArrayList<>(basis);
        more.add(rest);
        return new Coset(member, more);
    }

    private BitSet reduced(BitSet vector) {
        BitSet rest = (BitSet) vector.clone();
        for (BitSet known : basis) {
            if (rest.get(known.length() - 1)) {
                rest.xor(known);
            }
        }
        return rest;
    }

    boolean contains(BitSet toggles) {
        return reduced(ToggleSets.difference(toggles, member)).isEmpty();
    }

    boolean containsAll(Coset other) {
        return basis.size() >= other.basis.size()
                && contains(other.member)
                && other.basis.stream().allMatch(vector -> reduced(vector).isEmpty());
    }

    /** Members whose values fix those of any affine function on the whole set. */
    List<BitSet> corners() {
        List<BitSet> corners = new ArrayList<>(List.of(member));
        basis.forEach(vector -> corners.add(ToggleSets.difference(member, vector)));
        return corners;
    }

    /** The members that pass a test, which must be affine on this set; null if none does. */
    @Nullable
    Coset where(Predicate<BitSet> affine) {
        boolean passes = affine.test(member);
        BitSet flipping = null;
        Coset kept = of(member);
        for (BitSet vector : basis) {
            if (affine.test(ToggleSets.difference(member, vector)) == passes) {
                kept = kept.spanning(vector);
            } else if (flipping == null) {
                flipping = vector;
            } else {
                kept = kept.spanning(ToggleSets.difference(vector, flipping));
            }
        }
        if (passes) {
            return kept;
        }
        return flipping == null ? null : new Coset(ToggleSets.difference(member, flipping), kept.basis);
    }

    /** The parts within which these bits do not vary. */
    List<Coset> split(BitSet bits) {
        List<Coset> parts = List.of(this);
        for (int bit : bits.stream().toArray()) {
            List<Coset> finer = new ArrayList<>();
            for (Coset part : parts) {
                for (boolean set : List.of(part.member.get(bit), !part.member.get(bit))) {
                    Coset half = part.where(toggles -> toggles.get(bit) == set);
                    finer.addAll(half == null ? List.of() : List.of(half));
                }
            }
            parts = finer;
        }
        return parts;
    }
}
