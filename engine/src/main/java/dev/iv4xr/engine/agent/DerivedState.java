package dev.iv4xr.engine.agent;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** What the {@link AgentExtension}s have worked out about an agent at one moment, each value under its class. */
public record DerivedState(Map<Class<?>, Object> values) {

    static final DerivedState NONE = new DerivedState(Map.of());

    public <T> Optional<T> find(Class<T> type) {
        return Optional.ofNullable(type.cast(values.get(type)));
    }

    DerivedState with(Object value) {
        Map<Class<?>, Object> all = new HashMap<>(values);
        all.put(value.getClass(), value);
        return new DerivedState(all);
    }
}
