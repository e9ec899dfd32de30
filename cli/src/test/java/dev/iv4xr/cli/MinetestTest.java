package dev.iv4xr.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.commands.CommandRun;
import dev.iv4xr.testkit.Needs;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Needs({"/usr/lib/minetest/minetestserver", MinetestTest.MESECONS})
class MinetestTest {
    static final String MESECONS = "/usr/share/games/minetest/mods/mesecons";
    private static final Path BRIDGE = CommandRun.ROOT.resolve("connectors/bridges/minetest");

    @TempDir
    Path folder;

    @Test
    void theSamplePasses() throws IOException {
        CommandRun run = CommandRun.of("run", BRIDGE.resolve("keep.yaml"), "--jobs", 3, "--out", folder);

        assertThat(run.verdicts()).hasSize(5).containsOnly("passed");
        assertThat(run.test(0).get("links").toString()).contains("\"use\":\"switch2\",\"changes\":\"vault-door\"");
    }

    @Test
    void theSampleSpecCatchesEachPlantedBug() throws IOException {
        Map<List<String>, String> expected = Map.of(
                List.of("cut-wire", "only its switch"),
                "budget: .*",
                List.of("no-lock", "only its switch"),
                "goal: the goal succeeded, but it must fail.*",
                List.of("no-pick", "the pick"),
                "check: .*default:apple.*",
                List.of("short-ladder", "the loft"),
                "unreachable: .*mese.*");

        Map<List<String>, CompletableFuture<CommandRun>> runs = new HashMap<>();
        for (List<String> bug : expected.keySet()) {
            Object[] args = {
                "run",
                BRIDGE.resolve("keep.yaml"),
                "-p",
                "bug=" + bug.get(0),
                "--name",
                bug.get(1),
                "--out",
                folder.resolve(bug.get(0))
            };
            runs.put(bug, CompletableFuture.supplyAsync(() -> CommandRun.of(args), task -> new Thread(task).start()));
        }

        for (List<String> bug : expected.keySet()) {
            assertThat(runs.get(bug).join().verdict(0)).as(bug.get(0)).matches(expected.get(bug));
        }
    }

    @Test
    void whatWasNeverTriedPassesNoNegativeTest() throws IOException {
        CommandRun run = CommandRun.spec(folder, """
                sut:
                  connector: socket
                  launch: {command: [./serve, --mod, sample, --mod, %1$s, "iv4xr.spawn=0,1,1"], dir: '%2$s'}
                  fresh: false
                tests:
                  - {name: far, goal: {must-fail: {act: {name: dig, with: {at: [11, 0, 1]}}}}}
                  - {name: air, goal: {must-fail: {act: {name: punch, with: {at: [1, 2, 1]}}}}}
                  - {name: typo, goal: {must-fail: {act: {name: place, with: {item: "default:drit", at: [1, 1, 1]}}}}}
                  - {name: shut, goal: {must-fail: {act: {name: take, with: {item: "default:apple"}}}}}
                  - {name: bare hand, goal: [act: wield, act: {name: punch, with: {at: [0, 0, 1]}}]}
                  - {name: no world, sut: {launch: {command: ['%2$s/serve', --world, ., "iv4xr.spawn=0,1,1"]}}, goal: succeed}
                """.formatted(MESECONS, BRIDGE));

        assertThat(run.verdict(0)).contains("out of reach");
        assertThat(run.verdict(1)).contains("nothing there");
        assertThat(run.verdict(2)).contains("no item default:drit");
        assertThat(run.verdict(3)).contains("nothing is open");
        assertThat(run.verdict(4)).isEqualTo("passed");
        assertThat(run.verdict(5)).startsWith("environment: ");
        assertThat(run.out()).contains("it holds no world.mt");
    }

    @Test
    void theGamesOwnRulesHoldInAWorldThatIsLeftUntouched() throws IOException {
        Path world = Path.of("src/test/resources/minetest").toAbsolutePath();
        CommandRun run = CommandRun.of("run", world.resolve("yard.yaml"), "--jobs", 3, "--out", folder);

        assertThat(run.verdicts())
                .satisfiesExactly(
                        verdict -> assertThat(verdict).isEqualTo("passed"),
                        verdict -> assertThat(verdict).isEqualTo("passed"),
                        verdict -> assertThat(verdict).isEqualTo("passed"),
                        verdict -> assertThat(verdict).startsWith("died: "),
                        verdict -> assertThat(verdict).startsWith("crash: ").contains("the trap is broken"));
        assertThat(world.resolve("world").toFile().list()).containsExactlyInAnyOrder("world.mt", "worldmods");
    }
}
