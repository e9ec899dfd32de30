package dev.iv4xr.cli.fuzz;

import dev.iv4xr.engine.connector.Source;
import dev.iv4xr.labsim.LabSimConnector;
import dev.iv4xr.models.written.WrittenModel;
import dev.iv4xr.runner.plugins.Plugins;
import dev.iv4xr.socket.bridge.SocketConnector;
import dev.iv4xr.specs.diagnostic.Diagnostics;
import dev.iv4xr.specs.diagnostic.InvalidInputException;
import dev.iv4xr.specs.known.KnownFile;
import dev.iv4xr.specs.language.ParseContext;
import dev.iv4xr.specs.language.ValueType;
import dev.iv4xr.specs.language.ValueTypes;
import dev.iv4xr.specs.plan.SpecPlan;
import dev.iv4xr.specs.plan.SpecPlanner;
import dev.iv4xr.specs.rules.PrologProgram;
import dev.iv4xr.specs.rules.PrologSource;
import dev.iv4xr.specs.yaml.YamlFile;
import dev.iv4xr.specs.yaml.YamlNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/** The parsers of what users write. Some record their mistakes and read on, so the first of those is thrown here. */
final class FuzzedLanguage {
    private static final Path FILE = Path.of("input.yaml");
    private static final Source TOP = new Source(FILE, 1, 1, "");

    private FuzzedLanguage() {}

    /** Other connectors would look for their engines. */
    private static SpecPlanner planner() {
        return Plugins.plannerFor(List.of(new LabSimConnector(), new SocketConnector()));
    }

    static FuzzedParser spec(Path folder) {
        SpecPlanner planner = planner();
        return input -> requireValid(planner.plan(folder.resolve(FILE), FuzzedParser.text(input)));
    }

    static FuzzedParser machine(Path folder) {
        SpecPlanner planner = planner();
        return input -> requireValid(WrittenModel.read(Files.write(folder.resolve(FILE), input), planner, Map.of())
                .plan());
    }

    private static void requireValid(SpecPlan plan) {
        Diagnostics diagnostics = new Diagnostics();
        plan.diagnostics().forEach(diagnostics::add);
        diagnostics.orFirstError(() -> plan);
    }

    static FuzzedParser yaml(ValueType<?> type) {
        return reading((text, context) -> type.read(YamlFile.parse(FILE, text, context.diagnostics()), context));
    }

    static FuzzedParser expression() {
        return reading((text, context) ->
                ValueTypes.EXPRESSION.read(new YamlNode.Scalar(text, false, new Source(FILE, 1, 1, text)), context));
    }

    private static FuzzedParser reading(BiFunction<String, ParseContext, Object> reader) {
        return input -> {
            ParseContext context = ParseContext.blank(new Diagnostics());
            context.diagnostics().orFirstError(() -> reader.apply(FuzzedParser.text(input), context));
        };
    }

    /** The last line is a query, and any others are clauses. Starting Prolog is slow, so lone queries share a program. */
    static FuzzedParser rules() {
        PrologProgram shared = program("open(a).");
        return input -> {
            String text = FuzzedParser.text(input).stripTrailing();
            int last = text.lastIndexOf('\n') + 1;
            (last == 0 ? shared : program(text.substring(0, last)))
                    .problem(text.substring(last))
                    .ifPresent(problem -> {
                        throw new InvalidInputException(TOP, problem);
                    });
        };
    }

    private static PrologProgram program(String clauses) {
        Diagnostics diagnostics = new Diagnostics();
        return diagnostics.orFirstError(() -> new PrologProgram(List.of(new PrologSource(clauses, TOP)), diagnostics));
    }

    static void knownFindings(byte[] input) {
        Diagnostics diagnostics = new Diagnostics();
        diagnostics.orFirstError(
                () -> KnownFile.of(FILE, YamlFile.parse(FILE, FuzzedParser.text(input), diagnostics), diagnostics));
    }
}
