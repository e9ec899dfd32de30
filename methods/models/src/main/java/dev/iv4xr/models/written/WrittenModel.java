package dev.iv4xr.models.written;

import dev.iv4xr.models.checkable.ModelPropertyReader;
import dev.iv4xr.models.checking.ModelProperty;
import dev.iv4xr.models.machine.MachineTransition;
import dev.iv4xr.models.machine.StateMachine;
import dev.iv4xr.specs.diagnostic.Diagnostics;
import dev.iv4xr.specs.diagnostic.InvalidInputException;
import dev.iv4xr.specs.diagnostic.Secrets;
import dev.iv4xr.specs.language.Fields;
import dev.iv4xr.specs.language.JsonSchemas;
import dev.iv4xr.specs.language.ParseContext;
import dev.iv4xr.specs.plan.SpecPlan;
import dev.iv4xr.specs.plan.SpecPlanner;
import dev.iv4xr.specs.written.PlainYaml;
import dev.iv4xr.specs.written.ResultLocation;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A state model that a user wrote in YAML, read and checked. */
public final class WrittenModel {
    /**
     * @param plan holds all mistakes in the file
     * @param model null if there are any
     */
    public record ReadResult(SpecPlan plan, @Nullable WrittenModel model) {}

    /** What the file says, before its goals and its game have been checked. */
    private record Parsed(
            Fields top,
            ParseContext context,
            MachineReader reader,
            StateMachine machine,
            List<ModelProperty> modelProperties) {}

    private final Path file;
    private final Parsed parsed;
    private final SpecPlan plan;
    private final Map<String, String> overrides;

    private WrittenModel(Path file, Parsed parsed, SpecPlan plan, Map<String, String> overrides) {
        this.file = file;
        this.parsed = parsed;
        this.plan = plan;
        this.overrides = overrides;
    }

    /** The model's goals, checks and game are validated as a spec with one test, which takes every transition. */
    public static ReadResult read(Path file, SpecPlanner planner, Map<String, String> overrides) {
        List<Parsed> parseds = new ArrayList<>();
        SpecPlan plan = planner.planModel(file, overrides, WrittenModelFormat::require, (mapping, context) -> {
            Fields top = Fields.readLeniently("a model", mapping, WrittenModelKeys.OF_MODEL, context);
            MachineReader reader = new MachineReader(top, context);
            Optional<StateMachine> machine = reader.read();
            context.diagnostics()
                    .attempt(
                            () -> reader.modelProperties(context).read(top.get(WrittenModelKeys.PROPERTIES, List.of())))
                    .flatMap(modelProperties ->
                            machine.map(built -> new Parsed(top, context, reader, built, modelProperties)))
                    .ifPresent(parseds::add);
            return reader.transitionGoals.spec(Map.of("all", reader.transitionGoals.transitions()));
        });
        return new ReadResult(plan, plan.isValid() ? new WrittenModel(file, parseds.get(0), plan, overrides) : null);
    }

    public StateMachine machine() {
        return parsed.machine;
    }

    public String name() {
        return secrets().mask(parsed.top.get(WrittenModelKeys.NAME, String.valueOf(file.getFileName())));
    }

    public Secrets secrets() {
        return plan.secrets();
    }

    /** The entries of the model's {@code properties}. */
    public List<ModelProperty> modelProperties() {
        return parsed.modelProperties;
    }

    /** A reader for properties that are not in the file. */
    public ModelPropertyReader modelPropertyReader(Diagnostics diagnostics) {
        return parsed.reader.modelProperties(ParseContext.blank(diagnostics).with(parsed.context.params()));
    }

    /** @throws InvalidInputException if it names no game */
    public void requireGame() {
        if (!parsed.reader.transitionGoals.hasGame()) {
            throw new InvalidInputException(
                    parsed.top.source(),
                    "a model needs 'sut', and a 'goal' in each transition, for a spec to be written from it");
        }
    }

    /**
     * The text of a spec that plays these runs.
     *
     * @param tests the runs, by test name
     * @param folder where the spec will be saved; null if that is not known
     */
    public String spec(String title, Map<String, List<MachineTransition>> tests, @Nullable Path folder) {
        Map<String, List<String>> named = new LinkedHashMap<>();
        tests.forEach((name, edges) -> named.put(
                secrets().mask(name),
                edges.stream()
                        .map(edge -> parsed.reader.goalNames.get(edge.number()))
                        .toList()));
        requireGame();
        Map<String, Object> spec = JsonSchemas.of("version", 1, "name", PlainYaml.text(title));
        Path model = file.toAbsolutePath().normalize();
        if (!model.resolveSibling("").equals(folder)) {
            spec.put(ResultLocation.KEY, model);
        }
        parsed.reader
                .transitionGoals
                .spec(named)
                .entries()
                .forEach((key, entry) -> spec.put(key, PlainYaml.of(entry.value())));
        spec.computeIfPresent("params", (key, params) -> overridden(params));

        return PlainYaml.yaml(PlainYaml.placed(spec, folder));
    }

    /** The runs were found with the values of -p, so the spec gets those, unless they are secret. */
    private Object overridden(Object params) {
        Map<Object, Object> values = new LinkedHashMap<>((Map<?, ?>) params);
        overrides.forEach((name, text) -> {
            if (values.containsKey(name) && secrets().mask(text).equals(text)) {
                values.put(
                        name,
                        PlainYaml.literal(Objects.requireNonNull(
                                parsed.context.params().values().get(name))));
            }
        });
        return values;
    }
}
