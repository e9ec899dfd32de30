package dev.iv4xr.commands.options;

import dev.iv4xr.runner.plugins.Plugins;
import dev.iv4xr.specs.diagnostic.Diagnostic;
import dev.iv4xr.specs.diagnostic.InvalidInputException;
import dev.iv4xr.specs.plan.SpecPlan;
import dev.iv4xr.specs.plan.SpecPlanner;
import dev.iv4xr.specs.plan.TestCase;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags that every command which reads specs has. */
public final class PlanOptions {
    @Option(
            names = {"-p", "--param"},
            paramLabel = "NAME=VALUE",
            description = "Override a param that a spec declares.")
    private Map<String, String> params = new LinkedHashMap<>();

    @Mixin
    private PluginOptions plugins;

    public Map<String, String> params() {
        return params;
    }

    List<Path> pluginFolders() {
        return plugins.folders();
    }

    public SpecPlanner planner() {
        return Plugins.planner(plugins.folders());
    }

    /** The first test whose id contains the text of --name. */
    public static TestCase firstNamed(SpecPlan plan, String name) {
        return plan.tests().stream()
                .filter(test -> test.id().contains(name))
                .findFirst()
                .orElseThrow(() -> new InvalidInputException(null, "no test fits --name; 'iv4xr list' shows all"));
    }

    /** Prints every error and warning, and returns whether there were no errors. */
    public static boolean report(SpecPlan plan, PrintWriter err) {
        return report(plan.diagnostics(), err);
    }

    public static boolean report(List<Diagnostic> diagnostics, PrintWriter err) {
        diagnostics.forEach(diagnostic -> err.println(diagnostic.render()));
        long mistakes = diagnostics.stream().filter(Diagnostic::fatal).count();
        if (mistakes > 1) {
            err.println("iv4xr: " + mistakes + " mistakes");
        }
        return mistakes == 0;
    }
}
