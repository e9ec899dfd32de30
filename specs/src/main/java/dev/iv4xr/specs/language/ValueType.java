package dev.iv4xr.specs.language;

import dev.iv4xr.specs.diagnostic.InvalidInputException;
import dev.iv4xr.specs.yaml.YamlNode;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;

/** How to read one kind of value. */
@FunctionalInterface
public interface ValueType<T> {

    /** @throws InvalidInputException if the node is not a value of this type */
    T read(YamlNode node, ParseContext context);

    /** Its JSON Schema. */
    default Map<String, Object> schema() {
        return Map.of();
    }

    static <T> ValueType<T> of(Map<String, Object> shape, ValueType<T> reader) {
        return new ValueType<>() {
            @Override
            public T read(YamlNode node, ParseContext context) {
                return reader.read(node, context);
            }

            @Override
            public Map<String, Object> schema() {
                return shape;
            }
        };
    }

    default <U> ValueType<U> map(Function<T, U> function) {
        return of(schema(), (node, context) -> function.apply(read(node, context)));
    }

    /** Refuses the values that fail a test. */
    default ValueType<T> where(Predicate<T> test, String expected) {
        return of(schema(), (node, context) -> {
            T value = read(node, context);
            if (!test.test(value)) {
                throw ValueTypes.mismatch(expected, context.params().fill(node));
            }
            return value;
        });
    }
}
