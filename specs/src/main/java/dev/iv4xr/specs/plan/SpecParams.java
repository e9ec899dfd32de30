package dev.iv4xr.specs.plan;

import dev.iv4xr.specs.diagnostic.Diagnostics;
import dev.iv4xr.specs.diagnostic.Secrets;
import dev.iv4xr.specs.language.Params;
import dev.iv4xr.specs.written.SecretPlaceholders;
import dev.iv4xr.specs.yaml.YamlFile;
import dev.iv4xr.specs.yaml.YamlNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The params of one spec: those that it declares, overridden by -p and by a test's matrix. */
final class SpecParams {
    private final PlanningContext planning;
    private final Map<String, YamlNode> declared = new LinkedHashMap<>();
    private final List<YamlNode> secrets;
    /** The names of the secrets of included files, which need not be params of this spec. */
    private final List<YamlNode> borrowed = new ArrayList<>();

    SpecParams(YamlNode.Mapping top, PlanningContext planning) {
        this.planning = planning;
        secrets = secretsOf(top);
        declaredBy(top)
                .forEach(entry ->
                        declared.put(entry.key().text(), override(entry).orElse(entry.value())));
    }

    private static Stream<YamlNode.Entry> declaredBy(YamlNode.Mapping top) {
        return Stream.of(SpecKeys.SECRETS, SpecKeys.PARAMS)
                .flatMap(key -> top.get(key.name()) instanceof YamlNode.Mapping block
                        ? block.entries().values().stream()
                        : Stream.empty());
    }

    /** Puts the spec's secrets back in place of their placeholders, which a spec that a run wrote may contain. */
    YamlNode.Mapping restored(YamlNode.Mapping top) {
        if (secrets.isEmpty()) {
            return top;
        }
        Params params = with(Map.of());
        Secrets own = new Secrets();
        secrets.forEach(name -> new Diagnostics()
                .attempt(() -> params.texts(name))
                .ifPresent(texts -> texts.forEach(text -> own.add(params.qualified(name), text))));
        return (YamlNode.Mapping) SecretPlaceholders.restore(top, own);
    }

    /** What -p gives in place of this value, if anything. */
    Optional<YamlNode> override(YamlNode.Entry entry) {
        String name = entry.key().text();
        planning.declared().add(name);
        String override = planning.overrides().get(name);
        if (override == null) {
            return Optional.empty();
        }
        // A value from the command line is literal, so references in it are escaped.
        return entry.value() instanceof YamlNode.Scalar scalar
                ? Optional.of(new YamlNode.Scalar(
                        override.replace("${", "$${"),
                        !override.isEmpty() && (scalar.plain() || scalar.text().equals(Secrets.MASK)),
                        scalar.source()))
                : planning.diagnostics()
                        .attempt(() -> YamlFile.parse(Path.of("-p " + name), override, planning.diagnostics()));
    }

    /** The params for one combination of a matrix. Their secrets are registered for masking. */
    Params with(Map<String, YamlNode> combination) {
        Map<String, YamlNode> all = new LinkedHashMap<>(declared);
        all.putAll(combination);
        Params params = new Params(planning.environment());
        all.forEach((name, value) -> params.declare(name, value, planning.diagnostics()));
        mask(secrets, params, planning.diagnostics());
        mask(borrowed, params, new Diagnostics());
        return params;
    }

    private void mask(List<YamlNode> names, Params params, Diagnostics diagnostics) {
        names.forEach(name -> diagnostics
                .attempt(() -> params.texts(name))
                .ifPresent(texts -> texts.forEach(text -> planning.secrets().add(params.qualified(name), text))));
    }

    /** The goals of an included file see this spec's params, so a param that is secret there is secret here too. */
    void keepSecretsOf(YamlNode.Mapping included) {
        List<YamlNode> names = secretsOf(included);
        if (!names.isEmpty()) {
            borrowed.addAll(names);
            with(Map.of());
            // An error message about that file could show its own values.
            Params its = new Params(planning.environment());
            Diagnostics unheard = new Diagnostics();
            declaredBy(included).forEach(entry -> its.declare(entry.key().text(), entry.value(), unheard));
            mask(names, its, unheard);
        }
    }

    private static List<YamlNode> secretsOf(YamlNode.Mapping top) {
        YamlNode named = top.get(SpecKeys.SECRETS.name());
        if (named instanceof YamlNode.Mapping given) {
            return given.entries().values().stream()
                    .<YamlNode>map(YamlNode.Entry::key)
                    .toList();
        }
        return named instanceof YamlNode.Items list
                ? list.items()
                : Stream.ofNullable(named).toList();
    }
}
