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
 * A value that uses may change, such as a property of an entity, with what has been learned of its causes. It is first
 * assumed to be regular: it has two values, and each use either always or never flips it. Every sighting is then an XOR
 * equation, from which other cases can be derived. If the sightings contradict that, only the cases seen are known.
 */
final class ObservedVariable {
    /** The second value of a variable that has only been seen with one. */
    static final Object OTHER = new Object();

    /** The most uses whose combinations are worth trying one by one. */
    static final int MAX_COMBINED = 6;

    /** @param uses the total number of uses before this sighting */
    private record Sighting(BitSet toggles, long uses, Object value) {}

    private final List<Sighting> sightings = new ArrayList<>();
    private final List<Object> values = new ArrayList<>();
    private XorEquations equations = new XorEquations();
    private final Map<Integer, Optional<Boolean>> links = new HashMap<>();
    /** The uses that came between two sightings that differed. */
    private final BitSet suspects = new BitSet();

    private boolean regular = true;
    private boolean changesByItself;
    /** Whether it has returned to its value from before a use, with no further use. */
    private boolean reverted;
    /** Whether it has been seen to change between two uses. */
    private boolean late;

    private boolean changed;
    /** What was known when its sightings were last dropped. */
    private @Nullable XorEquations forgotten;
    /** Whether its first change may be due to uses whose effect on it had never been observed. */
    private boolean explained;

    private boolean latched;
    private boolean stale;
    private @Nullable Object latest;

    /**
     * Records a sighting, and returns whether it was new information.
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

    /** Makes its value unknown until it is seen again. */
    void markStale() {
        stale = true;
    }

    /** Drops the sightings that came before this many uses. */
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
            return suspects.cardinality() > MAX_COMBINED ? latest() : recall(toggles, suspects);
        }
        return equations
                .isOdd(toggles)
                .map(second -> !second ? values.get(0) : values.size() > 1 ? values.get(1) : OTHER)
                .orElse(null);
    }

    /** The value that it last had while the relevant uses were toggled in the same way; null if they never were. */
    @Nullable
    Object recall(BitSet toggles, BitSet relevant) {
        for (int i = sightings.size() - 1; i >= 0 && !stale; i--) {
            if (!ToggleSets.difference(sightings.get(i).toggles, toggles).intersects(relevant)) {
                return sightings.get(i).value;
            }
        }
        return null;
    }

    /** Whether each use either always or never flips it, as far as has been seen. */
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

    /** Whether its value depends on more than the toggles, or on too many of them to try. */
    boolean isErratic() {
        Map<BitSet, Object> seen = new HashMap<>();
        return changesByItself
                || reverted
                || (changed && values.size() < 2 && !explained)
                || (!regular && suspects.cardinality() > MAX_COMBINED)
                || sightings.stream()
                        .anyMatch(sighting -> !sighting.value.equals(
                                seen.computeIfAbsent(sighting.toggles, unused -> sighting.value)));
    }

    /** Whether it changed and then stayed that way, although the use that changed it was repeated. */
    boolean hasLatched() {
        return latched
                || (!regular
                        && !changesByItself
                        && IntStream.range(1, sightings.size())
                                        .filter(i -> !sightings.get(i).value.equals(sightings.get(i - 1).value))
                                        .count()
                                == values.size() - 1);
    }

    /** The uses whose combinations {@link #predict} looks up; none if it solves equations. */
    BitSet combined() {
        return regular || suspects.cardinality() > MAX_COMBINED ? new BitSet() : (BitSet) suspects.clone();
    }

    /** Null if it has not been seen. */
    @Nullable
    Object latest() {
        return latest;
    }

    /** The uses whose toggles differ from when it was last seen. */
    BitSet since(BitSet toggles) {
        return sightings.isEmpty()
                ? new BitSet()
                : ToggleSets.difference(sightings.get(sightings.size() - 1).toggles, toggles);
    }

    /** Whether the use flips it; empty if that is not known. */
    Optional<Boolean> link(int use) {
        return links.computeIfAbsent(use, unused -> regular ? equations.isSet(use) : Optional.empty());
    }

    /** The uses that certainly change it. There are none if it has also changed by itself. */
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

    /** The uses that may have caused an observed change, including those that certainly did. */
    BitSet suspects() {
        BitSet left = new BitSet();
        suspects.stream().filter(use -> link(use).orElse(true)).forEach(left::set);
        return left;
    }
}
