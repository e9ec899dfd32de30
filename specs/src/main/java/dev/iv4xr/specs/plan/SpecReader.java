package dev.iv4xr.specs.plan;

import dev.iv4xr.engine.world.Names;
import dev.iv4xr.specs.diagnostic.Diagnostics;
import dev.iv4xr.specs.diagnostic.InvalidInputException;
import dev.iv4xr.specs.language.Fields;
import dev.iv4xr.specs.language.NamedSteps;
import dev.iv4xr.specs.language.Params;
import dev.iv4xr.specs.language.ParseContext;
import dev.iv4xr.specs.language.TestParseState;
import dev.iv4xr.specs.language.ValueTypes;
import dev.iv4xr.specs.rules.PrologProgram;
import dev.iv4xr.specs.rules.PrologSource;
import dev.iv4xr.specs.yaml.YamlFile;
import dev.iv4xr.specs.yaml.YamlNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Reads the tests of one spec file. */
final class SpecReader {

    private final SpecFile spec;
    private final PlanningContext planning;
    private final Diagnostics diagnostics;
    private final NamedSteps library = new NamedSteps();
    private final Map<List<PrologSource>, PrologProgram> programs = new HashMap<>();
    private final YamlNode.Mapping top;
    private final SpecParams params;
    private final ParseContext base;
    private final Fields file;
    private final List<PrologSource> rules;
    private final List<Fields> layers;
    private long nodesLeft;

    /** @throws InvalidInputException if no test of the file can be read */
    SpecReader(SpecFile spec, YamlNode root, PlanningContext planning) {
        this.spec = spec;
        this.planning = planning;
        diagnostics = planning.diagnostics();
        TestParseState bare = new TestParseState(
                library, new PrologProgram(List.of(), diagnostics), null, planning.files(), TestParseState.MAX_NODES);
        ParseContext blank = new ParseContext(diagnostics, new Params(planning.environment()), null, Set.of(), bare);
        SpecExtensions.refuseModel(root, spec.root().equals(spec.file()), diagnostics);
        YamlNode.Mapping written = SpecKeys.top(root, blank);
        top = new SpecParams(written, planning).restored(written);
        params = new SpecParams(top, planning);
        base = blank.with(params.with(Map.of()));
        file = Fields.readLeniently("a spec", top, SpecKeys.OF_FILE, base);
        anchored(bare);
        Includes includes = new Includes(library, params, base);
        includes.add(spec.file(), file);
        rules = includes.rules;
        layers = includes.layers;
        nodesLeft = TestParseState.MAX_NODES - top.size();
    }

    /** Returns the valid tests, and records the errors of the others. */
    List<TestCase> read() {
        List<YamlNode> tests = file.find(SpecKeys.TESTS).orElseGet(this::withoutTests);
        List<TestMatrix> matrices = tests.stream()
                .map(test -> diagnostics.attempt(() -> matrix(test)).orElse(null))
                .toList();
        charge(tests, matrices);
        List<TestCase> read = new ArrayList<>();
        for (int i = 0; i < tests.size(); i++) {
            TestMatrix matrix = matrices.get(i);
            if (matrix != null) {
                read.addAll(combinations(tests.get(i), matrix));
            }
        }
        ParseContext context = base.with(parseState(rules));
        if (tests.isEmpty()) {
            inherited(context);
        }
        library.checkUnused(spec.file(), context);
        return read;
    }

    private List<TestCase> combinations(YamlNode test, TestMatrix matrix) {
        List<TestCase> read = new ArrayList<>();
        Set<String> used = new HashSet<>();
        int mistakes = diagnostics.errorCount();
        for (long index = 0; index < matrix.size() && nodesLeft >= 0; index++) {
            Params its = matrix.values().isEmpty() ? base.params() : params.with(matrix.combination(index));
            diagnostics.attempt(() -> test(test, its, matrix.suffix(its))).ifPresent(read::add);
            used.addAll(its.used());
        }
        // A test with an error was not read to its end, so it may use more names.
        if (read.size() == matrix.size() && diagnostics.errorCount() == mistakes) {
            matrix.refuseUnused(used, diagnostics);
        }
        return read;
    }

    private List<YamlNode> withoutTests() {
        if (planning.defaultTest() != null) {
            return List.of(planning.defaultTest());
        }
        boolean isLibrary = SpecKeys.OF_LIBRARY.stream().anyMatch(key -> top.get(key.name()) != null)
                && top.get(SpecKeys.SUT.name()) == null;
        boolean reported = top.entries().keySet().stream()
                .anyMatch(key -> Names.likelyMeant(key, List.of("tests")).isPresent());
        if (!isLibrary && !reported) {
            diagnostics.error(top.source(), "a spec needs 'tests': a list of tests");
        }
        return List.of();
    }

    private TestMatrix matrix(YamlNode test) {
        YamlNode node = ValueTypes.MAPPING.read(test, base).get(SpecKeys.MATRIX.name());
        return node == null ? TestMatrix.NONE : TestMatrix.read(node, params::override, base);
    }

    /** Refuses too many tests, or too large ones, before any is made. */
    private void charge(List<YamlNode> tests, List<TestMatrix> matrices) {
        long count = 0;
        for (int i = 0; i < tests.size(); i++) {
            long size = matrices.get(i) == null ? 0 : matrices.get(i).size();
            count += size;
            if (size > 1 && tests.get(i) instanceof YamlNode.Mapping test) {
                nodesLeft -= (size - 1)
                        * (test.size()
                                - Objects.requireNonNull(test.get(SpecKeys.MATRIX.name()))
                                        .size());
            }
            if (count > YamlFile.MAX_TESTS || nodesLeft < 0) {
                throw new InvalidInputException(
                        tests.get(i).source(),
                        count > YamlFile.MAX_TESTS ? YamlFile.TOO_MANY_TESTS : TestParseState.TOO_LARGE);
            }
        }
    }

    private TestParseState parseState(List<PrologSource> clauses) {
        return anchored(new TestParseState(
                library,
                programs.computeIfAbsent(clauses, program -> new PrologProgram(program, diagnostics)),
                file.find(SpecKeys.COVERAGE).map(LinkedHashSet::new).orElse(null),
                planning.files(),
                nodesLeft));
    }

    private TestParseState anchored(TestParseState parseState) {
        SpecExtensions.origin(file).ifPresent(origin -> parseState.moveAnchor(spec.file(), origin.model()));
        file.find(SpecKeys.RELATIVE_TO).ifPresent(origin -> parseState.moveAnchor(spec.file(), origin));
        return parseState;
    }

    private Fields inherited(ParseContext context) {
        return Fields.readLeniently("a spec", SpecKeys.only(top, SpecKeys.INHERITED), SpecKeys.INHERITED, context);
    }

    private TestCase test(YamlNode node, Params its, String suffix) {
        YamlNode.Mapping test = ValueTypes.MAPPING.read(node, base);
        // Its expressions are checked against its rules, so those come first.
        List<PrologSource> own = Fields.readLeniently(
                        "a test", SpecKeys.only(test, List.of(SpecKeys.RULES)), List.of(SpecKeys.RULES), base)
                .get(SpecKeys.RULES, List.of());
        ParseContext context = base.with(its)
                .with(parseState(
                        own.isEmpty()
                                ? rules
                                : Stream.concat(rules.stream(), own.stream()).toList()));
        try {
            for (LayeredKey layered : SpecExtensions.LAYERED) {
                List<YamlNode> values = Stream.concat(
                                layers.stream().flatMap(layer -> layer.find(layered.key()).stream()),
                                Stream.ofNullable(test.get(layered.key().name())))
                        .toList();
                if (!values.isEmpty()) {
                    layered.read(values, planning.suts().connectors(), context);
                }
            }
            return new TestReader(test, this::inherited, planning, context).read(spec, file, suffix);
        } finally {
            nodesLeft = context.parseState().nodesLeft();
        }
    }
}
