package dev.iv4xr.specs.language;

import dev.iv4xr.specs.yaml.YamlNode;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Declares one key of a mapping: its name, type and description.
 *
 * @param binds gives a variable name that the key's value can use, from the keys declared before it
 */
public record Key<T>(
        String name,
        ValueType<T> type,
        boolean required,
        String description,
        @Nullable Function<Fields, String> binds) {

    public static <T> Key<T> required(String name, ValueType<T> type, String description) {
        return new Key<>(name, type, true, description, null);
    }

    public static <T> Key<T> optional(String name, ValueType<T> type, String description) {
        return new Key<>(name, type, false, description, null);
    }

    Key<T> binding(Function<Fields, String> boundName) {
        return new Key<>(name, type, required, description, boundName);
    }

    /** The same key, whose value is kept as a node to be read when more is known. */
    public Key<YamlNode> deferred() {
        return new Key<>(name, ValueTypes.deferred(type.schema()), required, description, null);
    }
}
