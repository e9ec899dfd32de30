package dev.iv4xr.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.iv4xr.commands.CommandRun;
import dev.iv4xr.commands.ThreeSwitches;
import dev.iv4xr.engine.world.Grid;
import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.spaceengineers.fakes.FakeSpaceGame;
import dev.iv4xr.spaceengineers.fakes.FakeSpacePlugin;
import dev.iv4xr.spaceengineers.fakes.FakeSpaceWorld;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SpaceEngineersTest {
    @TempDir
    Path folder;

    private final FakeSpaceGame game =
            new FakeSpaceGame(() -> FakeSpaceWorld.of("@.#.C", "S....", "B.P..", "#L#D#", "..#.."));

    /** Runs the tests of a spec, with more options for the connector. */
    static CommandRun run(Path folder, FakeSpacePlugin.Methods methods, String options, String tests)
            throws IOException {
        try (FakeSpacePlugin plugin = new FakeSpacePlugin(methods)) {
            return CommandRun.spec(
                    folder,
                    "sut: {connector: space-engineers, address: '%s', with: {scenario: 'C:\\Saves\\Base', time-scale: %d, %s}}\ntests:\n%s"
                            .formatted(plugin.address(), FakeSpaceGame.SPEED, options, tests));
        }
    }

    private CommandRun play(String tests) throws IOException {
        return run(folder, game, "", tests);
    }

    private static void passes(CommandRun run) {
        assertThat(run.exit()).as(run.out() + run.err()).isZero();
    }

    private CommandRun examples() throws IOException {
        try (FakeSpacePlugin plugin = new FakeSpacePlugin(game)) {
            return CommandRun.of(
                    "run",
                    CommandRun.ROOT.resolve("specs/space-engineers"),
                    "-p",
                    "address=" + plugin.address(),
                    "-p",
                    "speed=" + FakeSpaceGame.SPEED,
                    "--out",
                    folder);
        }
    }

    @Test
    void theExamplesPass() throws IOException {
        assertThat(examples().out()).contains("2 tests: 2 passed");
    }

    @Test
    void aScriptlessTestUsesWhatItFinds() throws IOException {
        CommandRun run = play(
                "- {name: night, scriptless: {sequences: 1, actions: 1, settle: 200ms, avoid: it.id != 'Button' || action.name != 'interact'}}");

        passes(run);
        assertThat(ThreeSwitches.links(run.test(0).get("links"))).contains("Button>Vault");
    }

    @Test
    void theExamplesCatchADeadCockpitAndDeadTools() throws IOException {
        game.charging = 0;
        game.welding = 0;
        CommandRun run = examples();
        assertThat(run.verdict(0)).startsWith("budget");
        assertThat(run.verdict(1)).contains("it.integrity > vars.ground");
        assertThat(run.artifact(1, "screenshot"))
                .hasBinaryContent(Base64.getDecoder().decode(FakeSpaceGame.PICTURE));
        game.charging = 0.001;
        game.grinding = 0;
        assertThat(examples().verdict(1)).contains("it.integrity < vars.whole");
    }

    @Test
    void blocksOfOtherSizesTakeUpTheirOwnRoomAndTwinsShareNoName() throws IOException {
        FakeSpaceGame yard = new FakeSpaceGame(() -> {
            FakeSpaceWorld world = FakeSpaceWorld.of("@....", "..C.C", ".....");
            ObjectNode wide = world.add(new Grid.Cell(3, 0, 0), "Refinery", "LargeRefinery")
                    .put("CustomName", "Wide");
            wide.set(
                    "MaxPosition",
                    world.posed(new Vec3(10, 1.25, 0), FakeSpaceWorld.NORTH, FakeSpaceWorld.UP)
                            .get("Position"));
            return world;
        });
        FakeSpacePlugin.Methods withRover = (method, params) -> {
            Object result = yard.answer(method, params);
            if (result instanceof ObjectNode scene && scene.has("Grids")) {
                ObjectNode rover = yard.world
                        .posed(new Vec3(0, 0.25, 4.5), FakeSpaceWorld.NORTH, FakeSpaceWorld.UP)
                        .put("Id", "1");
                ObjectNode lamp = yard.world
                        .posed(new Vec3(0, 0.25, 5), FakeSpaceWorld.NORTH, FakeSpaceWorld.UP)
                        .put("Id", "2");
                lamp.put("CustomName", "Lamp").putObject("DefinitionId").put("Id", "MyObjectBuilder_ReflectorLight");
                lamp.set("GridPosition", FakeSpaceWorld.written(new Vec3(0, 0, 1)));
                rover.putArray("Blocks").add(lamp);
                scene.withArray("Grids").add(rover);
            }
            return result;
        };
        passes(run(folder, withRover, "", """
                - name: sizes
                  goal:
                    - assert: "!seen('Crate') && seen('Crate@2/0/1') && seen('Crate@4/0/1')"
                    - assert: "entity('Lamp').position == {'x': 0.0, 'y': 0.0, 'z': 5.0}"
                    - assert: entity('Wide').position.x == 8.75
                    - must-fail: {go-to: [0, 0, 5]}
                    - approach: Wide
                """));
    }

    @Test
    void aShipIsWalkedAndWorkedOnWhileItFlies() throws IOException {
        int[] looks = {0};
        FakeSpacePlugin.Methods flying = (method, params) -> {
            Object result = game.answer(method, params);
            if (!(result instanceof ObjectNode still)) {
                return result;
            }
            ObjectNode moved = still.deepCopy();
            looks[0] += moved.has("Grids") ? 1 : 0;
            for (String field : List.of("Position", "MinPosition", "MaxPosition")) {
                moved.findValues(field)
                        .forEach(point ->
                                ((ObjectNode) point).put("X", point.get("X").asDouble() + 5 * looks[0]));
            }
            return moved;
        };
        passes(run(folder, flying, "", "- {name: aboard, goal: [interact: Door, go-to: [10, 0, 10]]}"));
    }

    @Test
    void anAgentWorksOutWhichButtonOpensTheWay() throws IOException {
        FakeSpaceGame vault = new FakeSpaceGame(() -> FakeSpaceWorld.of("@.B", "#L#", " . ", " C "));
        passes(run(
                folder,
                vault,
                "",
                "- {name: solve, goal: [explore, solve: {reach: Crate}, assert: entity('Vault').open]}"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"cells", "graph"})
    void doorsOpenTheWay(String navigation) throws IOException {
        passes(run(folder, game, "navigation: " + navigation, """
                - name: doors
                  goal:
                    - must-fail: {go-to: [10, 0, 10]}
                    - interact: Door
                    - go-to: [10, 0, 10]
                    - interact: Door
                    - check: {entity: Door, that: "!it.open"}
                    - act: {name: press, with: {entity: Door}}
                    - must-fail: {interact: Vault}
                    - interact: Button
                    - go-to: [0, 0, 10]
                """));
    }

    @ParameterizedTest
    @ValueSource(strings = {"cells", "graph"})
    void aWalkBeginsByLeavingTheSeat(String navigation) throws IOException {
        FakeSpaceGame weightless = new FakeSpaceGame(() -> {
            FakeSpaceWorld world = FakeSpaceWorld.of("S@..");
            world.gravity = 0;
            return world;
        });
        passes(run(
                folder,
                weightless,
                "navigation: " + navigation,
                "- {name: up, goal: [interact: Seat, go-to: [7.5, 0, 0]]}"));
    }

    @Test
    void thePerchNeedsTheJetpack() throws IOException {
        passes(play("""
                - name: flight
                  goal:
                    - must-fail: {go-to: [5, 7.5, 5]}
                    - act: jetpack
                    - go-to: [5, 7.5, 5]
                    - go-to: [7.5, 5, 5]
                    - act: {name: grind, with: {entity: Perch, for: 300ms}}
                    - check: {entity: Perch, that: it.integrity < 2500}
                    - go-to: [10, 0, 10]
                    - act: {name: jetpack, with: {enabled: false}}
                    - {wait: {until: agent.state == 'standing'}, budget: 50}
                    - go-to: [7.5, 0, 10]
                """));
    }

    @Test
    void routesFollowBlocksThatComeAndGo() throws IOException {
        passes(run(folder, new FakeSpaceGame(() -> FakeSpaceWorld.of("@..")), "", """
                - name: building
                  goal:
                    - act: {name: place, with: {type: LargeBlockArmorBlock, position: [2.5, 0, 0]}}
                    - must-fail: {go-to: [5, 0, 0]}
                    - act: {name: set-integrity, with: {entity: LargeBlockArmorBlock@1/0/0, integrity: 50}}
                    - act: {name: grind, with: {entity: LargeBlockArmorBlock@1/0/0, for: 1m}}
                    - assert: "!seen('LargeBlockArmorBlock@1/0/0') && entity('Base').children.size() == 3"
                    - go-to: [5, 0, 0]
                """));
    }

    @Test
    void groundThatThePluginDoesNotReportIsNotCalledUnreachable() throws IOException {
        FakeSpaceGame outdoors = new FakeSpaceGame(() -> {
            FakeSpaceWorld world = FakeSpaceWorld.of("@   C");
            world.blocks.remove(new Grid.Cell(0, -1, 0));
            world.planet = true;
            return world;
        });
        CommandRun run = run(folder, outdoors, "", "- {name: walk, goal: [must-fail: {approach: Crate}]}");
        assertThat(run.verdict(0)).contains("the plugin reports no terrain");
    }

    @Test
    void stairsAreNotTakenForAWall() throws IOException {
        FakeSpaceGame stairs = new FakeSpaceGame(() -> FakeSpaceWorld.of("@./.C"));

        CommandRun run = run(folder, stairs, "", "- {name: t, goal: {must-fail: {approach: Crate}}}");

        assertThat(run.verdict(0)).startsWith("inconclusive: ");
    }

    @Test
    void picturesAreKeptAndWhatWasNeverTriedPassesNoNegativeTest() throws IOException {
        CommandRun run = play("""
                - {name: pictures, goal: [act: screenshot, act: screenshot]}
                - {name: typo, goal: [must-fail: {act: {name: grind, with: {entity: Crat}}}]}
                - {name: dead, goal: [act: {name: set-health, with: {level: 0}}, go-to: [2.5, 0, 0]]}
                """);

        assertThat(run.artifact(0, "trace").resolveSibling("screenshot-2.png"))
                .hasBinaryContent(Base64.getDecoder().decode(FakeSpaceGame.PICTURE));
        assertThat(run.verdict(1)).contains("no block 'Crat' is in view");
        assertThat(run.verdict(2)).containsPattern("died|dead");
    }
}
