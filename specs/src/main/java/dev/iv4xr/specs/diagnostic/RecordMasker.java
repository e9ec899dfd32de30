package dev.iv4xr.specs.diagnostic;

import dev.iv4xr.engine.connector.Parameter;
import dev.iv4xr.engine.connector.Source;
import dev.iv4xr.engine.event.Unmasked;
import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Grid;
import dev.iv4xr.engine.world.Layout;
import dev.iv4xr.engine.world.Vec3;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Copies a tree of records, lists, sets and maps with its texts, keys and values replaced. It finds them by
 * reflection, so that a new record or component is masked unless it is {@link Unmasked}.
 */
public final class RecordMasker {
    private record Component(Method accessor, boolean kept, boolean holdsValues) {}

    private record Shape(Constructor<?> constructor, List<Component> components) {}

    /** These can be large, and hold nothing but coordinates. */
    private static final List<Class<?>> GEOMETRY = List.of(Vec3.class, Box.class, Layout.class, Grid.Cell.class);

    private final UnaryOperator<Object> change;
    private final UnaryOperator<Source> sources;
    private final Map<Class<?>, Shape> shapes = new ConcurrentHashMap<>();

    /**
     * @param change for each text, and for each leaf of a component that is declared to hold any {@code Object}. A
     *     number of a declared type, such as a count, is the format's own and stays.
     */
    public RecordMasker(UnaryOperator<Object> change, UnaryOperator<Source> sources) {
        this.change = change;
        this.sources = sources;
    }

    public <T> T apply(Class<T> type, T value) {
        return type.cast(Objects.requireNonNull(copy(value, false)));
    }

    private @Nullable Object copy(@Nullable Object value, boolean isValue) {
        if (value == null || GEOMETRY.stream().anyMatch(type -> type.isInstance(value))) {
            return value;
        }
        if (value instanceof Source source) {
            return sources.apply(source);
        }
        if (value instanceof Map<?, ?> map) {
            Map<@Nullable Object, @Nullable Object> copied =
                    value instanceof SortedMap ? new TreeMap<>() : new LinkedHashMap<>();
            map.forEach((key, member) -> copied.put(key(key), copy(member, isValue)));
            return copied;
        }
        if (value instanceof Collection<?> items) {
            Collection<@Nullable Object> copied = value instanceof SortedSet
                    ? new TreeSet<>()
                    : value instanceof Set ? new LinkedHashSet<>() : new ArrayList<>();
            items.forEach(item -> copied.add(copy(item, isValue)));
            return copied;
        }
        if (value instanceof Record record) {
            return copy(record);
        }
        return value instanceof String text && !isValue ? key(text) : isValue ? change.apply(value) : value;
    }

    /** Masks a key or a text component, which must still be a string afterwards. */
    private @Nullable Object key(Object key) {
        return key instanceof String ? change.apply(key).toString() : copy(key, false);
    }

    private Object copy(Record record) {
        Shape shape = shapes.computeIfAbsent(record.getClass(), this::shapeOf);
        try {
            List<@Nullable Object> arguments = new ArrayList<>();
            for (Component component : shape.components) {
                Object member = component.accessor.invoke(record);
                arguments.add(component.kept ? member : copy(member, component.holdsValues));
            }
            return shape.constructor.newInstance(arguments.toArray());
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("cannot mask a " + record.getClass().getName(), e);
        }
    }

    private Shape shapeOf(Class<?> type) {
        List<Component> components = new ArrayList<>();
        for (RecordComponent component : type.getRecordComponents()) {
            Method accessor = component.getAccessor();
            accessor.setAccessible(true);
            components.add(new Component(
                    accessor,
                    isKept(component),
                    component.getGenericType().getTypeName().contains(Object.class.getName())));
        }
        try {
            Constructor<?> constructor = type.getDeclaredConstructor(Stream.of(type.getRecordComponents())
                    .map(RecordComponent::getType)
                    .toArray(Class<?>[]::new));
            constructor.setAccessible(true);
            return new Shape(constructor, components);
        } catch (NoSuchMethodException e) {
            throw new IllegalStateException("a record has its canonical constructor", e);
        }
    }

    /** The default of a connector's parameter is the connector's own value, and the public API cannot be annotated. */
    private static boolean isKept(RecordComponent component) {
        return component.isAnnotationPresent(Unmasked.class)
                || (component.getDeclaringRecord() == Parameter.class
                        && component.getName().equals("fallback"));
    }
}
