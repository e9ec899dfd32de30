package dev.iv4xr.specs.plan;

import dev.iv4xr.engine.connector.Connector;
import dev.iv4xr.specs.language.EmotionKeys;
import dev.iv4xr.specs.language.Formulas;
import dev.iv4xr.specs.language.Grammar;
import dev.iv4xr.specs.language.GrammarShape;
import dev.iv4xr.specs.language.Key;
import dev.iv4xr.specs.language.Language;
import dev.iv4xr.specs.language.Parameters;
import dev.iv4xr.specs.language.Shapes;
import dev.iv4xr.specs.oracle.OracleReader;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The JSON Schema of a spec, made from the same declarations that read one. */
public final class Schema {
    private Schema() {}

    /** As maps, lists and plain values. It is of draft 7, which editors know best. */
    public static Map<String, Object> of(List<Connector> connectors) {
        Map<String, Object> definitions = new LinkedHashMap<>();
        definitions.put(
                "test",
                Shapes.plus(
                        Shapes.object(SpecKeys.OF_TEST),
                        "oneOf",
                        SpecKeys.WAYS.stream()
                                .map(key -> Shapes.requiring(key.name()))
                                .toList()));
        definitions.put("sut", sut(connectors));
        for (Grammar<?> grammar : List.of(Language.goals(), Language.tactics())) {
            definitions.put(grammar.noun(), GrammarShape.of(grammar));
            definitions.put(
                    grammar.noun() + "-step",
                    GrammarShape.mapping(grammar.forms().values(), grammar.common()));
        }
        definitions.put(
                "formula",
                Shapes.either(
                        Shapes.TEXT,
                        GrammarShape.mapping(Formulas.GRAMMAR.forms().values(), List.of())));
        List<Connector> declaring =
                connectors.stream().filter(connector -> !connector.negotiates()).toList();
        declaring.forEach(connector -> definitions.put(
                options(connector),
                Shapes.optionalObject(Parameters.keys(connector.offer().options()))));
        Map<String, Object> file =
                Shapes.of("$schema", "http://json-schema.org/draft-07/schema#", "title", "An iv4xr spec, version 1");
        file.putAll(Shapes.object(SpecKeys.OF_FILE));
        return Shapes.plus(
                file,
                "patternProperties",
                Shapes.of("^x-", Shapes.of("description", "Ignored: a place to keep anchors.")),
                "anyOf",
                Stream.concat(Stream.of(SpecKeys.TESTS), SpecKeys.OF_LIBRARY.stream())
                        .map(key -> Shapes.requiring(key.name()))
                        .toList(),
                "allOf",
                declaring.stream().map(Schema::inheritedOptions).toList(),
                "definitions",
                definitions);
    }

    /** Every key of a file, a test, an agent, a sut and a launch. */
    public static List<Key<?>> keys() {
        return Stream.of(
                        SpecKeys.OF_FILE,
                        SpecKeys.OF_TEST,
                        SpecKeys.OF_AGENT,
                        SutReader.KEYS,
                        LaunchReader.KEYS,
                        ScriptlessReader.KEYS,
                        TrackingReader.KEYS,
                        OracleReader.KEYS,
                        EmotionKeys.ALL,
                        LearnReader.KEYS,
                        Formulas.KEYS)
                .flatMap(List::stream)
                .toList();
    }

    private static String options(Connector connector) {
        return "options-of-" + connector.name().replaceAll("[^\\w-]", "_");
    }

    private static Map<String, Object> having(String key, Object shape) {
        return Shapes.of("properties", Shapes.of(key, shape));
    }

    private static Map<String, Object> names(Connector connector) {
        return Shapes.plus(having("connector", Shapes.of("const", connector.name())), "required", List.of("connector"));
    }

    private static Map<String, Object> sut(List<Connector> connectors) {
        List<Object> known = new ArrayList<>();
        connectors.forEach(
                connector -> known.add(Shapes.of("const", connector.name(), "description", connector.description())));
        known.add(Shapes.PARAM);
        List<Object> rules = new ArrayList<>(List.of(having("connector", Shapes.either(known.toArray()))));
        connectors.stream()
                .filter(connector -> !connector.negotiates())
                .forEach(connector -> rules.add(
                        Shapes.of("if", names(connector), "then", having("with", Shapes.ref(options(connector))))));
        return Shapes.plus(Shapes.object(SutReader.KEYS), "allOf", rules);
    }

    /** A test that names no connector of its own takes the options of its file's. */
    private static Map<String, Object> inheritedOptions(Connector connector) {
        Map<String, Object> sut =
                Shapes.of("if", Shapes.requiring("connector"), "else", having("with", Shapes.ref(options(connector))));
        return Shapes.of(
                "if", Shapes.plus(having("sut", names(connector)), "required", List.of("sut")),
                "then", having("tests", Shapes.of("items", having("sut", sut))));
    }
}
