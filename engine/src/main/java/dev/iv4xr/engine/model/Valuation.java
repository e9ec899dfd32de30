package dev.iv4xr.engine.model;

import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The known property values of some entities, by entity id. An entity may have none. */
public record Valuation(NavigableMap<String, NavigableMap<String, Object>> entities) {
    public static final Valuation NONE = new Valuation(new TreeMap<>());
    public static final Map<String, Object> GONE = Map.of(EntityProperty.EXISTS, false);

    public static Valuation of(Map<String, ? extends Map<String, Object>> entities) {
        NavigableMap<String, NavigableMap<String, Object>> sorted = new TreeMap<>();
        entities.forEach((id, values) -> sorted.put(id, new TreeMap<>(values)));
        return new Valuation(sorted);
    }

    /** Null if it is not known. */
    public @Nullable Object get(EntityProperty fact) {
        Map<String, Object> values = entities.get(fact.entity());
        if (values == null) {
            return null;
        }
        return fact.property().equals(EntityProperty.EXISTS)
                ? values.getOrDefault(EntityProperty.EXISTS, true)
                : values.get(fact.property());
    }

    public Stream<EntityProperty> facts() {
        return entities.entrySet().stream()
                .flatMap(entity ->
                        entity.getValue().keySet().stream().map(name -> new EntityProperty(entity.getKey(), name)));
    }

    /** The properties that both know, but with different values. */
    public Stream<EntityProperty> conflicts(Valuation other) {
        return Stream.concat(
                        facts(), other.facts().filter(fact -> fact.property().equals(EntityProperty.EXISTS)))
                .filter(fact ->
                        get(fact) != null && other.get(fact) != null && !Objects.equals(get(fact), other.get(fact)));
    }

    public boolean agrees(Valuation other) {
        return conflicts(other).findAny().isEmpty();
    }

    public Valuation plus(Valuation other) {
        Valuation both = of(entities);
        other.entities.forEach((id, values) ->
                both.entities.computeIfAbsent(id, unused -> new TreeMap<>()).putAll(values));
        return both;
    }

    /** An entity that loses all of its properties is left out too. */
    public Valuation without(Set<EntityProperty> facts) {
        Valuation rest = of(entities);
        for (EntityProperty fact : facts) {
            Map<String, Object> values = rest.entities.get(fact.entity());
            if (values != null
                    && (fact.property().equals(EntityProperty.EXISTS)
                            || (values.remove(fact.property()) != null && values.isEmpty()))) {
                rest.entities.remove(fact.entity());
            }
        }
        return rest;
    }
}
