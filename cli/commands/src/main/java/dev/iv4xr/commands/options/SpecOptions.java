package dev.iv4xr.commands.options;

import dev.iv4xr.specs.diagnostic.Secrets;
import dev.iv4xr.specs.plan.SpecPlan;
import dev.iv4xr.specs.plan.TestCase;
import dev.iv4xr.specs.written.PlainYaml;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** The arguments that say which specs to read. */
public final class SpecOptions {

    @Parameters(
            paramLabel = "PATH",
            arity = "1..*",
            description = "Spec files, or folders to search for .yaml and .yml files.")
    private List<Path> paths = List.of();

    @Mixin
    private PlanOptions options;

    public List<Path> paths() {
        return paths;
    }

    public Map<String, String> params() {
        return options.params();
    }

    public SpecPlan plan() {
        return options.planner().plan(paths, options.params());
    }

    /** Prints every error and warning. Returns the plan only if it has no errors. */
    public Optional<SpecPlan> plan(PrintWriter err) {
        return Optional.of(plan()).filter(plan -> PlanOptions.report(plan, err));
    }

    /** The command that runs one test again, with the same id and so the same seed. */
    public String rerun(TestCase test, long seed, Path out, Secrets secrets) {
        List<String> words = new ArrayList<>(List.of("iv4xr", "run"));
        // A param must be declared by some spec, so with params every path is needed.
        (options.params().isEmpty() ? List.of(test.spec().root()) : paths)
                .forEach(path -> words.add(path.toString().startsWith("-") ? "./" + path : path.toString()));
        words.add("--name=" + test.id());
        words.add("--seed=" + seed);
        words.add("--out=" + PlainYaml.path(out, null));
        options.pluginFolders().forEach(folder -> words.add("--plugins=" + folder));
        options.params().forEach((name, value) -> words.addAll(List.of("-p", name + "=" + secrets.mask(value))));
        return words.stream().map(SpecOptions::quoted).collect(Collectors.joining(" "));
    }

    public static String quoted(String word) {
        int value = word.startsWith("--") ? word.indexOf('=') + 1 : 0;
        return word.matches("[\\w./=:,+-]+")
                ? word
                : word.substring(0, value) + "'" + word.substring(value).replace("'", "'\\''") + "'";
    }
}
