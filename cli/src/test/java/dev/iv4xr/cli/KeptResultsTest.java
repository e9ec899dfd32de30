package dev.iv4xr.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.commands.CommandRun;
import dev.iv4xr.commands.LeverGame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A run must keep its results through a signal, a second run, or a command that is given one of its files. */
class KeptResultsTest {
    private static final String NIGHT =
            "tests: [{name: night, scriptless: {model: kept.json, sequences: 2, actions: 4}}]";

    @TempDir
    Path folder;

    /** Starts the command as a separate process, so that it has its own working folder and locks, and can get signals. */
    private Process start(Object... args) throws IOException {
        List<String> words = new ArrayList<>(List.of(
                Jar.JAVA.toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
        Stream.of(args).map(String::valueOf).forEach(words::add);
        return new ProcessBuilder(words)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("console").toFile())
                .start();
    }

    private CommandRun usual() {
        return new CommandRun(0, "", "", folder.resolve("iv4xr-results"));
    }

    @Test
    void thePrintedCommandAndTheFindingLeaveTheNightAlone() throws Exception {
        try (LeverGame game = new LeverGame("a", 1)) {
            Path spec = Files.writeString(folder.resolve("night.yaml"), game.sut() + NIGHT);
            CommandRun night = CommandRun.of("run", spec, "--out", usual().results());
            String before = night.json().toString();
            String[] rerun = night.test(0)
                    .get("rerun")
                    .asText()
                    .replaceFirst("iv4xr ", "")
                    .split(" ");

            assertThat(start((Object[]) rerun).waitFor()).isOne();
            Path finding = new CommandRun(0, "", "", night.results().resolve("rerun")).artifact(0, "finding-1");
            assertThat(start("run", finding).waitFor()).isOne();

            assertThat(folder.resolve("console")).content().contains("no login", "rerun-2");
            assertThat(finding).exists();
            assertThat(night.json().toString()).isEqualTo(before);
        }
    }

    @Test
    void noFileThatACommandWasGivenIsRemoved() throws IOException {
        try (LeverGame game = new LeverGame("a", 1)) {
            CommandRun night = CommandRun.spec(folder, game.sut() + NIGHT);
            Path out = night.results();
            Path finding = night.artifact(0, "finding-1");
            Path link = Files.createSymbolicLink(folder.resolve("link.yaml"), finding);
            Path extending = Files.writeString(
                    folder.resolve("more.yaml"), game.sut() + NIGHT.replace("kept.json", "out/tests/night/model.json"));
            Path spec = folder.resolve("spec.yaml");

            for (CommandRun refused : List.of(
                    CommandRun.of("run", finding, "--out", out),
                    CommandRun.of("run", link, "--out", out),
                    CommandRun.of("run", finding.getParent(), "--out", out),
                    CommandRun.of("run", extending, "--out", out),
                    CommandRun.of("run", spec, "--shard", "1/1", "--balance", out, "--out", out),
                    CommandRun.of("model", "export", folder.resolve("kept.json"), "--format", "dot", "-o", spec))) {
                assertThat(refused.exit()).isEqualTo(2);
                assertThat(refused.err()).contains("--out");
            }
            assertThat(finding).exists();
            assertThat(spec).content().endsWith(NIGHT);
        }
    }

    @Test
    void aSecondRunIsRefusedAndASignalKeepsTheFindingAndTheModel() throws Exception {
        CompletableFuture<Void> met = new CompletableFuture<>();
        CompletableFuture<Void> over = new CompletableFuture<>();
        try (LeverGame game = new LeverGame("a", 1)) {
            game.afterUse(() -> {
                met.complete(null);
                over.join();
            });
            Files.writeString(folder.resolve("night.yaml"), game.sut() + NIGHT);
            Process night = start("run", "night.yaml");
            try {
                met.get(2, TimeUnit.MINUTES);
                Path other = Files.writeString(
                        folder.resolve("day.yaml"),
                        CommandRun.on("closet") + "tests: [{name: day, goal: {interact: button1}}]");
                CommandRun second = CommandRun.of("run", other, "--out", usual().results());
                assertThat(second.exit()).isEqualTo(3);
                assertThat(second.err()).contains("iv4xr-results: another run");
            } finally {
                night.destroy();
                assertThat(night.waitFor()).isEqualTo(143);
                over.complete(null);
            }

            assertThat(usual().each("status")).containsExactly("interrupted");
            assertThat(usual().test(0).at("/findings/0/confirmed").asBoolean(true))
                    .isFalse();
            assertThat(usual().artifact(0, "finding-1")).content().startsWith("# Not confirmed");
            assertThat(usual().xml().getTextContent()).contains("no login");
            assertThat(folder.resolve("console")).content().contains("no login", "not confirmed");
            assertThat(folder.resolve("kept.json")).content().contains("aLever");
            assertThat(CommandRun.of("run", usual().artifact(0, "finding-1"), "--out", folder.resolve("again"))
                            .exit())
                    .isOne();
        }
    }

    @Test
    void aSignalKeepsTheSoftChecksThatHaveFailed() throws Exception {
        CompletableFuture<Void> met = new CompletableFuture<>();
        try (LeverGame game = new LeverGame("a", 1)) {
            game.afterUse(() -> met.complete(null));
            Files.writeString(folder.resolve("day.yaml"), game.sut() + """
                    tests:
                      - name: day
                        budget: 100000000
                        goal: [{assert: {that: agent.account == 2, soft: true}}, {interact: aLever}, {wait: {cycles: 99999999}}]
                    """);
            Process day = start("run", "day.yaml");
            try {
                met.get(2, TimeUnit.MINUTES);
            } finally {
                day.destroy();
                assertThat(day.waitFor()).isEqualTo(143);
            }

            assertThat(usual().verdict(0)).startsWith("check: `agent.account == 2` is false");
        }
    }
}
