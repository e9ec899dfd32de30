package dev.iv4xr.goalmodels.derivation;

import dev.iv4xr.goalmodels.derivation.GoalModelKeys.Named;
import dev.iv4xr.goalmodels.outline.GoalModelOutline;
import dev.iv4xr.goalmodels.outline.GoalModelOutline.Level;
import dev.iv4xr.goalmodels.outline.OutlineJson;
import dev.iv4xr.specs.diagnostic.Diagnostic;
import dev.iv4xr.specs.diagnostic.Diagnostics;
import dev.iv4xr.specs.diagnostic.InvalidInputException;
import dev.iv4xr.specs.diagnostic.Secrets;
import dev.iv4xr.specs.diagnostic.SourceExcerpt;
import dev.iv4xr.specs.language.Fields;
import dev.iv4xr.specs.language.JsonSchemas;
import dev.iv4xr.specs.plan.SpecPlanner;
import dev.iv4xr.specs.written.PlainYaml;
import dev.iv4xr.specs.yaml.YamlFile;
import dev.iv4xr.specs.yaml.YamlNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Derives the suites of a goal model. It checks them as specs first, and reports each mistake at its place in the
 * model.
 */
public final class SuiteDerivation {
    private static final String HEADER = "# Written by 'iv4xr derive'. Change the goal model, not this file.\n";
    private static final int MAX_CASES = 5000;

    /**
     * One derived file.
     *
     * @param text null if this model needs no such file, so that an old one must be deleted
     */
    public record Output(Path file, @Nullable String text, long tests) {}

    private final Path file;
    private final SpecPlanner planner;
    private final Diagnostics diagnostics = new Diagnostics();
    private final Map<String, DerivedTestBuilder.DerivedTest> derivedTests = new LinkedHashMap<>();
    private Secrets secrets = new Secrets();

    public SuiteDerivation(Path file, SpecPlanner planner) {
        this.file = file;
        this.planner = planner;
    }

    /** The reason why an existing file must not be replaced by an output; empty if it may be. */
    public Optional<String> objection(Path old) throws IOException {
        String text = Files.isRegularFile(old) ? Files.readString(old, StandardCharsets.ISO_8859_1) : "";
        if (!text.contains(HEADER.strip()) && !text.contains('"' + OutlineJson.FORMAT + '"')) {
            return Optional.of("derive did not write this file");
        }
        Optional<Path> model = DerivedFrom.modelOf(old);
        return model.isPresent() && !Files.isSameFile(model.get(), file)
                ? Optional.of("it was derived from another model, " + SourceExcerpt.file(model.get()))
                : Optional.empty();
    }

    public List<Diagnostic> diagnostics() {
        return diagnostics.list().stream().map(secrets::mask).toList();
    }

    /** Returns empty if the model has a mistake. */
    public Optional<List<Output>> into(Path folder) {
        return diagnostics.attempt(() -> derive(folder));
    }

    private List<Output> derive(Path folder) {
        if (!Files.isRegularFile(file)) {
            throw new InvalidInputException(null, "there is no file " + file);
        }
        YamlNode root = YamlFile.read(file, diagnostics);
        Map<String, Object> shared = new LinkedHashMap<>();
        if (root instanceof YamlNode.Mapping top) {
            GoalModelKeys.SHARED.forEach(key -> shared.computeIfAbsent(key.name(), top::get));
        }
        secrets = planner.plan(file, DerivedSteps.node(shared, root.source())).secrets();
        GoalModel model = new GoalModelReader(diagnostics).read(root);

        new PlanAndGoalCases(model, this::add).derive();
        for (Named agent : model.top().get(GoalModelKeys.AGENTS)) {
            agent.fields()
                    .get(GoalModelKeys.AGENT_SCENARIOS, List.of())
                    .forEach(scenario -> new AgentCases(model, agent, scenario).derive(this::add));
        }
        // Check each condition alone first, so that a mistake is not reported in every expression that contains it.
        check(shared, model.agents().stream().map(agent -> probe(model, agent)).toList(), root);
        check(
                shared,
                derivedTests.values().stream()
                        .map(derivedTest -> DerivedSteps.node(derivedTest.keys(), derivedTest.source()))
                        .toList(),
                root);

        GoalModelOutline outline = model.outline(
                DerivedFrom.digest(root),
                derivedTests.values().stream()
                        .map(DerivedTestBuilder.DerivedTest::outline)
                        .toList());
        ScenarioGapWarnings.warn(model, outline, diagnostics);
        return outputs(outline, shared, folder);
    }

    private void add(Supplier<DerivedTestBuilder.DerivedTest> builder) {
        diagnostics.attempt(builder).ifPresent(derivedTest -> {
            if (derivedTests.putIfAbsent(derivedTest.outline().name(), derivedTest) != null) {
                diagnostics.error(
                        derivedTest.source(),
                        "two cases would be called '" + derivedTest.outline().name() + "'; rename one");
            }
            if (derivedTests.size() > MAX_CASES) {
                throw new InvalidInputException(derivedTest.source(), "this is past the limit of 5,000 cases");
            }
        });
    }

    /**
     * A test that is checked but never run. It holds every condition and step of an agent's goals and plans, used or
     * not.
     */
    private static YamlNode probe(GoalModel model, Named agent) {
        List<Object> steps = new ArrayList<>(List.of("succeed"));
        for (GoalModelNode node : model.nodes()) {
            Fields fields = node.fields();
            if (node.agent().equals(agent)) {
                Stream.of(GoalModelKeys.START, GoalModelKeys.ADOPT)
                        .forEach(key -> fields.find(key).ifPresent(steps::add));
                Stream.of(
                                Stream.of(node.done()),
                                Stream.of(GoalModelKeys.FAILED, GoalModelKeys.ACTIVE, GoalModelKeys.OTHERWISE)
                                        .flatMap(key -> fields.find(key).stream()),
                                fields.get(GoalModelKeys.REQUIRES, Map.of()).values().stream(),
                                fields.find(GoalModelKeys.DELEGATED).map(each -> each.get(GoalModelKeys.WHEN)).stream())
                        .flatMap(Function.identity())
                        .forEach(condition -> steps.add(Map.of("assert", condition)));
            }
        }
        return DerivedSteps.node(
                JsonSchemas.of(
                        "name", agent.name(), "agent", model.idOf(agent.name().text()), "goal", steps),
                agent.name().source());
    }

    private void check(Map<String, Object> shared, List<YamlNode> cases, YamlNode root) {
        if (!cases.isEmpty()) {
            planner.plan(file, DerivedSteps.node(JsonSchemas.plus(shared, "tests", cases), root.source()))
                    .diagnostics()
                    .forEach(diagnostics::add);
        }
        if (diagnostics.errorCount() > 0) {
            throw InvalidInputException.recorded();
        }
        if (cases.isEmpty()) {
            throw new InvalidInputException(
                    root.source(), "there is nothing to derive; give a plan, a goal or an agent 'scenarios'");
        }
    }

    private List<Output> outputs(GoalModelOutline outline, Map<String, Object> shared, Path folder) {
        String stem = String.valueOf(file.getFileName()).replaceFirst("(?i)\\.ya?ml$", "");
        Path outlineFile = folder.resolve(stem + ".outline.json");
        Map<String, Object> origin = JsonSchemas.of(
                "model",
                file.toAbsolutePath().normalize(),
                "outline",
                outlineFile.toAbsolutePath().normalize());
        List<Output> outputs = new ArrayList<>(List.of(new Output(outlineFile, OutlineJson.write(outline), 0)));
        for (Level level : Level.values()) {
            String plural = GoalModelOutline.word(level) + "s";
            List<Map<String, Object>> own = derivedTests.values().stream()
                    .filter(derivedTest -> derivedTest.outline().level() == level)
                    .map(DerivedTestBuilder.DerivedTest::keys)
                    .toList();
            Map<String, Object> spec =
                    JsonSchemas.of("version", 1, "name", outline.name() + ", " + plural, "derived-from", origin);
            spec.putAll(shared);
            spec.put("tests", own);
            String text = HEADER + PlainYaml.yaml(PlainYaml.placed(DerivedSteps.plain(spec), folder));
            if (text.getBytes(StandardCharsets.UTF_8).length > YamlFile.MAX_BYTES) {
                throw new InvalidInputException(
                        null, "the suite of " + plural + " would be past the limit of 8 MB; split the model");
            }
            // The number makes a run take the levels from the bottom up.
            Path path = folder.resolve(stem + "." + outputs.size() + "-" + plural + ".yaml");
            outputs.add(new Output(path, own.isEmpty() ? null : text, own.size()));
        }
        return outputs;
    }
}
