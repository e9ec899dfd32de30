package dev.iv4xr.cli.fuzz;

import dev.iv4xr.commands.CommandRun;
import dev.iv4xr.runner.TextLevel;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** Feeds arbitrary bytes to one of the parsers behind the real command. That is slow, but also reaches all that uses the input. */
enum CommandFuzz {
    SPEC((input, folder) -> CommandRun.of("validate", write(folder, "input.yaml", input))),
    /** The input is a goal, which is also played. Its lines are indented, so that it cannot name another game. */
    STEPS((input, folder) -> CommandRun.spec(
            folder,
            CommandFuzz.ON_LEVEL + "tests:\n  - name: t\n    budget: 400\n    timeout: 20s\n    goal:\n"
                    + new String(input, StandardCharsets.UTF_8).replaceAll("(?m)^", "      "))),
    MACHINE((input, folder) -> {
        Path model = write(folder, "input.yaml", input);
        Files.deleteIfExists(folder.resolve("suite.yaml"));
        CommandRun first =
                CommandRun.of("model", "generate", model, "-o", folder.resolve("suite.yaml"), "--bound", 300);
        return first.exit() != 0 ? first : CommandRun.of("model", "check", model, "--bound", 300);
    }),
    GOAL_MODEL((input, folder) ->
            CommandRun.of("derive", write(folder, "input.yaml", input), "-o", folder.resolve("derived"))),
    POLICY((input, folder) -> {
        write(folder, "policy.json", input);
        return CommandRun.spec(folder, CommandFuzz.ON_LEVEL + """
                tests: [{name: t, timeout: 20s, learn: {reward: '1', episodes: 1, actions: 2, trials: 1, policy: policy.json}}]
                """);
    }),
    RESULTS((input, folder) -> {
        Path shard = Files.createDirectories(folder.resolve("shard"));
        write(shard, "results.json", input);
        return CommandRun.of("merge", shard, "--out", folder.resolve("merged"));
    }),
    LEVEL((input, folder) -> {
        write(folder, "input.csv", input);
        return CommandRun.spec(
                folder,
                "sut: {connector: lab-sim, with: {level: input.csv}}\ntests: [{name: t, agent: me, budget: 15, timeout: 20s, scriptless: {may-be-vacuous: true}}]");
    }),
    MODEL((input, folder) -> {
        Path model = write(folder, "input.json", input);
        CommandRun first = CommandRun.of("model", "export", "--format", "svg", model);
        return first.exit() != 0 ? first : CommandRun.of("model", "diff", model, model);
    }),
    RECORDING((input, folder) -> {
        // The sut in the input must not be used, since it could launch any program.
        Path spec = Files.writeString(folder.resolve("game.yaml"), CommandRun.on("closet"));
        return CommandRun.of("replay", write(folder, "recording.jsonl", input), "--sut", spec);
    }),
    SOCKET((input, folder) -> FuzzedGames.play(input, folder, "socket", "{}")),
    LAB_RECRUITS(
            (input, folder) -> FuzzedGames.play(input, folder, "lab-recruits", "{time-scale: 100, level: level.csv}")),
    SPACE_ENGINEERS(FuzzedGames::playSpace),
    LAB_SERVER(FuzzedGames::askServer);

    private interface Use {
        CommandRun run(byte[] input, Path folder) throws IOException;
    }

    private static final String ON_LEVEL = "sut: {connector: lab-sim, with: {level: level.csv}}\n";
    private static final Pattern BROKEN = Pattern.compile(
            "^iv4xr: internal error|^\\S+ environment: the runner or its connector broke|^\\S+ timeout: the test ran past .* had to be abandoned");

    private final Use use;

    CommandFuzz(Use use) {
        this.use = use;
    }

    private static Path write(Path folder, String name, byte[] input) throws IOException {
        return Files.write(folder.resolve(name), input);
    }

    CommandRun check(byte[] input, Path folder) throws IOException {
        Files.writeString(folder.resolve("level.csv"), TextLevel.level("b1,A", "@1.A."));
        CommandRun run = use.run(input, folder);
        // The fuzzer may put these words into its input, so look for them only where input is never echoed.
        if ((run.out() + run.err()).lines().anyMatch(BROKEN.asPredicate())) {
            throw new AssertionError(run.out() + run.err());
        }
        return run;
    }
}
