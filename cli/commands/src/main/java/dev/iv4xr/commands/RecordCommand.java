package dev.iv4xr.commands;

import dev.iv4xr.commands.options.ExitCodes;
import dev.iv4xr.commands.options.PlanOptions;
import dev.iv4xr.engine.connector.GameException;
import dev.iv4xr.engine.event.TestResult;
import dev.iv4xr.engine.text.Plurals;
import dev.iv4xr.runner.demonstration.DemonstratedSpec;
import dev.iv4xr.runner.demonstration.DemonstrationRuns;
import dev.iv4xr.runner.driver.StepValidator;
import dev.iv4xr.specs.diagnostic.Secrets;
import dev.iv4xr.specs.diagnostic.SourceExcerpt;
import dev.iv4xr.specs.plan.FailureText;
import dev.iv4xr.specs.plan.SpecPlan;
import dev.iv4xr.specs.plan.TestCase;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import org.jline.utils.Signals;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

@Command(
        name = "record",
        description = "Play a game in a window, and get a spec of what you achieved.",
        sortOptions = false)
final class RecordCommand implements Callable<Integer> {
    private static final String INTERRUPT = "INT";

    @Spec
    private CommandSpec command;

    @ParentCommand
    private RootCommand root;

    @Parameters(paramLabel = "SPEC", description = "A spec file for a Godot 4 or browser game. It needs only a sut.")
    private Path input = Path.of("");

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "The spec to write. Default: recorded.yaml beside SPEC, or the first free name like it.")
    private @Nullable Path output;

    @Option(names = "--force", description = "Replace the --output if it exists.")
    private boolean force;

    @Option(
            names = "--name",
            paramLabel = "TEXT",
            description = "Take the game and the setup of the first test whose id contains the text.")
    private String name = "";

    @Option(names = "--seed", paramLabel = "N", description = "As for run. Default: ${DEFAULT-VALUE}.")
    private long seed = 1;

    @Mixin
    private PlanOptions options;

    @Override
    public Integer call() {
        SpecPlan plan = options.planner().planAny(input, options.params(), null);
        if (!PlanOptions.report(plan, command.commandLine().getErr())) {
            return ExitCodes.INVALID_INPUT;
        }
        TestCase test = PlanOptions.firstNamed(plan, name);
        DemonstrationRuns.recordable(test);
        try {
            RecordedSpecFile file =
                    output == null ? RecordedSpecFile.beside(input) : RecordedSpecFile.named(output, input, force);
            return record(test, plan.secrets(), file);
        } catch (IOException e) {
            return ExitCodes.cannotWrite(e, command);
        }
    }

    private int record(TestCase test, Secrets secrets, RecordedSpecFile file) throws IOException {
        RecordingAutosave autosave = new RecordingAutosave(file);
        TestResult result;
        try (autosave) {
            requireDisplay();
            result = play(test, secrets, file, autosave);
        }
        DemonstratedSpec spec = autosave.spec().orElse(null);
        if (spec == null || result.brokeDown()) {
            result.failures().stream()
                    .map(failure -> failure.goals().isEmpty()
                            ? "iv4xr: " + SourceExcerpt.printable(failure.message())
                            : FailureText.of(failure))
                    .forEach(command.commandLine().getErr()::println);
        }
        if (spec == null) {
            return result.brokeDown() ? ExitCodes.ENVIRONMENT : ExitCodes.TEST_FAILED;
        }
        result.warnings().forEach(warning -> say("warning: " + warning));
        if (!spec.unknownControls().isEmpty()) {
            say("warning: these keys are left out, as they are not among the game's 'controls': "
                    + String.join(", ", spec.unknownControls()));
        }
        DemonstratedSpec.Draft draft = spec.draft(RecordingAutosave.UNTRIED).orElse(null);
        if (draft == null) {
            say("Nothing was written: the play had no click, text, item or walk to make a goal of.");
            return ExitCodes.TEST_FAILED;
        }
        file.write(draft.text());
        say("Wrote " + Plurals.counted(draft.steps(), "step") + " to " + file.path + ". Running it once, headless.");
        return confirm(spec, draft, file);
    }

    private void requireDisplay() {
        if (System.getProperty("os.name").equals("Linux") && !root.hasDisplay()) {
            throw new GameException(
                    GameException.Fault.UNAVAILABLE,
                    "record needs a display for the game's window, but neither DISPLAY nor WAYLAND_DISPLAY is set",
                    null);
        }
    }

    /** Once the play has begun, Ctrl-C ends only that, so that its spec can still be confirmed. */
    private TestResult play(TestCase test, Secrets secrets, RecordedSpecFile file, RecordingAutosave autosave) {
        AtomicBoolean isStopped = new AtomicBoolean();
        AtomicReference<Object> usualHandler = new AtomicReference<>();
        try {
            return DemonstrationRuns.play(test, seed, secrets, file.folder(), isStopped::get, spec -> {
                autosave.follow(spec);
                usualHandler.set(Signals.register(INTERRUPT, () -> isStopped.set(true)));
                say("Recording. Play, then close the window or press Ctrl-C here.");
            });
        } finally {
            Signals.unregister(INTERRUPT, usualHandler.get());
        }
    }

    private int confirm(DemonstratedSpec spec, DemonstratedSpec.Draft draft, RecordedSpecFile file) throws IOException {
        // The written spec holds the values of all other params.
        Map<String, String> secrets = new HashMap<>(options.params());
        secrets.putAll(draft.params());
        secrets.keySet()
                .retainAll(Secrets.PLACEHOLDER
                        .matcher(draft.text())
                        .results()
                        .map(match -> Secrets.nameOf(match.group(1)))
                        .toList());
        SpecPlan plan = options.planner().plan(List.of(file.path), secrets);
        String problem = "it is no sound spec";
        if (PlanOptions.report(plan, command.commandLine().getErr())) {
            TestResult result = DemonstrationRuns.confirm(plan.tests().get(0), plan.secrets());
            result.failures().stream()
                    .limit(1)
                    .map(FailureText::of)
                    .forEach(command.commandLine().getOut()::println);
            problem = StepValidator.whyUnconfirmed(result);
        }
        file.write(spec.draft(problem).orElseThrow().text());
        say(
                problem == null
                        ? "Confirmed: it passes."
                        : "NOT CONFIRMED: the spec does not pass as it is. Change or remove the step above.");
        draft.params()
                .keySet()
                .forEach(param ->
                        say("A password that you typed is not in the spec; give it with -p " + param + "=VALUE."));
        return problem == null ? ExitCodes.OK : ExitCodes.TEST_FAILED;
    }

    private void say(String line) {
        command.commandLine().getOut().println(SourceExcerpt.printable(line));
        command.commandLine().getOut().flush();
    }
}
