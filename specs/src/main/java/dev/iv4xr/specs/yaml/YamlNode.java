package dev.iv4xr.specs.yaml;

import dev.iv4xr.engine.connector.Source;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A YAML value, with aliases and merge keys resolved. */
public sealed interface YamlNode {

    Source source();

    /** What to call it in a message. */
    String describe();

    /** Its items, or its values. */
    default List<YamlNode> children() {
        if (this instanceof Mapping mapping) {
            return mapping.entries.values().stream().map(Entry::value).toList();
        }
        return this instanceof Items list ? list.items : List.of();
    }

    /** How many nodes it is made of, keys too. */
    default long size() {
        long size = this instanceof Mapping mapping ? 1 + mapping.entries.size() : 1;
        for (YamlNode child : children()) {
            size += child.size();
        }
        return size;
    }

    default int depth() {
        return 1 + children().stream().mapToInt(YamlNode::depth).max().orElse(0);
    }

    /** The same lists and mappings, with each scalar value replaced. The keys stay. */
    default YamlNode replacingScalars(Function<Scalar, YamlNode> replacement) {
        if (this instanceof Mapping mapping) {
            Map<String, Entry> entries = new LinkedHashMap<>(mapping.entries);
            entries.replaceAll((key, entry) -> new Entry(entry.key, entry.value.replacingScalars(replacement)));
            return new Mapping(entries, source());
        }
        return this instanceof Scalar scalar
                ? replacement.apply(scalar)
                : new Items(
                        children().stream()
                                .map(item -> item.replacingScalars(replacement))
                                .toList(),
                        source());
    }

    /** As Java lists and maps, with each scalar value read by a function. */
    default Object toValue(Function<Scalar, Object> reading) {
        if (this instanceof Mapping mapping) {
            Map<String, Object> map = new LinkedHashMap<>();
            mapping.entries.forEach((key, entry) -> map.put(key, entry.value.toValue(reading)));
            return map;
        }
        return this instanceof Scalar scalar
                ? reading.apply(scalar)
                : children().stream().map(item -> item.toValue(reading)).toList();
    }

    /** A short form on one line, for use as a name. */
    default String brief() {
        if (this instanceof Scalar scalar) {
            return scalar.text.strip().replaceAll("\\s+", " ");
        }
        if (this instanceof Mapping mapping) {
            return mapping.entries.values().stream()
                    .map(entry -> entry.key.text + ": "
                            + (entry.value instanceof Mapping ? "{" + entry.value.brief() + "}" : entry.value.brief()))
                    .collect(Collectors.joining(", "));
        }
        return children().stream().map(YamlNode::brief).collect(Collectors.joining(", ", "[", "]"));
    }

    /** @param plain whether it stands without quotes, and so may be a number or a boolean */
    record Scalar(String text, boolean plain, Source source) implements YamlNode {
        public boolean isEmpty() {
            return plain && text.isEmpty();
        }

        @Override
        public String describe() {
            return isEmpty() ? "nothing" : "'" + (text.length() > 60 ? text.substring(0, 60) + "..." : text) + "'";
        }
    }

    record Items(List<YamlNode> items, Source source) implements YamlNode {
        @Override
        public String describe() {
            return items.isEmpty() ? "an empty list" : "a list";
        }
    }

    /** @param entries by key, in the order written */
    record Mapping(Map<String, Entry> entries, Source source) implements YamlNode {
        public static Mapping empty(Source source) {
            return new Mapping(Map.of(), source);
        }

        /** One key that the user did not write, at the place of its value. */
        public static Mapping of(String key, YamlNode value) {
            return empty(value.source()).with(key, value);
        }

        public Mapping with(String key, YamlNode value) {
            Map<String, Entry> more = new LinkedHashMap<>(entries);
            more.put(key, new Entry(new Scalar(key, true, value.source()), value));
            return new Mapping(more, source);
        }

        /** With only some of its keys. */
        public Mapping keeping(Predicate<String> wanted) {
            Map<String, Entry> kept = new LinkedHashMap<>(entries);
            kept.keySet().removeIf(wanted.negate());
            return new Mapping(kept, source);
        }

        @Override
        public String describe() {
            return entries.isEmpty() ? "an empty mapping" : "a mapping";
        }

        public @Nullable YamlNode get(String key) {
            Entry entry = entries.get(key);
            return entry == null ? null : entry.value();
        }
    }

    record Entry(Scalar key, YamlNode value) {}
}
