package dev.iv4xr.engine.model;

import java.util.Collections;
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
    public @Nullable Object get(EntityProperty property) {
        Map<String, Object> values = entities.get(property.entity());
        if (values == null) {
            return null;
        }
        return property.property().equals(EntityProperty.EXISTS)
                ? values.getOrDefault(EntityProperty.EXISTS, true)
                : values.get(property.property());
    }

    public Stream<EntityProperty> properties() {
        return entities.entrySet().stream()
                .flatMap(entity ->
                        entity.getValue().keySet().stream().map(name -> new EntityProperty(entity.getKey(), name)));
    }

    /** The properties that both know, but with different values. */
    public Stream<EntityProperty> conflicts(Valuation other) {
        return Stream.concat(
                        properties(),
                        other.properties()
                                .filter(property -> property.property().equals(EntityProperty.EXISTS)))
                .filter(property -> get(property) != null
                        && other.get(property) != null
                        && !Objects.equals(get(property), other.get(property)));
    }

    public boolean hasPropertiesOf(String entity) {
        return !entities.getOrDefault(entity, Collections.emptyNavigableMap()).isEmpty();
    }

    boolean agrees(Valuation other) {
        return conflicts(other).findAny().isEmpty();
    }

    Valuation plus(Valuation other) {
        Valuation both = of(entities);
        other.entities.forEach((id, values) ->
                both.entities.computeIfAbsent(id, unused -> new TreeMap<>()).putAll(values));
        return both;
    }

    /** An entity that loses all of its properties is left out too. */
    Valuation without(Set<EntityProperty> properties) {
        Valuation rest = of(entities);
        for (EntityProperty property : properties) {
            Map<String, Object> values = rest.entities.get(property.entity());
            if (values != null
                    && (property.property().equals(EntityProperty.EXISTS)
                            || (values.remove(property.property()) != null && values.isEmpty()))) {
                rest.entities.remove(property.entity());
            }
        }
        return rest;
    }
}
