package dev.iv4xr.engine.solver;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A set of toggles that forms an affine subspace over bits: one member, plus any XOR of basis vectors. It stands for up
 * to 2^n settings of n switches.
 *
 * @param basis no vector has the highest bit of an earlier one
 */
record ToggleSubspace(BitSet member, List<BitSet> basis) {
    static ToggleSubspace of(BitSet toggles) {
        return new ToggleSubspace(toggles, List.of());
    }

    /** The set that holds each member both as it is and with these bits flipped. */
    ToggleSubspace spanning(BitSet vector) {
        BitSet rest = reduced(vector);
        if (rest.isEmpty()) {
            return this;
        }
        List<BitSet> more = new ArrayList<>(basis);
        more.add(rest);
        return new ToggleSubspace(member, more);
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

    boolean containsAll(ToggleSubspace other) {
        return basis.size() >= other.basis.size()
                && contains(other.member)
                && other.basis.stream().allMatch(vector -> reduced(vector).isEmpty());
    }

    /** Members whose values determine any affine function on the whole set. */
    List<BitSet> corners() {
        List<BitSet> corners = new ArrayList<>(List.of(member));
        basis.forEach(vector -> corners.add(ToggleSets.difference(member, vector)));
        return corners;
    }

    /** The members that pass a test, which must be affine on this set; null if none does. */
    @Nullable
    ToggleSubspace where(Predicate<BitSet> affine) {
        boolean passes = affine.test(member);
        BitSet flipping = null;
        ToggleSubspace kept = of(member);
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
        return flipping == null ? null : new ToggleSubspace(ToggleSets.difference(member, flipping), kept.basis);
    }

    /** The parts within which these bits do not vary. */
    List<ToggleSubspace> split(BitSet bits) {
        List<ToggleSubspace> parts = List.of(this);
        for (int bit : bits.stream().toArray()) {
            List<ToggleSubspace> finer = new ArrayList<>();
            for (ToggleSubspace part : parts) {
                for (boolean set : List.of(part.member.get(bit), !part.member.get(bit))) {
                    ToggleSubspace half = part.where(toggles -> toggles.get(bit) == set);
                    finer.addAll(half == null ? List.of() : List.of(half));
                }
            }
            parts = finer;
        }
        return parts;
    }
}
