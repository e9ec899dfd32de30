package dev.iv4xr.specs.expression;

import dev.iv4xr.engine.world.Names;
import java.util.AbstractMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A map that reports each look-up by an expression, to suggest names and to tell when a value is out of date. */
final class TrackedMap extends AbstractMap<String, Object> {

    interface Watcher {
        void missed(TrackedMap view, String key);

        void read(String entity, String key);
    }

    private final String name;
    private final Map<String, ?> values;
    private final Watcher watcher;
    private final @Nullable String entity;

    /** @param entity its id, if this is an entity of the belief */
    TrackedMap(String name, Map<String, ?> values, Watcher watcher, @Nullable String entity) {
        this.name = name;
        this.values = values;
        this.watcher = watcher;
        this.entity = entity;
    }

    String lacks(String key) {
        return name.equals("message") && values.isEmpty()
                ? "no message has been received yet"
                : name + " has no '" + key + "'; " + Names.suggest(key, keySet());
    }

    @Nullable
    String entity() {
        return entity;
    }

    @Override
    public boolean containsKey(@Nullable Object key) {
        return get(key) != null;
    }

    @Override
    public @Nullable Object get(@Nullable Object key) {
        String field = String.valueOf(key);
        Object value = values.get(field);
        if (value == null) {
            watcher.missed(this, field);
            return null;
        }
        if (entity != null) {
            watcher.read(entity, field);
        }
        return resolved(field, value);
    }

    /** Values that are costly to make, or that may not have been seen, are held as suppliers. */
    @SuppressWarnings("unchecked") // Properties and variables have only text as keys.
    private Object resolved(String key, Object held) {
        Object value = held instanceof Supplier<?> supplier ? Objects.requireNonNull(supplier.get()) : held;
        return value instanceof Map<?, ?> map && !(value instanceof TrackedMap)
                ? new TrackedMap(name + "." + key, (Map<String, ?>) map, watcher, null)
                : ExpressionValues.forCel(value);
    }

    @Override
    public Set<String> keySet() {
        return new TreeSet<>(values.keySet());
    }

    @Override
    public Set<Entry<String, Object>> entrySet() {
        Map<String, Object> all = new TreeMap<>();
        values.forEach((key, value) -> all.put(key, resolved(key, value)));
        return all.entrySet();
    }
}
