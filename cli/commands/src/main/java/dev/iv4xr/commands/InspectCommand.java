package dev.iv4xr.commands;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.iv4xr.commands.options.ExitCodes;
import dev.iv4xr.commands.options.PlanOptions;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.reports.output.Json;
import dev.iv4xr.reports.results.FailureJson;
import dev.iv4xr.runner.inspect.InspectSession;
import dev.iv4xr.specs.plan.FailureText;
import dev.iv4xr.specs.plan.SpecPlan;
import dev.iv4xr.specs.plan.TestCase;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

@Command(
        name = "inspect",
        description = "List what the agent sees, then take steps and expressions at a prompt.",
        sortOptions = false)
final class InspectCommand implements Callable<Integer> {
    @Spec
    private CommandSpec command;

    @ParentCommand
    private RootCommand root;

    @Parameters(paramLabel = "SPEC", description = "A spec file. It needs only a sut.")
    private Path file = Path.of("");

    @Option(
            names = "--name",
            paramLabel = "TEXT",
            description = "Take the game and the setup of the first test whose id contains the text.")
    private String name = "";

    @Option(names = "--agent", paramLabel = "ID", description = "The agent to play. Default: the test's.")
    private @Nullable String agent;

    @Option(names = "--seed", paramLabel = "N", description = "As for run. Default: ${DEFAULT-VALUE}.")
    private long seed = 1;

    @Option(names = "--json", description = "Give each answer as one line of JSON.")
    private boolean json;

    @Mixin
    private PlanOptions options;

    @Override
    public Integer call() {
        PrintWriter err = command.commandLine().getErr();
        SpecPlan plan = options.planner().planAny(file, options.params(), agent);
        if (!PlanOptions.report(plan, err)) {
            tellEnd(JsonOutput.of(plan));
            return ExitCodes.INVALID_INPUT;
        }
        TestCase test = PlanOptions.firstNamed(plan, name);
        Optional<Failure> failure;
        boolean stepFailed;
        try (ConsolePrompt prompt =
                ConsolePrompt.open(root.in(), command.commandLine().getOut(), json, () -> {})) {
            failure = InspectSession.run(test, agent, seed, plan.secrets(), prompt);
            stepFailed = prompt.failedUnattended();
        }
        failure.map(FailureText::of).ifPresent(err::println);
        failure.ifPresent(
                ended -> tellEnd(Json.object("version", 1, "ok", false).setAll(FailureJson.of(ended))));
        return failure.map(ended ->
                        ended.kind() == Failure.Kind.ENVIRONMENT ? ExitCodes.ENVIRONMENT : ExitCodes.TEST_FAILED)
                .orElse(stepFailed ? ExitCodes.TEST_FAILED : ExitCodes.OK);
    }

    private void tellEnd(ObjectNode why) {
        if (json) {
            JsonOutput.print(why.put("ended", true), command.commandLine().getOut());
        }
    }
}
