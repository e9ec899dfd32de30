package dev.iv4xr.commands;

import dev.iv4xr.commands.options.ExitCodes;
import dev.iv4xr.commands.options.PlanOptions;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.event.TestResult;
import dev.iv4xr.runner.recording.RecordingReader;
import dev.iv4xr.runner.recording.ReplayDriver;
import dev.iv4xr.specs.diagnostic.InvalidInputException;
import dev.iv4xr.specs.diagnostic.Secrets;
import dev.iv4xr.specs.diagnostic.SourceExcerpt;
import dev.iv4xr.specs.plan.FailureText;
import dev.iv4xr.specs.plan.SpecPlan;
import dev.iv4xr.specs.plan.TestCase;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "replay",
        description = "Repeat a test's recorded actions on the game, and say where it first differs.",
        sortOptions = false)
final class ReplayCommand implements Callable<Integer> {
    @Spec
    private CommandSpec command;

    @Parameters(paramLabel = "TEST_DIR", description = "The folder of one test among the results.")
    private Path folder = Path.of("");

    @Option(
            names = "--sut",
            paramLabel = "SPEC",
            description = "Play on the game that this spec gives the recorded test, in place of the recorded game.")
    private @Nullable Path spec;

    @Option(
            names = "--name",
            paramLabel = "TEXT",
            description = "With --sut: take the game of the test whose id contains the text.")
    private @Nullable String name;

    @Mixin
    private PlanOptions options;

    @Override
    public Integer call() {
        if (name != null && spec == null) {
            throw new ParameterException(command.commandLine(), "--name needs --sut");
        }
        try (RecordingReader whole = new RecordingReader(folder, new Secrets())) {
            String agent = whole.agent();
            Set<String> labels = new TreeSet<>(whole.check());
            String id = RecordedTest.id(whole);
            if (spec != null) {
                SpecPlan plan =
                        options.planner().planAny(spec, options.params(), agent.contains(Secrets.MASK) ? null : agent);
                if (!PlanOptions.report(plan, command.commandLine().getErr())) {
                    command.commandLine().getErr().println("iv4xr: --sut needs a sound spec");
                    return ExitCodes.INVALID_INPUT;
                }
                TestCase test = RecordedTest.among(plan.tests(), id, name);
                try (RecordingReader recording = new RecordingReader(folder, supplied(labels, plan.secrets()))) {
                    return report(ReplayDriver.run(recording, test, plan.secrets()));
                }
            }
            labels.addAll(whole.secretsOfGame());
            return onRecordedGame(supplied(labels, new Secrets()));
        }
    }

    private int onRecordedGame(Secrets secrets) {
        PrintWriter err = command.commandLine().getErr();
        try (RecordingReader recording = new RecordingReader(folder, secrets)) {
            SpecPlan plan = options.planner().plan(folder.resolve("recorded sut"), recording.spec());
            if (!PlanOptions.report(
                    plan.diagnostics().stream().map(secrets::mask).toList(), err)) {
                err.println("iv4xr: to replay it on another machine or build, name a spec with --sut");
                return ExitCodes.INVALID_INPUT;
            }
            return report(ReplayDriver.run(recording, plan.tests().get(0), secrets));
        }
    }

    /** Adds the recording's secrets from the environment and from -p. Without them, the game would seem to differ. */
    private Secrets supplied(Set<String> labels, Secrets secrets) {
        for (String label : labels) {
            String secret = Secrets.nameOf(label);
            boolean inEnvironment = secret.startsWith(Secrets.ENV);
            String value = inEnvironment
                    ? System.getenv(secret.substring(Secrets.ENV.length()))
                    : options.params().get(secret);
            if (value != null && !secrets.knows(secret)) {
                secrets.add(secret, value);
            }
            if (!secrets.knows(label)) {
                throw new InvalidInputException(
                        null,
                        "the recording holds the secret '" + secret + "'; "
                                + (inEnvironment ? "set that variable" : "give it with -p " + secret + "=VALUE")
                                + ", or name its spec with --sut");
            }
        }
        return secrets;
    }

    private int report(TestResult result) {
        PrintWriter out = command.commandLine().getOut();
        result.warnings().forEach(warning -> out.println(SourceExcerpt.printable(warning)));
        if (result.passed()) {
            out.println("The game answered as recorded, in all " + result.cycles() + " cycles.");
            return ExitCodes.OK;
        }
        Failure failure = result.failures().get(0);
        if (failure.kind() == Failure.Kind.CHECK) {
            out.println("The game differs: " + SourceExcerpt.printable(failure.message()));
        } else {
            command.commandLine().getErr().println(FailureText.headline(failure));
        }
        return failure.kind() == Failure.Kind.ENVIRONMENT ? ExitCodes.ENVIRONMENT : ExitCodes.TEST_FAILED;
    }
}
