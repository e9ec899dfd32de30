package dev.iv4xr.specs.language;

import dev.iv4xr.engine.connector.Source;
import dev.iv4xr.engine.world.Names;
import dev.iv4xr.specs.diagnostic.InvalidInputException;
import dev.iv4xr.specs.yaml.YamlNode;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The values of a mapping, read by its declared keys. */
public final class Fields {
    private final YamlNode.Mapping mapping;
    private final ParseContext context;
    private final Map<String, Object> values = new HashMap<>();
    private List<String> known = List.of();
    private boolean valid = true;

    private Fields(YamlNode.Mapping mapping, ParseContext context) {
        this.mapping = mapping;
        this.context = context;
    }

    /** @throws InvalidInputException after recording every error in the mapping */
    public static Fields read(
            String owner, YamlNode.Mapping mapping, List<? extends Key<?>> keys, ParseContext context) {
        return readLeniently(owner, mapping, keys, context).orThrow();
    }

    /** Records each error, and leaves the faulty values out. */
    public static Fields readLeniently(
            String owner, YamlNode.Mapping mapping, List<? extends Key<?>> keys, ParseContext context) {
        Fields fields = new Fields(mapping, context);
        fields.known = keys.stream().<String>map(Key::name).toList();
        Set<String> misspelt = fields.refuseUnknown(owner);
        for (Key<?> key : keys) {
            YamlNode node = mapping.get(key.name());
            if (node != null) {
                ParseContext inner = key.binds() == null
                        ? context
                        : context.binding(key.binds().apply(fields));
                context.diagnostics()
                        .attempt(() -> key.type().read(node, inner))
                        .ifPresentOrElse(value -> fields.values.put(key.name(), value), () -> fields.valid = false);
            } else if (key.required() && !misspelt.contains(key.name())) {
                fields.refuse(
                        mapping.source(), owner + " needs '" + key.name() + "': " + uncapitalised(key.description()));
            }
        }
        return fields;
    }

    private static String uncapitalised(String sentence) {
        return sentence.isEmpty()
                ? ""
                : Character.toLowerCase(sentence.charAt(0))
                        + sentence.substring(1).replaceFirst("\\.$", "");
    }

    /** Returns the keys that the unknown ones probably meant. */
    private Set<String> refuseUnknown(String owner) {
        Set<String> meant = new HashSet<>();
        mapping.entries().forEach((name, entry) -> {
            if (!known.contains(name)) {
                Names.likelyMeant(name, known).ifPresent(meant::add);
                refuse(
                        entry.key().source(),
                        "unknown key " + entry.key().describe() + " in " + owner + "; "
                                + KeySuggestions.advice(name, known));
            }
        });
        return meant;
    }

    private void refuse(Source source, String message) {
        context.diagnostics().error(source, message);
        valid = false;
    }

    Fields orThrow() {
        if (!valid) {
            throw InvalidInputException.recorded();
        }
        return this;
    }

    @SuppressWarnings("unchecked") // The key's own type read the value.
    public <T> Optional<T> find(Key<T> key) {
        return Optional.ofNullable((T) values.get(key.name()));
    }

    public <T> T get(Key<T> key) {
        return find(key).orElseThrow(InvalidInputException::recorded);
    }

    public <T> T get(Key<T> key, T fallback) {
        return find(key).orElse(fallback);
    }

    /** Where a key's value stands, or else where the mapping does. */
    public Source source(Key<?> key) {
        return Objects.requireNonNullElse(mapping.get(key.name()), mapping).source();
    }

    public boolean has(Key<?> key) {
        return node(key) != null;
    }

    /** Whether some unknown key looks like a typo for this one. */
    public boolean mayMean(Key<?> key) {
        return mapping.entries().keySet().stream()
                .anyMatch(name -> Names.likelyMeant(name, List.of(key.name())).isPresent() && !known.contains(name));
    }

    /** Whether the key is there, but its value was wrong. */
    public boolean isInvalid(Key<?> key) {
        return node(key) != null && find(key).isEmpty();
    }

    public YamlNode.Mapping mapping() {
        return mapping;
    }

    public Source source() {
        return mapping.source();
    }

    @Nullable
    YamlNode node(Key<?> key) {
        return mapping.get(key.name());
    }

    public ParseContext context() {
        return context;
    }
}
