package dev.iv4xr.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.runner.SpecRun;
import dev.iv4xr.testkit.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Specs on a web game, through the runner and a real browser. */
@Needs("chromium")
class BrowserSpecsTest {
    @TempDir
    Path folder;

    @BeforeEach
    void writeGame() throws IOException {
        Files.writeString(folder.resolve("index.html"), """
                <img src="https://cdn.test/logo.png">
                <script type="module" src="game.js"></script>
                """);
        Files.writeString(folder.resolve("game.js"), """
                const hero = {x: 0, y: 0, width: 10, height: 10};
                const keys = {};
                onkeydown = onkeyup = (event) => keys[event.key] = event.type === "keydown";
                // The order in which these arrive must not decide what each draws.
                const wind = {};
                fetch("index.html").then(function east() { wind.x = Math.random(); });
                fetch("game.js").then(function south() { wind.y = Math.random(); });
                setInterval(() => {
                  hero.x += (keys.ArrowRight ? 2 : 0) + (wind.x ?? 0) * Math.random();
                  hero.y += (wind.y ?? 0) * Math.sin(Date.now());
                  if (keys.z) {
                    hero.magic.cast();
                  }
                }, 20);
                """);
    }

    @Test
    void tenRunsWithOneSeedGiveOneTrace() throws IOException {
        SpecRun run = SpecRun.spec(folder, """
                sut: {connector: browser, with: {agent: hero}}
                tests:
                  - name: run ${run}
                    matrix: {run: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]}
                    seed: 7
                    goal: &goal
                      - hold: {controls: right, until: agent.position.x > 100}
                  - {name: another seed, seed: 8, goal: *goal}
                """, 1, 2);

        assertThat(run.statuses()).hasSize(11).containsOnly("passed");
        List<List<Vec3>> traces = IntStream.range(0, 11)
                .mapToObj(test -> run.events(test, Event.Sample.class).stream()
                        .map(Event.Sample::position)
                        .toList())
                .toList();
        assertThat(traces.subList(0, 10)).containsOnly(traces.get(0)).doesNotContain(traces.get(10));
    }

    @Test
    void aPageThatBreaksBeforeItAsksForXrSaysWhy() throws IOException {
        Files.writeString(folder.resolve("broken.html"), "<script type=module src=missing.js></script>");
        SpecRun run = SpecRun.spec(folder, """
                sut: {connector: browser, with: {page: broken.html}}
                tests: [{name: grabs, goal: [grab: key]}]
                """);

        assertThat(run.failure(0).message()).contains("grab needs the capability xr");
        assertThat(run.result(0).warnings())
                .singleElement()
                .asString()
                .startsWith("on its first load, the page logged NetworkError")
                .endsWith("missing.js got the status 404");
    }

    @Test
    void anExceptionFailsATestWhichThenListsWhatWasBlocked() throws IOException {
        SpecRun run = SpecRun.spec(folder, """
                sut: {connector: browser}
                tests:
                  - {name: walks, goal: [press: right]}
                  - {name: casts, goal: [press: z]}
                """);

        assertThat(run.statuses()).containsExactly("passed", "failed");
        assertThat(run.result(0).warnings()).isEmpty();
        assertThat(run.failure(1).message()).contains("TypeError");
        assertThat(run.result(1).warnings())
                .hasSize(2)
                .startsWith("the page was kept from loading https://cdn.test/logo.png")
                .last()
                .asString()
                .startsWith("under 'routes'");
    }

    @Test
    void theScriptsCoverageIsMeasured() throws IOException {
        SpecRun run = SpecRun.spec(folder, """
                sut: {connector: browser, coverage: out/lcov.info}
                tests:
                  - {name: walks, goal: [press: right], min-coverage: {code: 1}}
                """);

        assertThat(run.statuses()).containsExactly("failed");
        assertThat(run.result(0).measures()).containsEntry("lines", 12.0).containsEntry("linesRun", 11.0);
        assertThat(folder.resolve("out/lcov.info")).content().contains("game.js\n", "DA:11,1\nDA:12,0\n");
    }
}
