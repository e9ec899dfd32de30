package dev.iv4xr.specs.written;

import dev.iv4xr.specs.diagnostic.Secrets;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Turns the placeholders of secrets in a spec into references, so that it runs for whoever has those secrets. */
public final class SecretReferences {
    private static final String ENV = "env.";
    private static final Pattern REFERENCE = Pattern.compile("(?<!\\$)\\$\\{[^}]*}");
    /** These hold the language's own values. */
    private static final Set<String> KEPT = Set.of("version", "seed", "connector", Placement.KEY);

    private final Map<?, ?> params;
    /** Each secret that is referred to, with the value to declare it with; empty for an environment variable. */
    private final Map<String, String> used = new LinkedHashMap<>();

    /** @param params all those of the spec that it is written from, with placeholders */
    private SecretReferences(Map<?, ?> params) {
        this.params = params;
    }

    /** Part of a spec, with placeholders in its values. Keys, and the names in references, stay. */
    public static Object hide(Object value, Secrets secrets) {
        if (value instanceof Map<?, ?> map) {
            Map<String, Object> hidden = new LinkedHashMap<>();
            map.forEach((key, member) -> hidden.put(
                    key.toString(),
                    KEPT.contains(key.toString())
                            ? member
                            : key.equals("params") || key.equals("with") || key.equals("env")
                                    ? Plain.map(member, leaf -> hide(leaf, secrets))
                                    : hide(member, secrets)));
            return hidden;
        }
        if (value instanceof List<?> list) {
            return list.stream().map(item -> hide(item, secrets)).toList();
        }
        if (!(value instanceof String text)) {
            return value instanceof Path ? value : secrets.withPlaceholders(value);
        }
        StringBuilder hidden = new StringBuilder();
        int end = 0;
        for (MatchResult reference : REFERENCE.matcher(text).results().toList()) {
            hidden.append(hideText(text.substring(end, reference.start()), secrets))
                    .append(reference.group());
            end = reference.end();
        }
        return hidden.append(hideText(text.substring(end), secrets)).toString();
    }

    private static String hideText(String escaped, Secrets secrets) {
        String text = escaped.replace("$${", "${");
        Object hidden = secrets.withPlaceholders(text);
        return hidden.equals(text) ? escaped : Plain.text(hidden.toString());
    }

    /**
     * @param spec with placeholders
     * @param params all those of the spec that it is written from, with placeholders
     */
    static Map<String, Object> resolve(Map<String, Object> spec, Map<?, ?> params) {
        SecretReferences references = new SecretReferences(params);
        Map<String, Object> rest = new LinkedHashMap<>();
        spec.forEach((key, value) -> rest.put(key, Plain.map(value, references::refer)));
        if (references.used.isEmpty()) {
            return rest;
        }
        // They come first, as a param may use only those before it.
        Map<Object, Object> declared = new LinkedHashMap<>(references.used);
        declared.values().removeIf(""::equals);
        if (rest.remove("params") instanceof Map<?, ?> others) {
            others.forEach(declared::putIfAbsent);
        }
        Map<String, Object> whole = new LinkedHashMap<>();
        rest.forEach((key, value) -> {
            if (key.equals("sut")) {
                whole.put("secrets", List.copyOf(references.used.keySet()));
                if (!declared.isEmpty()) {
                    whole.put("params", declared);
                }
            }
            whole.put(key, value);
        });
        return whole;
    }

    private Object refer(Object leaf) {
        if (!(leaf instanceof String text)) {
            return leaf;
        }
        return Secrets.PLACEHOLDER.matcher(text).replaceAll(match -> {
            String label = match.group(1);
            // No reference gives another spelling, and a dollar sign would escape one.
            if (label.contains(":") || text.startsWith("$", match.start() - 1)) {
                return Secrets.MASK;
            }
            String name = label.startsWith(ENV) ? label : paramWith(label);
            // -p gives a number only in place of a value without quotes.
            boolean number = String.valueOf(params.get(name)).startsWith(Secrets.MASK + "[");
            used.put(name, label.startsWith(ENV) ? "" : number ? "masked" : Secrets.MASK);
            return Matcher.quoteReplacement("${" + name + "}");
        });
    }

    /** The param whose whole value is that secret. A matrix gives one param several, each with a label of its own. */
    private String paramWith(String label) {
        Set<String> whole = Set.of(Secrets.MASK + "{" + label + "}", Secrets.MASK + "[" + label + "]");
        return Stream.concat(
                        Stream.of(label, label.replaceFirst("-\\d+$", "")),
                        params.keySet().stream().map(String::valueOf))
                .filter(name -> whole.contains(String.valueOf(params.get(name))))
                .findFirst()
                .orElse(params.containsKey(label) ? label + "-1" : label);
    }
}
