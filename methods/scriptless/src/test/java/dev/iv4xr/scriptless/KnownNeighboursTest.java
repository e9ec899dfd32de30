package dev.iv4xr.scriptless;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.commands.CommandRun;
import dev.iv4xr.runner.FlawedVault;
import dev.iv4xr.testkit.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A known finding must not excuse another bug that looks like it. */
@Needs("python3")
class KnownNeighboursTest {
    /** The hero sinks from any of these points, each 0.6 wide, and is dead by the next cycle. */
    private static final String HOLES = """
            view = VaultGame.view
            def falling(self, agent):
                seen = view(self, agent)
                x, _, z = seen['position']
                hero = self.vault.heroes[agent]
                if not hasattr(hero, 'hole') and any(abs(x - a) < 0.3 and abs(z - b) < 0.3 for a, b in [%s]):
                    hero.hole = [x, -9, z]
                return {**seen, 'position': hero.hole, 'alive': False} if hasattr(hero, 'hole') else seen
            VaultGame.view = falling
            """;

    @TempDir
    Path folder;

    private String test = "budget: 1500\nscriptless: {}";

    private CommandRun run(String flaw) throws IOException {
        return CommandRun.spec(folder, FlawedVault.spec(folder, flaw, "mesh", "known: known.yaml\n" + test));
    }

    private String accept() {
        return CommandRun.of("accept", folder.resolve("out"), "-o", folder.resolve("known.yaml"))
                .out();
    }

    private void assertExcusesOnlyItself(String known, String other, String verdict) throws IOException {
        run(known);
        assertThat(accept()).contains("1 finding added");
        assertThat(run(known).verdict(0)).isEqualTo("passed");

        assertThat(run(other).verdict(0)).contains(verdict);
        assertThat(accept()).contains("1 finding added");
        assertThat(run(other).verdict(0)).isEqualTo("passed");
    }

    @Test
    void aSilentCrashExcusesNoneAtAnotherEntityOfTheType() throws IOException {
        String crash = FlawedVault.ON_GEM.formatted("name == '%s' and os._exit(3)");

        assertExcusesOnlyItself(crash.formatted("gem1"), crash.formatted("gem2"), "exited with code 3");
    }

    @Test
    void aHoleExcusesNoneBeyondFirmGround() throws IOException {
        assertExcusesOnlyItself(HOLES.formatted("(2, 2)"), HOLES.formatted("(2, 2), (3, 1)"), "fell out of the world");
    }

    @Test
    void aScreenshotThatDiffersInOnePartExcusesNoOtherPart() throws IOException {
        String painted =
                "bridge = sys.modules['vault_bridge']\npng = bridge._png\nbridge._png = lambda rows: png([bytes([255]) * len(row) if y in %s else row for y, row in enumerate(rows)])";
        test = "goal: {wait: {cycles: 1}}\noracles: [{name: looks, screenshot: good.png, tolerance: 0}]";
        Files.copy(run("").artifact(0, "shot-good"), folder.resolve("good.png"));

        assertExcusesOnlyItself(painted.formatted("[0]"), painted.formatted("[0, 100]"), "row 4, column 1");
    }
}
