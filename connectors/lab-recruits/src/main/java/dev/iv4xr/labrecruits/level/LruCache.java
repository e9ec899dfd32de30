package dev.iv4xr.labrecruits.level;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;

/** Keeps the values that were used last, since a suite plays the same few levels many times. */
public final class LruCache<K, V> {
    private static final int CAPACITY = 4;

    private final Map<K, V> values = new LinkedHashMap<>(2 * CAPACITY, 0.75f, true);

    public synchronized V get(K key, Supplier<V> load) {
        V value = values.computeIfAbsent(key, absent -> load.get());
        if (values.size() > CAPACITY) {
            values.remove(values.keySet().iterator().next());
        }
        return value;
    }
}
