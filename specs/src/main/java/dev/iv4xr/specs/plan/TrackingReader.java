package dev.iv4xr.specs.plan;

import dev.iv4xr.engine.connector.Source;
import dev.iv4xr.engine.model.Abstraction;
import dev.iv4xr.specs.diagnostic.Excerpt;
import dev.iv4xr.specs.diagnostic.Mistake;
import dev.iv4xr.specs.language.Fields;
import dev.iv4xr.specs.language.Key;
import dev.iv4xr.specs.language.Shapes;
import dev.iv4xr.specs.language.Type;
import dev.iv4xr.specs.language.Types;
import dev.iv4xr.specs.model.StoredModel;
import dev.iv4xr.specs.yaml.Node;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads what any test may keep count of: the model that it extends, and {@code min-coverage}. */
final class TrackingReader {
    private static final Type<Double> HOW_MANY = Types.POSITIVE_COUNT.map(Long::doubleValue);

    private static final Key<Path> FILE = Key.optional("file", Types.OUTPUT_PATH, "A model file to extend.");
    private static final List<Key<?>> OF_MODEL = List.of(FILE, ScriptlessReader.ABSTRACTION);
    private static final List<Key<Double>> MEASURES = List.of(
            Key.optional("area", Types.SHARE, "The share of the ground that must be seen."),
            Key.optional("walked", Types.SHARE, "The share of the ground that must be walked on."),
            Key.optional("used", Types.SHARE, "The share of the usable entities seen that must be used."),
            Key.optional("squaresSeen", HOW_MANY, "How many squares of the ground must be seen."),
            Key.optional("squaresWalked", HOW_MANY, "How many squares of the ground must be walked on."),
            Key.optional("entitiesSeen", HOW_MANY, "How many entities must be seen."),
            Key.optional("entitiesUsed", HOW_MANY, "How many entities must be used."),
            Key.optional("states", HOW_MANY, "How many states must be visited."),
            Key.optional("transitions", HOW_MANY, "How many transitions must be taken."),
            Key.optional(Tracking.CODE, Types.SHARE, "The share of the game's lines that must be run."));

    static final List<Key<?>> KEYS =
            Stream.concat(OF_MODEL.stream(), MEASURES.stream()).toList();
    static final Type<Fields> MINIMUMS = Types.fields("min-coverage", List.copyOf(MEASURES))
            .where(given -> MEASURES.stream().anyMatch(given::has), "at least one measure, such as area: 0.9");
    static final Type<Fields> MODEL = Type.of(
            Shapes.either(Shapes.TEXT, Shapes.object(OF_MODEL)),
            (node, context) -> Fields.read(
                    "model",
                    node instanceof Node.Mapping keys ? keys : Node.Mapping.of(FILE.name(), node),
                    OF_MODEL,
                    context));

    private TrackingReader() {}

    /** @throws Mistake if the model's file is unsound, so that nothing runs that could overwrite it */
    static Tracking read(Fields test, Sut sut) {
        Optional<Fields> modelling = test.find(SpecKeys.SCRIPTLESS).or(() -> test.find(SpecKeys.MODEL));
        Map<String, Double> minimums = minimums(test, sut);
        boolean modelled =
                modelling.isPresent() || minimums.keySet().stream().anyMatch(name -> !name.equals(Tracking.CODE));
        if (modelled && test.has(SpecKeys.AGENTS)) {
            throw new Mistake(
                    test.source(SpecKeys.AGENTS),
                    "a model and its coverage follow one agent, so this test cannot have 'agents'");
        }
        Key<Path> key = test.has(SpecKeys.SCRIPTLESS) ? ScriptlessReader.MODEL : FILE;
        Path file = modelling.flatMap(fields -> fields.find(key)).orElse(null);
        Abstraction abstraction = modelling
                .flatMap(fields -> fields.find(ScriptlessReader.ABSTRACTION))
                .map(Abstraction::new)
                .orElse(null);
        if (file != null && Files.exists(file)) {
            requireExtendable(file, abstraction, modelling.orElseThrow().source(key));
        }
        Path policy = test.find(SpecKeys.LEARN)
                .flatMap(learn -> learn.find(LearnReader.POLICY))
                .orElse(null);
        return new Tracking(modelled, file, abstraction, minimums, test.source(SpecKeys.MIN_COVERAGE), policy);
    }

    private static Map<String, Double> minimums(Fields test, Sut sut) {
        Map<String, Double> minimums = new LinkedHashMap<>();
        test.find(SpecKeys.MIN_COVERAGE)
                .ifPresent(given ->
                        MEASURES.forEach(key -> given.find(key).ifPresent(least -> minimums.put(key.name(), least))));
        if (minimums.containsKey(Tracking.CODE) && sut.coverage() == null) {
            throw new Mistake(
                    test.source(SpecKeys.MIN_COVERAGE),
                    "a minimum for 'code' needs 'coverage' under sut: the file that the game writes");
        }
        return minimums;
    }

    private static void requireExtendable(Path file, @Nullable Abstraction wanted, Source place) {
        Abstraction stored;
        try {
            stored = StoredModel.read(file).chart().abstraction();
        } catch (Mistake unsound) {
            throw new Mistake(place, String.valueOf(unsound.getMessage()));
        }
        if (wanted != null && !wanted.equals(stored)) {
            throw new Mistake(
                    place,
                    "the model " + Excerpt.file(file) + " has the abstraction " + stored.names()
                            + "; keep that, or give this test a file of its own");
        }
    }
}
