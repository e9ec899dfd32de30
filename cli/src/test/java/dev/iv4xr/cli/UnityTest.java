package dev.iv4xr.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.commands.CommandRun;
import dev.iv4xr.testkit.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The C# core of the Unity package, under Mono. Nothing here runs the layer that needs the engine. */
@Needs({"mcs", "mono", "/usr/lib/cli/Newtonsoft.Json-5.0/Newtonsoft.Json.dll"})
class UnityTest {
    private static final Path PACKAGE = CommandRun.ROOT.resolve("connectors/bridges/unity");
    private static final Path SPEC = PACKAGE.resolve("Sample~/mill.yaml");

    @TempDir
    static Path build;

    @TempDir
    Path folder;

    @BeforeAll
    static void compile() throws IOException, InterruptedException {
        Process compiler = new ProcessBuilder(
                        "sh", PACKAGE.resolve("Checks~/build").toString(), build.toString())
                .redirectErrorStream(true)
                .start();
        String said = new String(compiler.getInputStream().readAllBytes(), UTF_8);
        assertThat(compiler.waitFor()).as(said).isZero();
    }

    @Test
    void theSamplePassesOnCells() {
        CommandRun run =
                CommandRun.of("run", SPEC, "-p", "build=" + build, "-p", "navigation=--cells", "--out", folder);

        assertThat(run.out()).contains("3 passed");
        assertThat(run.exit()).isZero();
    }

    @Test
    void aGameOnItsOwnClockIsPlayedToo() throws IOException {
        CommandRun run = CommandRun.spec(folder, """
                sut: {connector: socket, launch: {command: [mono, '%s', --real-time]}}
                tests:
                  - {name: lever, goal: [interact: lever-a, check: {entity: gate-a, that: it.isOpen}]}
                """.formatted(build.resolve("Mill.exe")));

        assertThat(run.verdict(0)).isEqualTo("passed");
    }

    @Test
    void lockStepRepeatsExactlyEvenWithADecimalComma() throws IOException {
        CommandRun plain = CommandRun.of("run", SPEC, "-p", "build=" + build, "--out", folder.resolve("plain"));
        // The Turkish locale also changes the case of I and i differently from others.
        Path copy = Files.writeString(
                folder.resolve("mill.yaml"),
                Files.readString(SPEC)
                        .replace("  launch:\n", "  launch:\n    env: {LC_ALL: tr_TR.UTF-8, LANG: tr_TR.UTF-8}\n"));
        CommandRun turkish = CommandRun.of("run", copy, "-p", "build=" + build, "--out", folder.resolve("turkish"));

        assertThat(List.of(plain.out(), turkish.out())).allMatch(out -> out.contains("3 passed"));
        assertThat(turkish.artifact(0, "log")).content().contains("frames of 0,02 s", "the miller works lever-a");
        for (int test = 0; test < 3; test++) {
            assertThat(turkish.artifact(test, "trace")).hasSameBinaryContentAs(plain.artifact(test, "trace"));
        }
    }

    @Test
    void idsAndValuesArriveAsTheyAre() throws IOException {
        CommandRun run = flawed("""
                - name: ids
                  sut: {with: {map: "@.ж.Ж.é"}}
                  goal: [interact: lever-ж, interact: lever-é, check: {entity: gate-ж, that: it.isOpen}]
                - name: values
                  goal: {assert: "world.odd == [0.1, 2.5, 3, 'Gate', {'7': true}]"}
                """);

        assertThat(run.exit()).as(run.out() + run.err()).isZero();
        assertThat(run.artifact(0, "log")).content(UTF_8).contains("the miller works lever-ж");
    }

    @Test
    void aFlawInTheGameFailsItsTestAsACrashAndSparesTheNext() throws IOException {
        List<Map.Entry<String, String>> flaws = List.of(
                Map.entry("action", "InvalidOperationException: the wheel came off"),
                Map.entry("frame", "the millstone cracked"),
                Map.entry("silence", "outcome"),
                Map.entry("nan", "result.world.odd is NaN"),
                Map.entry("infinity", "result.world.odd[1] is Infinity"),
                Map.entry("loop", "does a value hold itself?"),
                Map.entry("object", "result.world.odd is a Random"),
                Map.entry("huge", "the reply is past the limit of 64 MB"));
        StringBuilder tests = new StringBuilder();
        flaws.forEach(flaw -> tests.append(
                "- {name: %1$s, goal: {act: {name: break, with: {how: %1$s}}}}\n".formatted(flaw.getKey())));
        CommandRun run = flawed(tests + "- {name: sound, goal: {interact: lever-a}}");

        for (int test = 0; test < flaws.size(); test++) {
            assertThat(run.verdict(test))
                    .startsWith("crash: ")
                    .contains(flaws.get(test).getValue());
        }
        assertThat(run.artifact(0, "log")).content().contains("at Milling.FlawedMill.Act");
        assertThat(run.verdict(flaws.size())).isEqualTo("passed");
    }

    @Test
    void aBadResetIsAnErrorAndARefusalFailsWithAScreenshot() throws IOException {
        CommandRun run = flawed("""
                - {name: refusal, goal: {interact: gate-a}}
                - {name: late in the load, sut: {with: {map: "@.\\n.?"}}, goal: succeed}
                - {name: a wait of the engine, sut: {with: {waits: true}}, goal: succeed}
                """);

        assertThat(run.verdict(0)).startsWith("goal: ");
        assertThat(ImageIO.read(run.artifact(0, "screenshot").toFile()).getWidth())
                .isOne();
        assertThat(run.verdict(1)).contains("answered 'reset' with an error", "unknown sign '?'");
        assertThat(run.verdict(2)).contains("may yield null or an IEnumerator, but not a TimeSpan");
        assertThat(run.exit()).isEqualTo(3);
    }

    private CommandRun flawed(String tests) throws IOException {
        return CommandRun.spec(
                folder,
                "sut: {connector: socket, launch: {command: [mono, '%s']}}\ntests:\n%s"
                        .formatted(build.resolve("FlawedMill.exe"), tests));
    }

    @Test
    void aSceneWithoutTheAgentAndExactValuesAreReported() throws IOException {
        CommandRun run = flawed("""
                - name: t
                  goal:
                    - assert: world.token == 9007199254740993 && world.token != 9007199254740992 && world.note == ''
                    - act: {name: break, with: {how: menu}}
                    - wait: {cycles: 3}
                    - assert: world.scene == 'title' && world.phase == 'menu'
                """);

        assertThat(run.verdict(0)).isEqualTo("passed");
    }
}
