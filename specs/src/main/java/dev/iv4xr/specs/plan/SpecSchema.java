package dev.iv4xr.specs.plan;

import dev.iv4xr.engine.connector.Connector;
import dev.iv4xr.specs.language.ConnectorParameters;
import dev.iv4xr.specs.language.FormulaGrammar;
import dev.iv4xr.specs.language.GrammarSchema;
import dev.iv4xr.specs.language.JsonSchemas;
import dev.iv4xr.specs.language.Key;
import dev.iv4xr.specs.language.StepGrammar;
import dev.iv4xr.specs.language.StepTypes;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The JSON Schema of a spec, made from the same declarations that read one. */
final class SpecSchema {
    private SpecSchema() {}

    /** It follows draft 7, which has the widest support in editors. */
    static Map<String, Object> of(List<Connector> connectors, List<TestSyntax<?>> kinds) {
        Map<String, Object> definitions = new LinkedHashMap<>();
        definitions.put(
                "test",
                JsonSchemas.plus(
                        JsonSchemas.object(SpecKeys.ofTest(kinds)),
                        "oneOf",
                        SpecKeys.ways(kinds).stream()
                                .map(key -> JsonSchemas.requiring(key.name()))
                                .toList()));
        definitions.put("sut", sut(connectors));
        definitions.put("selector", GrammarSchema.selector());
        for (StepGrammar<?> grammar : List.of(StepTypes.goals(), StepTypes.tactics())) {
            definitions.put(grammar.noun(), GrammarSchema.of(grammar));
            definitions.put(
                    grammar.noun() + "-step",
                    GrammarSchema.mapping(grammar.steps().values(), grammar.common()));
        }
        definitions.put(
                "formula",
                JsonSchemas.either(
                        JsonSchemas.TEXT,
                        GrammarSchema.mapping(FormulaGrammar.GRAMMAR.steps().values(), List.of())));
        List<Connector> declaring =
                connectors.stream().filter(SpecSchema::declaresOptions).toList();
        declaring.forEach(connector -> definitions.put(options(connector), optionsSchema(connector)));
        Map<String, Object> file = JsonSchemas.of(
                "$schema", "http://json-schema.org/draft-07/schema#", "title", "An iv4xr spec, version 1");
        file.putAll(JsonSchemas.object(SpecKeys.OF_FILE));
        return JsonSchemas.plus(
                file,
                "patternProperties",
                JsonSchemas.of("^x-", JsonSchemas.of("description", "Ignored: a place to keep anchors.")),
                "anyOf",
                Stream.concat(Stream.of(SpecKeys.TESTS), SpecKeys.OF_LIBRARY.stream())
                        .map(key -> JsonSchemas.requiring(key.name()))
                        .toList(),
                "allOf",
                declaring.stream().map(SpecSchema::inheritedOptions).toList(),
                "definitions",
                definitions);
    }

    private static boolean declaresOptions(Connector connector) {
        return !connector.negotiates() || !connector.startOptions().isEmpty();
    }

    private static Map<String, Object> optionsSchema(Connector connector) {
        List<Key<Object>> keys = new ArrayList<>(ConnectorParameters.startKeys(connector));
        keys.addAll(ConnectorParameters.keys(connector.offer().options()));
        return JsonSchemas.plus(JsonSchemas.optionalObject(keys), "additionalProperties", connector.negotiates());
    }

    private static String options(Connector connector) {
        return "options-of-" + connector.name().replaceAll("[^\\w-]", "_");
    }

    private static Map<String, Object> having(String key, Object shape) {
        return JsonSchemas.of("properties", JsonSchemas.of(key, shape));
    }

    private static Map<String, Object> names(Connector connector) {
        return JsonSchemas.plus(
                having("connector", JsonSchemas.of("const", connector.name())), "required", List.of("connector"));
    }

    private static Map<String, Object> sut(List<Connector> connectors) {
        List<Object> known = new ArrayList<>();
        connectors.forEach(connector ->
                known.add(JsonSchemas.of("const", connector.name(), "description", connector.description())));
        known.add(JsonSchemas.PARAM);
        List<Object> rules = new ArrayList<>(List.of(having("connector", JsonSchemas.either(known.toArray()))));
        connectors.stream()
                .filter(SpecSchema::declaresOptions)
                .forEach(connector -> rules.add(JsonSchemas.of(
                        "if", names(connector), "then", having("with", JsonSchemas.ref(options(connector))))));
        return JsonSchemas.plus(JsonSchemas.object(SutReader.KEYS), "allOf", rules);
    }

    /** A test that names no connector of its own takes the options of its file's. */
    private static Map<String, Object> inheritedOptions(Connector connector) {
        Map<String, Object> sut = JsonSchemas.of(
                "if", JsonSchemas.requiring("connector"), "else", having("with", JsonSchemas.ref(options(connector))));
        return JsonSchemas.of(
                "if", JsonSchemas.plus(having("sut", names(connector)), "required", List.of("sut")),
                "then", having("tests", JsonSchemas.of("items", having("sut", sut))));
    }
}
