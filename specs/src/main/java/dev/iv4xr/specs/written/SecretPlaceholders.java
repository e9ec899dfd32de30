package dev.iv4xr.specs.written;

import dev.iv4xr.specs.diagnostic.Secrets;
import dev.iv4xr.specs.yaml.YamlNode;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Puts placeholders for secrets into a spec that is written, and the secrets back as it is read. Unlike a reference to
 * a param, a placeholder can stand in an expression, or for a secret that is spelt with escapes.
 */
public final class SecretPlaceholders {
    private static final Pattern REFERENCE = Pattern.compile("(?<!\\$)\\$\\{[^}]*}");
    /** The values of these keys are the language's own words, and are never masked. */
    private static final Set<String> KEPT = Set.of("version", "seed", "connector", ResultLocation.KEY);

    private SecretPlaceholders() {}

    /** Replaces secrets in the values of part of a spec. Keys, and the names in references, stay as they are. */
    public static Object hide(Object value, Secrets secrets) {
        if (value instanceof Map<?, ?> map) {
            Map<String, Object> hidden = new LinkedHashMap<>();
            map.forEach((key, member) -> hidden.put(
                    key.toString(),
                    KEPT.contains(key.toString())
                            ? member
                            : key.equals("params") || key.equals("with") || key.equals("env")
                                    ? PlainYaml.map(member, leaf -> hide(leaf, secrets))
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
        return hidden.equals(text) ? escaped : PlainYaml.text(hidden.toString());
    }

    /** Declares under {@code secrets} each secret for which the spec has a placeholder. */
    public static Map<String, Object> declared(Map<String, Object> spec) {
        Set<String> names = Secrets.PLACEHOLDER
                .matcher(spec.toString())
                .results()
                .map(match -> Secrets.nameOf(match.group(1)))
                .collect(Collectors.toCollection(TreeSet::new));
        if (names.isEmpty()) {
            return spec;
        }
        Map<Object, Object> params = new LinkedHashMap<>();
        names.stream().filter(name -> !name.startsWith(Secrets.ENV)).forEach(name -> params.put(name, Secrets.MASK));
        if (spec.get("params") instanceof Map<?, ?> others) {
            others.forEach(params::putIfAbsent);
        }
        Map<String, Object> whole = new LinkedHashMap<>();
        spec.forEach((key, value) -> {
            if (key.equals("sut")) {
                whole.put("secrets", List.copyOf(names));
                whole.put("params", params);
            }
            if (!key.equals("params")) {
                whole.put(key, value);
            }
        });
        whole.remove("params", Map.of());
        return whole;
    }

    /** Puts the secrets back into the values. */
    public static YamlNode restore(YamlNode node, Secrets secrets) {
        return node.replacingScalars(scalar -> restoreScalar(scalar, secrets));
    }

    private static YamlNode restoreScalar(YamlNode.Scalar node, Secrets secrets) {
        String text = node.text();
        Object value = secrets.restore(text, PlainYaml::text);
        if (value instanceof Number) {
            return new YamlNode.Scalar(new BigDecimal(value.toString()).toPlainString(), true, node.source());
        }
        return value.equals(text) ? node : new YamlNode.Scalar(value.toString(), false, node.source());
    }
}
