package dev.iv4xr.specs.plan;

import dev.iv4xr.engine.world.Names;
import dev.iv4xr.specs.diagnostic.Diagnostics;
import dev.iv4xr.specs.diagnostic.Mistake;
import dev.iv4xr.specs.language.Context;
import dev.iv4xr.specs.language.EmotionKeys;
import dev.iv4xr.specs.language.EmotionReader;
import dev.iv4xr.specs.language.Fields;
import dev.iv4xr.specs.language.Library;
import dev.iv4xr.specs.language.Params;
import dev.iv4xr.specs.language.Setting;
import dev.iv4xr.specs.language.Types;
import dev.iv4xr.specs.rules.Clauses;
import dev.iv4xr.specs.rules.Rules;
import dev.iv4xr.specs.yaml.Node;
import dev.iv4xr.specs.yaml.YamlFile;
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
    private final Planning planning;
    private final Diagnostics diagnostics;
    private final Library library = new Library();
    private final Map<List<Clauses>, Rules> programs = new HashMap<>();
    private final Node.Mapping top;
    private final SpecParams params;
    private final Context base;
    private final Fields file;
    private final List<Clauses> rules;
    private final List<Node> emotions;
    private long nodesLeft;

    /** @throws Mistake if no test of the file can be read */
    SpecReader(SpecFile spec, Node root, Planning planning) {
        this.spec = spec;
        this.planning = planning;
        diagnostics = planning.diagnostics();
        Setting bare =
                new Setting(library, new Rules(List.of(), diagnostics), null, planning.files(), Setting.MOST_NODES);
        Context blank = new Context(
                diagnostics, planning.expressions(), new Params(planning.environment()), null, Set.of(), bare);
        ModelMark.refuse(spec, root, diagnostics);
        Node.Mapping written = SpecKeys.top(root, blank);
        top = new SpecParams(written, planning).restored(written);
        params = new SpecParams(top, planning);
        base = blank.with(params.with(Map.of()));
        file = Fields.readWhatFits("a spec", top, SpecKeys.OF_FILE, base);
        anchored(bare);
        Includes includes = new Includes(library, params, base);
        includes.add(spec.file(), file);
        rules = includes.rules;
        emotions = includes.emotions;
        nodesLeft = Setting.MOST_NODES - top.size();
    }

    /** Returns the tests that are sound, and records what is wrong with the others. */
    List<TestCase> read() {
        List<Node> tests = file.find(SpecKeys.TESTS).orElseGet(this::withoutTests);
        List<Matrix> matrices = tests.stream()
                .map(test -> diagnostics.attempt(() -> matrix(test)).orElse(null))
                .toList();
        charge(tests, matrices);
        List<TestCase> read = new ArrayList<>();
        for (int i = 0; i < tests.size(); i++) {
            Matrix matrix = matrices.get(i);
            if (matrix != null) {
                read.addAll(combinations(tests.get(i), matrix));
            }
        }
        Context context = base.with(setting(rules));
        if (tests.isEmpty()) {
            inherited(context);
        }
        library.checkUnused(spec.file(), context);
        return read;
    }

    private List<TestCase> combinations(Node test, Matrix matrix) {
        List<TestCase> read = new ArrayList<>();
        Set<String> used = new HashSet<>();
        int mistakes = diagnostics.mistakes();
        for (long index = 0; index < matrix.size() && nodesLeft >= 0; index++) {
            Params its = matrix.values().isEmpty() ? base.params() : params.with(matrix.combination(index));
            diagnostics.attempt(() -> test(test, its, matrix.suffix(its))).ifPresent(read::add);
            used.addAll(its.used());
        }
        // A part with a mistake was not read to its end.
        if (read.size() == matrix.size() && diagnostics.mistakes() == mistakes) {
            matrix.refuseUnused(used, diagnostics);
        }
        return read;
    }

    private List<Node> withoutTests() {
        if (planning.standIn() != null) {
            return List.of(planning.standIn());
        }
        boolean isLibrary = SpecKeys.OF_LIBRARY.stream().anyMatch(key -> top.get(key.name()) != null)
                && top.get(SpecKeys.SUT.name()) == null;
        boolean reported = top.entries().keySet().stream()
                .anyMatch(key -> Names.likelyMeant(key, List.of("tests")).isPresent());
        if (!isLibrary && !reported) {
            diagnostics.mistake(top.source(), "a spec needs 'tests': a list of tests");
        }
        return List.of();
    }

    private Matrix matrix(Node test) {
        Node node = Types.MAPPING.read(test, base).get(SpecKeys.MATRIX.name());
        return node == null ? Matrix.NONE : Matrix.read(node, params::override, base);
    }

    /** Refuses too many tests, or too large ones, before any is made. */
    private void charge(List<Node> tests, List<Matrix> matrices) {
        long count = 0;
        for (int i = 0; i < tests.size(); i++) {
            long size = matrices.get(i) == null ? 0 : matrices.get(i).size();
            count += size;
            if (size > 1 && tests.get(i) instanceof Node.Mapping test) {
                nodesLeft -= (size - 1)
                        * (test.size()
                                - Objects.requireNonNull(test.get(SpecKeys.MATRIX.name()))
                                        .size());
            }
            if (count > YamlFile.MOST_TESTS || nodesLeft < 0) {
                throw new Mistake(
                        tests.get(i).source(),
                        count > YamlFile.MOST_TESTS ? YamlFile.TOO_MANY_TESTS : Setting.TOO_LARGE);
            }
        }
    }

    private Setting setting(List<Clauses> clauses) {
        return anchored(new Setting(
                library,
                programs.computeIfAbsent(clauses, program -> new Rules(program, diagnostics)),
                file.find(SpecKeys.COVERAGE).map(LinkedHashSet::new).orElse(null),
                planning.files(),
                nodesLeft));
    }

    private Setting anchored(Setting setting) {
        file.find(DerivedFrom.KEY).ifPresent(origin -> setting.moveAnchor(spec.file(), origin.model()));
        file.find(SpecKeys.RELATIVE_TO).ifPresent(origin -> setting.moveAnchor(spec.file(), origin));
        return setting;
    }

    private Fields inherited(Context context) {
        return Fields.readWhatFits("a spec", SpecKeys.only(top, SpecKeys.INHERITED), SpecKeys.INHERITED, context);
    }

    private TestCase test(Node node, Params its, String suffix) {
        Node.Mapping test = Types.MAPPING.read(node, base);
        // Its expressions are checked against its rules, so those come first.
        List<Clauses> own = Fields.readWhatFits(
                        "a test", SpecKeys.only(test, List.of(SpecKeys.RULES)), List.of(SpecKeys.RULES), base)
                .get(SpecKeys.RULES, List.of());
        Context context = base.with(its)
                .with(setting(
                        own.isEmpty()
                                ? rules
                                : Stream.concat(rules.stream(), own.stream()).toList()));
        try {
            EmotionReader.install(
                    Stream.concat(emotions.stream(), Stream.ofNullable(test.get(EmotionKeys.EMOTIONS.name())))
                            .toList(),
                    planning.suts().connectors(),
                    context);
            return new TestReader(test, this::inherited, planning, context).read(spec, file, suffix);
        } finally {
            nodesLeft = context.setting().nodesLeft();
        }
    }
}
