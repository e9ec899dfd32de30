package dev.iv4xr.engine.model;

import dev.iv4xr.engine.world.Grid;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A state of an inferred model: the values that hold between two interactions, and what the agent can reach then.
 *
 * @param values the properties seen in this state
 * @param altered the properties that the agent changed by using their entities, whether or not they are in sight
 * @param reachable the stationary entities that the agent can reach
 * @param complete whether the agent has looked at all that it could. If not, the other components are partial.
 */
public record NavigableState(
        Valuation values, Valuation altered, NavigableSet<String> reachable, Set<Grid.Cell> squares, boolean complete) {
    /**
     * The share of squares that must match. A door's leaf moves a few in or out of reach, and views differ at their
     * edges.
     */
    private static final double SAME_GROUND = 0.9;

    /**
     * Whether the two may be the same state.
     *
     * @param unusable true of the entities that cannot be used
     */
    boolean fits(NavigableState other, Predicate<String> unusable) {
        if (!altered.equals(other.altered) || !values.agrees(other.values)) {
            return false;
        }
        if (complete && other.complete) {
            // Scenery cannot be used and has no kept property. On identical ground, missing scenery was just not seen.
            return hasGroundOf(other)
                    && (reachable.equals(other.reachable)
                            || (!squares.isEmpty()
                                    && squares.equals(other.squares)
                                    && reachableButScenery(unusable).equals(other.reachableButScenery(unusable))));
        }
        return squares.isEmpty() || other.squares.isEmpty() || !Collections.disjoint(squares, other.squares);
    }

    private List<String> reachableButScenery(Predicate<String> unusable) {
        return reachable.stream()
                .filter(id -> !unusable.test(id) || values.hasPropertiesOf(id))
                .toList();
    }

    public boolean hasGroundOf(NavigableState other) {
        return squares.stream().filter(other.squares::contains).count()
                >= SAME_GROUND * Math.max(squares.size(), other.squares.size());
    }

    NavigableState plus(NavigableState other) {
        NavigableSet<String> entities = new TreeSet<>(reachable);
        entities.addAll(other.reachable);
        NavigableState ground = complete ? this : other;
        if (ground.complete) {
            return new NavigableState(
                    values.plus(other.values),
                    altered,
                    complete && other.complete ? entities : ground.reachable,
                    ground.squares,
                    true);
        }
        Set<Grid.Cell> union = squares;
        if (!squares.containsAll(other.squares)) {
            union = new HashSet<>(squares);
            union.addAll(other.squares);
        }
        return new NavigableState(values.plus(other.values), altered, entities, union, false);
    }

    NavigableState without(Set<EntityProperty> properties) {
        return properties.isEmpty()
                ? this
                : new NavigableState(
                        values.without(properties), altered.without(properties), reachable, squares, complete);
    }

    /** Null if it is not known. */
    public @Nullable Object get(EntityProperty property) {
        Object seen = values.get(property);
        return seen == null ? altered.get(property) : seen;
    }

    public boolean isGone(String entity) {
        return Boolean.FALSE.equals(get(new EntityProperty(entity, EntityProperty.EXISTS)));
    }
}
