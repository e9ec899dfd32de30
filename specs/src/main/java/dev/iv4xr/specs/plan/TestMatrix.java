package dev.iv4xr.specs.plan;

import dev.iv4xr.engine.world.Names;
import dev.iv4xr.specs.diagnostic.Diagnostics;
import dev.iv4xr.specs.language.Params;
import dev.iv4xr.specs.language.ParseContext;
import dev.iv4xr.specs.language.ValueTypes;
import dev.iv4xr.specs.yaml.YamlNode;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The {@code matrix} of a test: the lists of values that it is run with, in the order of their names. */
record TestMatrix(NavigableMap<String, List<YamlNode>> values, List<YamlNode.Scalar> keys) {
    static final TestMatrix NONE = new TestMatrix(new TreeMap<>(), List.of());

    /** @param pinned the values that -p gives, each in place of a whole list */
    static TestMatrix read(YamlNode node, Function<YamlNode.Entry, Optional<YamlNode>> pinned, ParseContext context) {
        NavigableMap<String, List<YamlNode>> values = new TreeMap<>();
        List<YamlNode.Scalar> keys = context.diagnostics()
                .readAll(ValueTypes.MAPPING.read(node, context).entries().values(), entry -> {
                    List<YamlNode> items = ValueTypes.listOf(ValueTypes.NODE).read(entry.value(), context);
                    values.put(
                            entry.key().text(),
                            pinned.apply(new YamlNode.Entry(entry.key(), items.get(0)))
                                    .map(List::of)
                                    .orElse(items));
                    return entry.key();
                });
        return new TestMatrix(values, keys);
    }

    /** A name that nothing reads would run the same test several times, and seem to have tried each value. */
    void refuseUnused(Set<String> used, Diagnostics diagnostics) {
        for (YamlNode.Scalar key : keys) {
            if (!used.contains(key.text())) {
                List<String> others =
                        used.stream().filter(name -> !values.containsKey(name)).toList();
                diagnostics.error(
                        key.source(),
                        "the test has no use for " + key.describe() + ", so its values would change nothing; "
                                + Names.likelyMeant(key.text(), others)
                                        .map(meant -> "did you mean '" + meant + "'?")
                                        .orElse("write ${" + key.text() + "} where it belongs, or remove it"));
            }
        }
    }

    /** The number of combinations, capped at a value above every limit. */
    long size() {
        return values.values().stream()
                .mapToLong(List::size)
                .reduce(1, (product, size) -> Math.min(product * size, Integer.MAX_VALUE));
    }

    /** The last name varies fastest. */
    NavigableMap<String, YamlNode> combination(long index) {
        NavigableMap<String, YamlNode> chosen = new TreeMap<>();
        long block = size();
        for (Map.Entry<String, List<YamlNode>> entry : values.entrySet()) {
            block /= entry.getValue().size();
            chosen.put(entry.getKey(), entry.getValue().get((int)
                    (index / block % entry.getValue().size())));
        }
        return chosen;
    }

    /** The values of one combination, to append to the test's name. */
    String suffix(Params params) {
        return values.isEmpty()
                ? ""
                : values.keySet().stream()
                        .map(name -> name + "=" + params.text(name))
                        .collect(Collectors.joining(",", "[", "]"));
    }
}
