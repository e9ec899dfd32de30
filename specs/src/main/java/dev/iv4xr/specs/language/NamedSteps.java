package dev.iv4xr.specs.language;

import dev.iv4xr.engine.connector.Source;
import dev.iv4xr.specs.diagnostic.InvalidInputException;
import dev.iv4xr.specs.diagnostic.SourceExcerpt;
import dev.iv4xr.specs.yaml.YamlNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The goals and tactics that a spec has named, in its own file and in those that it includes. */
public final class NamedSteps {
    private static final Pattern PARAM = Pattern.compile("\\$\\{([^}]*)}|params(?:\\.|\\[['\"])([\\w-]+)");
    private static final Key<YamlNode.Mapping> PARAMS =
            Key.required("params", ValueTypes.MAPPING, "Values for what a use leaves out of its 'with'.");
    private static final Key<YamlNode> DO = Key.required("do", ValueTypes.NODE, "What it does.");

    /**
     * @param params the names of all params that it mentions
     * @param uses the names that it uses as literals
     */
    record Definition(
            YamlNode.Scalar name,
            YamlNode body,
            YamlNode.Mapping defaults,
            long size,
            int depth,
            Set<String> params,
            List<String> uses) {}

    /** By kind, which is "goal" or "tactic", and then by name. */
    private final Map<String, Map<String, Definition>> definitions =
            Map.of("goal", new LinkedHashMap<>(), "tactic", new LinkedHashMap<>());

    private final Map<String, Long> sizes = new HashMap<>();
    private final Set<Source> used = new HashSet<>();

    public static Map<String, Object> schema(String kind) {
        Map<String, Object> withDefaults = JsonSchemas.object(
                List.of(PARAMS, Key.required(DO.name(), ValueTypes.deferred(JsonSchemas.ref(kind)), DO.description())));
        return JsonSchemas.of(
                "type", "object", "additionalProperties", JsonSchemas.either(JsonSchemas.ref(kind), withDefaults));
    }

    Map<String, Definition> all(String kind) {
        return Objects.requireNonNull(definitions.get(kind));
    }

    /** @throws InvalidInputException if the name is taken */
    public void define(String kind, YamlNode.Entry entry, ParseContext context) {
        YamlNode body = entry.value();
        YamlNode.Mapping defaults = YamlNode.Mapping.empty(body.source());
        if (body instanceof YamlNode.Mapping mapping && mapping.get(PARAMS.name()) != null) {
            Fields fields =
                    Fields.read("the " + kind + " " + entry.key().describe(), mapping, List.of(PARAMS, DO), context);
            body = fields.get(DO);
            defaults = fields.get(PARAMS);
        }
        Set<String> params = new TreeSet<>();
        List<String> uses = new ArrayList<>();
        scan(entry.value(), params, uses);
        Definition first = all(kind)
                .putIfAbsent(
                        entry.key().text(),
                        new Definition(entry.key(), body, defaults, body.size(), body.depth(), params, uses));
        if (first != null) {
            throw new InvalidInputException(
                    entry.key().source(),
                    "the " + kind + " " + entry.key().describe() + " is already defined at "
                            + SourceExcerpt.place(first.name.source()));
        }
    }

    private static void scan(YamlNode node, Set<String> params, List<String> uses) {
        if (node instanceof YamlNode.Scalar scalar
                && (scalar.text().contains("${") || scalar.text().contains("params"))) {
            PARAM.matcher(scalar.text())
                    .results()
                    .forEach(match -> params.add(Objects.requireNonNullElse(match.group(1), match.group(2))));
        }
        YamlNode use = node instanceof YamlNode.Mapping mapping ? mapping.get("use") : null;
        YamlNode name =
                use instanceof YamlNode.Mapping keys ? keys.get(keys.get("goal") == null ? "tactic" : "goal") : use;
        if (name instanceof YamlNode.Scalar scalar) {
            uses.add(scalar.text());
        }
        node.children().forEach(child -> scan(child, params, uses));
    }

    /** A lower bound on the nodes that a use of this name expands to, found without expanding it. */
    synchronized long leastSize(String name, int depth) {
        Long known = sizes.putIfAbsent(name, 0L);
        if (known != null || depth > TestParseState.MAX_DEPTH) {
            return Objects.requireNonNullElse(known, 0L);
        }
        long least = definitions.values().stream()
                .flatMap(ofKind -> Stream.ofNullable(ofKind.get(name)))
                .mapToLong(definition -> definition.size
                        + definition.uses.stream()
                                .mapToLong(inner -> leastSize(inner, depth + 1))
                                .sum())
                .min()
                .orElse(0);
        sizes.put(name, Math.min(least, Integer.MAX_VALUE));
        return least;
    }

    synchronized void noteUse(Definition definition) {
        used.add(definition.name.source());
    }

    /** Reports the errors in definitions that no test has used, as far as they do not depend on params. */
    public synchronized void checkUnused(Path file, ParseContext context) {
        for (StepGrammar<?> grammar : List.of(StepTypes.goals(), StepTypes.tactics())) {
            for (Definition definition : all(grammar.noun()).values()) {
                if (definition.name.source().file().equals(file) && !used.contains(definition.name.source())) {
                    ParseContext open = context.with(context.params().open()).binding("it");
                    context.diagnostics()
                            .attempt(() -> open.parseState()
                                    .expand(
                                            grammar.noun(),
                                            definition,
                                            definition.name.source(),
                                            () -> grammar.read(definition.body, open)));
                }
            }
        }
    }
}
