package dev.iv4xr.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.iv4xr.commands.CommandRun;
import dev.iv4xr.runner.files.AtomicFiles;
import dev.iv4xr.runner.files.FileLocks;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** No command loses results, whatever else runs or stops it. */
class KeptResultsTest {
    private static final String NIGHT =
            "tests: [{name: night, scriptless: {model: kept.json, sequences: 2, actions: 4}}]";

    @TempDir
    Path folder;

    /** A process of its own, for its working folder, its locks and its signals. */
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
    void theSummaryTellsOfDeathsOnlyIfThereWereAny() throws IOException {
        try (LeverGame game = new LeverGame("a", 1)) {
            assertThat(CommandRun.spec(folder, game.sut() + NIGHT).out()).doesNotContain("died");
            game.lethal = true;
            assertThat(CommandRun.spec(folder, game.sut() + NIGHT.replace("model: kept.json, ", ""))
                            .out())
                    .containsPattern("the agent died in [12] of [12] sequence");
        }
    }

    @Test
    void runningTheLastFailuresSetsTheirResultsAsideUntilAnOrdinaryRun() throws IOException {
        String spec = CommandRun.on("closet")
                + "tests: [{name: good, goal: {interact: button1}}, {name: bad, goal: {fail: no}}]";
        Path out = CommandRun.spec(folder, spec).results();

        CommandRun.spec(folder, spec, "--last-failed");
        assertThat(CommandRun.spec(folder, spec, "--last-failed").each("name")).containsExactly("bad");

        CommandRun first = new CommandRun(0, "", "", out.resolve("previous-1"));
        assertThat(first.each("name")).containsExactly("good", "bad");
        assertThat(CommandRun.of("replay", first.artifact(0, "recording")).exit())
                .isZero();
        assertThat(out.resolve("previous-2/junit.xml")).exists();
        CommandRun.spec(folder, spec);
        assertThat(out).isDirectoryNotContaining("glob:**/previous-*");
    }

    @Test
    void aShardOfAnotherNightIsNotMerged() throws IOException {
        Path spec = Files.writeString(
                folder.resolve("s.yaml"), CommandRun.on("closet") + "tests: [{name: t, goal: {interact: button1}}]");
        Path one = folder.resolve("one");
        Path two = folder.resolve("two");
        CommandRun.within(Map.of("CI_PIPELINE_ID", "7"), "", "run", spec, "--shard", "1/2", "--out", one);
        CommandRun.within(Map.of("CI_PIPELINE_ID", "8"), "", "run", spec, "--shard", "2/2", "--out", two);
        assertThat(CommandRun.of("merge", one, two, "--out", folder.resolve("all"))
                        .err())
                .contains("another run of the CI server");

        ObjectNode results = (ObjectNode)
                CommandRun.of("run", spec, "--shard", "2/2", "--out", two).json();
        assertThat(CommandRun.of("merge", one, two, "--out", folder.resolve("all"))
                        .exit())
                .isZero();
        Files.writeString(
                two.resolve("results.json"),
                results.put("started", "2001-01-01T00:00:00Z").toString());
        assertThat(CommandRun.of("merge", one, two, "--out", folder.resolve("all"))
                        .err())
                .contains("two ended over 12 hours before");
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

    @Test
    void processesThatExtendOneFileLoseNothing() throws Exception {
        Path file = Files.writeString(folder.resolve("count"), "");
        List<Process> writers = new ArrayList<>();
        for (int i = 0; i < 3; i++) {
            writers.add(new ProcessBuilder(
                            Jar.JAVA.toString(),
                            "-cp",
                            System.getProperty("java.class.path"),
                            Appender.class.getName(),
                            file.toString())
                    .start());
        }
        for (Process writer : writers) {
            assertThat(writer.waitFor()).isZero();
        }

        assertThat(file).hasSize(900);
        assertThat(folder.toFile().list()).containsExactly("count");
    }

    static final class Appender {
        public static void main(String[] args) throws IOException {
            Path file = Path.of(args[0]);
            for (int i = 0; i < 300; i++) {
                FileLocks.whileLocked(file, () -> AtomicFiles.replace(file, Files.readString(file) + "x"));
            }
        }
    }
}
