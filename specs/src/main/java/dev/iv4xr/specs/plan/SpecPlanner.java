package dev.iv4xr.specs.plan;

import dev.iv4xr.engine.connector.Connector;
import dev.iv4xr.engine.connector.Source;
import dev.iv4xr.engine.world.Names;
import dev.iv4xr.specs.diagnostic.Diagnostics;
import dev.iv4xr.specs.diagnostic.Secrets;
import dev.iv4xr.specs.diagnostic.SourceExcerpt;
import dev.iv4xr.specs.known.KnownFile;
import dev.iv4xr.specs.language.ParseContext;
import dev.iv4xr.specs.language.ValueTypes;
import dev.iv4xr.specs.yaml.YamlFile;
import dev.iv4xr.specs.yaml.YamlNode;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Makes a plan from files and folders. */
public final class SpecPlanner {
    private final Collection<Connector> connectors;
    private final List<TestSyntax<?>> kinds;
    private final ModelFileCheck models;
    private final Map<String, String> environment;

    public SpecPlanner(
            Collection<Connector> connectors,
            List<? extends TestSyntax<?>> kinds,
            ModelFileCheck models,
            Map<String, String> environment) {
        this.kinds = List.copyOf(kinds);
        this.models = models;
        this.connectors = connectors;
        this.environment = environment;
    }

    /** @param overrides values for params, each of which some spec must declare */
    public SpecPlan plan(List<Path> paths, Map<String, String> overrides) {
        return plan(diagnostics -> files(paths, diagnostics), YamlFile::read, overrides, null);
    }

    /** Plans a text as if it stood in a file. */
    public SpecPlan plan(Path file, String text) {
        return planOne(file, (unused, diagnostics) -> YamlFile.parse(file, text, diagnostics));
    }

    /** Plans a spec that was put together from the nodes of a file. */
    public SpecPlan plan(Path file, YamlNode root) {
        return planOne(file, (unused, diagnostics) -> root);
    }

    private SpecPlan planOne(Path file, BiFunction<Path, Diagnostics, YamlNode> reader) {
        return plan(
                diagnostics -> List.of(new SpecFile(file, file, String.valueOf(file.getFileName()))),
                reader,
                Map.of(),
                null);
    }

    /**
     * Plans a file that may have no tests, in which case it gets one that does nothing.
     *
     * @param agent of that test; null for the game's only one
     */
    public SpecPlan planAny(Path file, Map<String, String> overrides, @Nullable String agent) {
        Source top = new Source(file, 1, 1, "");
        YamlNode.Mapping test = YamlNode.Mapping.of("name", new YamlNode.Scalar("inspect", false, top))
                .with("goal", new YamlNode.Scalar("succeed", false, top));
        return plan(
                diagnostics -> files(List.of(file), diagnostics),
                YamlFile::read,
                overrides,
                agent == null ? test : test.with("agent", new YamlNode.Scalar(agent, false, top)));
    }

    /**
     * Plans the spec that a model stands for.
     *
     * @param format throws if the file is not of the expected format
     * @param translation from the top of the file, with a context that has its params
     */
    public SpecPlan planModel(
            Path file,
            Map<String, String> overrides,
            Consumer<YamlNode.Mapping> format,
            BiFunction<YamlNode.Mapping, ParseContext, YamlNode> translation) {
        BiFunction<Path, Diagnostics, YamlNode> reader = (unused, diagnostics) -> {
            ParseContext blank = ParseContext.blank(diagnostics);
            YamlNode root = YamlFile.read(file, diagnostics);
            format.accept(ValueTypes.MAPPING.read(root, blank));
            YamlNode.Mapping top = SpecKeys.top(root, blank);
            PlanningContext ofParams = planning(diagnostics, overrides, null);
            return translation.apply(top, blank.with(new SpecParams(top, ofParams).with(Map.of())));
        };
        return plan(diagnostics -> files(List.of(file), diagnostics), reader, overrides, null);
    }

    private SpecPlan plan(
            Function<Diagnostics, Collection<SpecFile>> specs,
            BiFunction<Path, Diagnostics, YamlNode> reader,
            Map<String, String> overrides,
            @Nullable YamlNode standIn) {
        Diagnostics diagnostics = new Diagnostics();
        PlanningContext planning = planning(diagnostics, overrides, standIn);
        Set<String> declared = planning.declared();
        Map<String, TestCase> tests = new LinkedHashMap<>();
        boolean allRead = true;
        for (SpecFile spec : specs.apply(diagnostics)) {
            planning.files().add(spec.file());
            Optional<List<TestCase>> read =
                    diagnostics.attempt(() -> testsOf(spec, reader.apply(spec.file(), diagnostics), planning));
            read.ifPresent(found -> found.forEach(test -> add(test, tests, diagnostics)));
            allRead &= read.isPresent();
            if (tests.size() > YamlFile.MAX_TESTS) {
                diagnostics.error(null, "with " + spec.file() + ", " + YamlFile.TOO_MANY_TESTS);
                break;
            }
        }
        for (String name : overrides.keySet()) {
            if (allRead && !declared.contains(name)) {
                diagnostics.error(
                        null, "-p " + name + ": no spec declares this param; " + Names.suggest(name, declared));
            }
        }
        return new SpecPlan(
                List.copyOf(tests.values()),
                diagnostics.list().stream().map(planning.secrets()::mask).toList(),
                planning.secrets(),
                planning.files());
    }

    private static List<TestCase> testsOf(SpecFile spec, YamlNode root, PlanningContext planning) {
        if (KnownFile.isOne(root)) {
            planning.knownFile(spec.file());
            return List.of();
        }
        return new SpecReader(spec, root, planning).read();
    }

    private PlanningContext planning(
            Diagnostics diagnostics, Map<String, String> overrides, @Nullable YamlNode standIn) {
        return new PlanningContext(
                new SutReader(connectors),
                kinds,
                models,
                diagnostics,
                environment,
                overrides,
                new TreeSet<>(),
                new Secrets(),
                new HashSet<>(),
                new HashMap<>(),
                standIn);
    }

    /** A file that several paths lead to counts once. */
    private static Collection<SpecFile> files(List<Path> paths, Diagnostics diagnostics) {
        Map<Path, SpecFile> files = new LinkedHashMap<>();
        for (Path path : paths) {
            diagnostics
                    .attempt(() -> SpecFile.under(path))
                    .orElse(List.of())
                    .forEach(spec ->
                            files.putIfAbsent(spec.file().toAbsolutePath().normalize(), spec));
        }
        return files.values();
    }

    private static void add(TestCase test, Map<String, TestCase> tests, Diagnostics diagnostics) {
        TestCase first = tests.putIfAbsent(test.id(), test);
        if (first != null) {
            String advice = first.spec().equals(test.spec())
                    ? "rename one"
                    : "rename one, or give the folder that holds both files";
            diagnostics.error(
                    test.source(),
                    "the test id '" + test.id() + "' is already taken at " + SourceExcerpt.place(first.source()) + "; "
                            + advice);
        }
    }

    /** The JSON Schema of the specs that it reads, as maps, lists and plain values. */
    public Map<String, Object> schema() {
        return SpecSchema.of(List.copyOf(connectors), kinds);
    }
}
