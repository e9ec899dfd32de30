package dev.iv4xr.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.commands.CommandRun;
import dev.iv4xr.reports.output.Json;
import dev.iv4xr.runner.FlawedVault;
import dev.iv4xr.testkit.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Plays the Python sample game over five nights, as one run and in three shards. */
@Needs({"python3", Browser.CHROMIUM, Browser.DRIVER})
class FiveNightsTest {
    private static final String GAME = """
            flaws = os.environ['FLAWS'].split()
            fits, use, hello = vault.Vault._fits, vault.Vault.use, VaultGame.hello
            if 'wall' in flaws:
                vault.Vault._fits = lambda self, x, z: fits(self, x, z) or (abs(x - 6) < 1 and 1 < z < 3)
            def logged(self, hero, name):
                if 'error' in flaws:
                    print(f"KeyError: '<b>{name}</b>' at {self.time}", flush=True)
                return use(self, hero, name)
            vault.Vault.use = logged
            VaultGame.hello = lambda self: {**hello(self), 'capabilities': hello(self)['capabilities'] + ['frames']}
            VaultGame.report_frames = lambda self: {
                'ms': [40 if 'slow' in flaws and self.vault.heroes['hero'].x > 7.5 else 4] * 6, 'cpuOnly': True}
            """;
    private static final String SPEC = """
            params: {flaws: "", x: 6}
            known: known.yaml
            sut:
              connector: socket
              launch: {command: [python3, -B, ../game.py, --navigation, mesh], env: {FLAWS: "${flaws}"}}
            tests:
              - name: walls
                goal: [go-to: ["${x}", 0, 3.1], push: ["${x}", 0, 1], wait: {cycles: 2}]
              - name: gem
                goal: [approach: gem1, interact: gem1, wait: {cycles: 2}]
              - name: east
                oracles: [frame-time: {p95: 16ms}]
                goal: [go-to: [9, 0, 1], wait: {cycles: 5}]
            """;

    @TempDir
    Path folder;

    private boolean isSharded;
    private int night;

    private CommandRun play(String flaws, double x) throws InterruptedException {
        // A history tells runs apart by the second in which they start.
        Thread.sleep(1000 - System.currentTimeMillis() % 1000);
        night++;
        List<Object> run =
                List.of("run", folder.resolve("specs"), "--seed", night, "-p", "flaws=" + flaws, "-p", "x=" + x);
        List<Object> end = List.of("--history", folder.resolve("history"), "--out", results(night));
        if (!isSharded) {
            return CommandRun.of(Stream.concat(run.stream(), end.stream()).toArray());
        }
        List<Object> merge = new ArrayList<>(List.of("merge"));
        for (int shard = 1; shard <= 3; shard++) {
            Path out = folder.resolve("shard-" + shard);
            // One shard adds itself to the history, which must not count it twice.
            Stream<Object> own = Stream.<Object>of(
                            "--shard", shard + "/3", "--out", out, "--history", folder.resolve("history"))
                    .limit(shard == 1 ? 6 : 4);
            assertThat(CommandRun.of(Stream.concat(run.stream(), own).toArray()).out())
                    .doesNotContain("not met");
            merge.add(out);
        }
        return CommandRun.of(Stream.concat(merge.stream(), end.stream()).toArray());
    }

    private Path results(int number) {
        return folder.resolve("night-" + number);
    }

    /** The exit code, and each change as "kind: message". */
    private List<String> comparedWithLastNight() throws IOException {
        CommandRun compare = CommandRun.of("compare", results(night - 1), results(night), "--json");
        List<String> changes = new ArrayList<>(List.of("exit " + compare.exit()));
        Json.parse(compare.out())
                .forEachEntry((kind, list) -> list.forEach(change ->
                        changes.add(kind + ": " + change.get("message").asText().replaceFirst("(?s)(:| rose).*", ""))));
        return changes;
    }

    private List<String> cards(Browser browser) {
        browser.open(results(night).resolve("report.html"), "");
        return Stream.of("New in this run", "What went wrong", "Known findings", "Known, and no longer met")
                .flatMap(title -> browser.texts("[aria-label='" + title + "'] .message").stream()
                        .map(text -> title + ": " + text.replaceFirst("(?s):.*", "")))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void eachNightSaysWhatHasChanged(boolean sharded) throws Exception {
        isSharded = sharded;
        FlawedVault.spec(folder, GAME, "mesh", "");
        Path known = Files.createDirectory(folder.resolve("specs")).resolve("known.yaml");
        Files.writeString(known.resolveSibling("vault.yaml"), SPEC);
        CommandRun sound = play("", 6);
        assertThat(sound.exit()).as(sound.out() + sound.err()).isZero();

        try (Browser browser = new Browser()) {
            CommandRun appears = play("wall", 6);
            String fingerprint = appears.test(0).at("/findings/0/fingerprint").asText();
            assertThat(appears.exit()).isEqualTo(1);
            assertThat(comparedWithLastNight()).containsExactly("exit 1", "new: clipping");
            assertThat(cards(browser)).containsExactly("New in this run: clipping", "What went wrong: clipping");

            assertThat(CommandRun.of("accept", results(night), "-o", known, "--ticket", "V-1")
                            .out())
                    .contains("1 finding added");
            CommandRun accepted = play("wall", 5.7);
            assertThat(accepted.exit()).isZero();
            assertThat(accepted.out()).contains("Known findings: 1 met, 0 no longer met");
            assertThat(accepted.test(0).at("/findings/0/fingerprint").asText()).isEqualTo(fingerprint);
            assertThat(accepted.xml().getTextContent()).contains("known: clipping", "(V-1)");
            assertThat(comparedWithLastNight()).containsExactly("exit 0", "accepted: clipping");
            assertThat(cards(browser)).containsExactly("Known findings: clipping");

            assertThat(play("wall error", 6.2).each("status")).containsExactly("passed", "failed", "passed");
            assertThat(comparedWithLastNight()).containsExactly("exit 1", "new: suspicious-text");
            assertThat(cards(browser))
                    .containsExactly(
                            "New in this run: suspicious-text",
                            "What went wrong: suspicious-text",
                            "Known findings: clipping");

            CommandRun fixed = play("error", 6);
            assertThat(fixed.exit()).isEqualTo(1);
            assertThat(fixed.out()).contains("0 met, 1 no longer met", "not met: " + fingerprint);
            assertThat(comparedWithLastNight())
                    .containsExactly("exit 0", "fixed: clipping", "stillFailing: suspicious-text");
            assertThat(cards(browser))
                    .containsExactly("What went wrong: suspicious-text", "Known, and no longer met: clipping");

            CommandRun slow = play("error slow", 6);
            assertThat(slow.exit()).isEqualTo(1);
            assertThat(comparedWithLastNight())
                    .containsExactly(
                            "exit 1", "new: frame-time", "slower: frame time p95", "stillFailing: suspicious-text");
            assertThat(cards(browser)).startsWith("New in this run: frame-time").hasSize(4);
            assertHistoryIsShown(browser);
            assertComparisonIsShown(browser);
        }
    }

    private void assertHistoryIsShown(Browser browser) {
        assertThat(browser.texts("[aria-label='Over the nights'] .name"))
                .containsExactlyInAnyOrder("walls", "gem", "east");
        browser.openTest(results(night).resolve("report.html"), "vault.yaml::east");
        assertThat(browser.texts("[aria-label=History] tbody tr"))
                .hasSize(6)
                .first()
                .asString()
                .contains("failed", "40 ms");
        assertThat(browser.texts("[aria-label=History] th")).contains("frame time, p95, CPU only");
        assertThat(browser.texts("[aria-label=Layer] option")).contains("frame_ms (max)");
        browser.assertQuiet();
    }

    private void assertComparisonIsShown(Browser browser) {
        Path page = folder.resolve("compare.html");
        CommandRun compare = CommandRun.of("compare", results(2), results(night), "--markdown", "--html", page);
        assertThat(compare.out())
                .contains(
                        "**Worse: 2 new, 1 slower, 1 fixed.**",
                        "- `` suspicious-text: the game logged \"KeyError: '<b>gem1");
        browser.openStatic(page);
        assertThat(browser.texts("h2")).containsSubsequence("New", "Slower", "Fixed", "vault.yaml::walls");
        assertThat(browser.texts(".note")).anyMatch(text -> text.contains("<b>gem1</b>"));
        browser.await("[...document.querySelectorAll('.heatmaps')[0].children].every(image => image.naturalWidth > 0)");
        browser.assertQuiet();
    }
}
