package dev.iv4xr.engine.solver;

import dev.iv4xr.engine.model.XorEquations;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One thing that uses may change, such as a property of an entity. It is first taken to have two values, between which
 * each use either always or never flips it. Every sighting is then an equation over bits, and what follows from those is
 * known. If the sightings contradict that, only what has been seen is known.
 */
final class ObservedVariable {
    /** The second value of a fluent that has only been seen with one. */
    static final Object OTHER = new Object();

    /** The most uses whose combinations are worth going through one by one. */
    static final int MOST_COMBINED = 6;

    /** @param uses how many there had been in all */
    private record Sighting(BitSet toggles, long uses, Object value) {}

    private final List<Sighting> sightings = new ArrayList<>();
    private final List<Object> values = new ArrayList<>();
    private XorEquations equations = new XorEquations();
    private final Map<Integer, Optional<Boolean>> links = new HashMap<>();
    /** The uses that came between two sightings that differed. */
    private final BitSet suspects = new BitSet();

    private boolean regular = true;
    private boolean changesByItself;
    /** Whether it has gone back to what it was before a use, with no further use. */
    private boolean reverted;
    /** Whether it has been seen to change between two uses. */
    private boolean late;

    private boolean changed;
    /** What was known when its sightings were last dropped. */
    private @Nullable XorEquations forgotten;
    /** Whether its first change may be the work of uses whose effect on it had never been seen. */
    private boolean explained;

    private boolean latched;
    private boolean stale;
    private @Nullable Object latest;

    /**
     * Says whether that was news.
     *
     * @param settling whether a use was so recent that it may still be taking effect
     */
    boolean note(BitSet toggles, long uses, Object value, boolean settling) {
        boolean wasStale = stale;
        stale = false;
        if (!changed && latest != null && !latest.equals(value)) {
            changed = true;
            explained = forgotten != null && forgotten.isOdd(toggles).isEmpty();
        }
        latest = value;
        int count = sightings.size();
        Sighting last = count == 0 ? null : sightings.get(count - 1);
        if (last != null && last.uses == uses) {
            if (last.value.equals(value)) {
                return wasStale;
            }
            changesByItself |= !settling;
            late |= uses > 0;
            reverted |= count > 1 && sightings.get(count - 2).value.equals(value);
            sightings.set(count - 1, new Sighting(toggles, uses, value));
            rebuild();
            return true;
        }
        boolean foreseen = !wasStale && value.equals(predict(toggles));
        sightings.add(new Sighting(toggles, uses, value));
        absorb(count);
        return !foreseen;
    }

    /** Nothing is known of it until it is seen again. */
    void markStale() {
        stale = true;
    }

    /** Drops the sightings from before there had been so many uses. */
    void forgetBefore(long uses) {
        latched = hasLatched();
        forgotten = sightings.isEmpty() ? forgotten : equations;
        explained = false;
        sightings.removeIf(sighting -> sighting.uses < uses);
        rebuild();
    }

    private void rebuild() {
        values.clear();
        links.clear();
        equations = new XorEquations();
        suspects.clear();
        regular = true;
        IntStream.range(0, sightings.size()).forEach(this::absorb);
    }

    private void absorb(int index) {
        Sighting sighting = sightings.get(index);
        links.clear();
        if (index > 0 && !sightings.get(index - 1).value.equals(sighting.value)) {
            suspects.or(ToggleSets.difference(sightings.get(index - 1).toggles, sighting.toggles));
        }
        if (!values.contains(sighting.value)) {
            values.add(sighting.value);
        }
        regular &= equations.add(sighting.toggles, values.indexOf(sighting.value) == 1) && values.size() <= 2;
    }

    /** Its value after these uses, or null if that is not known. */
    @Nullable
    Object predict(BitSet toggles) {
        if (stale) {
            return null;
        }
        if (!regular) {
            return suspects.cardinality() > MOST_COMBINED ? latest() : recall(toggles, suspects);
        }
        return equations
                .isOdd(toggles)
                .map(second -> !second ? values.get(0) : values.size() > 1 ? values.get(1) : OTHER)
                .orElse(null);
    }

    /** The value that it was last seen with while these of the uses stood alike; null if it never was. */
    @Nullable
    Object recall(BitSet toggles, BitSet relevant) {
        for (int i = sightings.size() - 1; i >= 0 && !stale; i--) {
            if (!ToggleSets.difference(sightings.get(i).toggles, toggles).intersects(relevant)) {
                return sightings.get(i).value;
            }
        }
        return null;
    }

    /** Whether each use either always or never flips it, for all that has been seen. */
    boolean isRegular() {
        return regular;
    }

    boolean hasOnlyBeen(Object value) {
        return !changed && value.equals(latest);
    }

    boolean hasChanged() {
        return changed;
    }

    boolean hasChangedLate() {
        return late;
    }

    /** Whether it has changed when no use was taking effect. */
    boolean changesByItself() {
        return changesByItself;
    }

    /** Whether more than the toggles decide its value, or too many of them do to go through. */
    boolean isErratic() {
        Map<BitSet, Object> seen = new HashMap<>();
        return changesByItself
                || reverted
                || (changed && values.size() < 2 && !explained)
                || (!regular && suspects.cardinality() > MOST_COMBINED)
                || sightings.stream()
                        .anyMatch(sighting -> !sighting.value.equals(
                                seen.computeIfAbsent(sighting.toggles, unused -> sighting.value)));
    }

    /** Whether it changed and then stayed so, though the use that changed it was made again. */
    boolean hasLatched() {
        return latched
                || (!regular
                        && !changesByItself
                        && IntStream.range(1, sightings.size())
                                        .filter(i -> !sightings.get(i).value.equals(sightings.get(i - 1).value))
                                        .count()
                                == values.size() - 1);
    }

    /** The uses whose combinations {@link #predict} goes by; none if it goes by equations. */
    BitSet combined() {
        return regular || suspects.cardinality() > MOST_COMBINED ? new BitSet() : (BitSet) suspects.clone();
    }

    /** Null if it has not been seen. */
    @Nullable
    Object latest() {
        return latest;
    }

    /** The uses that stand otherwise than when it was last seen. */
    BitSet since(BitSet toggles) {
        return sightings.isEmpty()
                ? new BitSet()
                : ToggleSets.difference(sightings.get(sightings.size() - 1).toggles, toggles);
    }

    /** Whether the use flips it; empty if that is not known. */
    Optional<Boolean> link(int use) {
        return links.computeIfAbsent(use, unused -> regular ? equations.isSet(use) : Optional.empty());
    }

    /** The uses that certainly change it. One that has changed by itself proves nothing. */
    BitSet causes() {
        BitSet causes = new BitSet();
        suspects.stream().filter(use -> link(use).orElse(false)).forEach(causes::set);
        for (int i = 1; !regular && i < sightings.size(); i++) {
            Sighting before = sightings.get(i - 1);
            Sighting after = sightings.get(i);
            if (after.uses == before.uses + 1 && !after.value.equals(before.value)) {
                causes.or(ToggleSets.difference(before.toggles, after.toggles));
            }
        }
        return changesByItself ? new BitSet() : causes;
    }

    /** The uses that may have caused a change that was seen, the certain ones too. */
    BitSet suspects() {
        BitSet left = new BitSet();
        suspects.stream().filter(use -> link(use).orElse(true)).forEach(left::set);
        return left;
    }
}
