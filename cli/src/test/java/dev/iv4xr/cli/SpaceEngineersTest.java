package dev.iv4xr.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.iv4xr.commands.CommandRun;
import dev.iv4xr.engine.world.Grid;
import dev.iv4xr.engine.world.Vec3;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SpaceEngineersTest {
    @TempDir
    Path folder;

    private final SpaceGame game = new SpaceGame(() -> SpaceWorld.of("@.#.C", "S....", "B.P..", "#L#D#", "..#.."));

    private CommandRun play(String tests) throws IOException {
        return SpacePlugin.run(folder, game, "", tests);
    }

    private static void passes(CommandRun run) {
        assertThat(run.exit()).as(run.out() + run.err()).isZero();
    }

    private CommandRun examples() throws IOException {
        try (SpacePlugin plugin = new SpacePlugin(game)) {
            return CommandRun.of(
                    "run",
                    CommandRun.ROOT.resolve("specs/space-engineers"),
                    "-p",
                    "address=" + plugin.address(),
                    "-p",
                    "speed=" + SpaceGame.SPEED,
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
        assertThat(ScriptlessTest.links(run.test(0).get("links"))).contains("Button>Vault");
    }

    @Test
    void theExamplesCatchADeadCockpitAndDeadTools() throws IOException {
        game.charging = 0;
        game.welding = 0;
        CommandRun run = examples();
        assertThat(run.verdict(0)).startsWith("budget");
        assertThat(run.verdict(1)).contains("it.integrity > vars.ground");
        assertThat(run.artifact(1, "screenshot"))
                .hasBinaryContent(Base64.getDecoder().decode(SpaceGame.PICTURE));
        game.charging = 0.001;
        game.grinding = 0;
        assertThat(examples().verdict(1)).contains("it.integrity < vars.whole");
    }

    @Test
    void aGridHoldsItsBlocksInItsOwnFrame() throws IOException {
        passes(play("""
                - name: sight
                  goal:
                    - assert: entity('Base').children.size() == 36 && entity('Crate').grid == 'Base'
                    - assert: "entity('Crate').position == {'x': 10.0, 'y': 0.0, 'z': 0.0}"
                    - assert: entity('Door').type == 'Door' && !entity('Door').open
                    - assert: entity('LargeBlockArmorBlock@2/0/0').maxIntegrity == 2500
                    - assert: agent.position.x == 0.3 && agent.worldPosition.x > 5000 && agent.state == 'standing'
                    - assert: "!has(agent.hydrogen)"
                """));
    }

    @Test
    void blocksOfOtherSizesTakeUpTheirOwnRoomAndTwinsShareNoName() throws IOException {
        SpaceGame yard = new SpaceGame(() -> {
            SpaceWorld world = SpaceWorld.of("@....", "..C.C", ".....");
            ObjectNode wide = world.add(new Grid.Cell(3, 0, 0), "Refinery", "LargeRefinery")
                    .put("CustomName", "Wide");
            wide.set(
                    "MaxPosition",
                    world.posed(new Vec3(10, 1.25, 0), SpaceWorld.NORTH, SpaceWorld.UP)
                            .get("Position"));
            return world;
        });
        SpacePlugin.Methods withRover = (method, params) -> {
            Object result = yard.answer(method, params);
            if (result instanceof ObjectNode scene && scene.has("Grids")) {
                ObjectNode rover = yard.world
                        .posed(new Vec3(0, 0.25, 4.5), SpaceWorld.NORTH, SpaceWorld.UP)
                        .put("Id", "1");
                ObjectNode lamp = yard.world
                        .posed(new Vec3(0, 0.25, 5), SpaceWorld.NORTH, SpaceWorld.UP)
                        .put("Id", "2");
                lamp.put("CustomName", "Lamp").putObject("DefinitionId").put("Id", "MyObjectBuilder_ReflectorLight");
                lamp.set("GridPosition", SpaceWorld.written(new Vec3(0, 0, 1)));
                rover.putArray("Blocks").add(lamp);
                scene.withArray("Grids").add(rover);
            }
            return result;
        };
        passes(SpacePlugin.run(folder, withRover, "", """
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
        SpacePlugin.Methods flying = (method, params) -> {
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
        passes(SpacePlugin.run(folder, flying, "", "- {name: aboard, goal: [interact: Door, go-to: [10, 0, 10]]}"));
    }

    @Test
    void anAgentWorksOutWhichButtonOpensTheWay() throws IOException {
        SpaceGame vault = new SpaceGame(() -> SpaceWorld.of("@.B", "#L#", " . ", " C "));
        passes(SpacePlugin.run(
                folder,
                vault,
                "",
                "- {name: solve, goal: [explore, solve: {reach: Crate}, assert: entity('Vault').open]}"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"cells", "graph"})
    void doorsOpenTheWay(String navigation) throws IOException {
        passes(SpacePlugin.run(folder, game, "navigation: " + navigation, """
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
        SpaceGame weightless = new SpaceGame(() -> {
            SpaceWorld world = SpaceWorld.of("S@..");
            world.gravity = 0;
            return world;
        });
        passes(SpacePlugin.run(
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
        passes(SpacePlugin.run(folder, new SpaceGame(() -> SpaceWorld.of("@..")), "", """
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
    void theCharacterObeysPlainOrders() throws IOException {
        CommandRun run = play("""
                - name: orders
                  goal:
                    - act: {name: aim, with: {entity: Seat}}
                    - assert: agent.target == 'Seat'
                    - act: {name: teleport, with: {position: [2.5, 0, 2.5]}}
                    - act: {name: look-at, with: {position: [50, 1.6, 2.5]}}
                    - act: {name: move, with: {direction: [0, 0, -0.3], for: 1s}}
                    - assert: agent.position.x > 5.3 && agent.position.x < 5.6
                    - act: {name: helmet, with: {enabled: false}}
                    - act: light
                    - act: dampeners
                    - act: {name: set-oxygen, with: {level: 0.25}}
                    - assert: "!agent.helmetEnabled && agent.lightEnabled && agent.dampenersOn && agent.oxygen == 0.25"
                    - act: screenshot
                    - act: screenshot
                    - interact: Seat
                    - act: jump
                    - assert: agent.state != 'sitting'
                """);
        passes(run);
        assertThat(run.artifact(0, "trace").resolveSibling("screenshot-2.png"))
                .hasBinaryContent(Base64.getDecoder().decode(SpaceGame.PICTURE));
    }

    @Test
    void whatWasNeverTriedPassesNoNegativeTest() throws IOException {
        CommandRun run = play("""
                - {name: typo, goal: [must-fail: {act: {name: grind, with: {entity: Crat}}}]}
                - {name: far, goal: [must-fail: {act: {name: grind, with: {entity: Crate}}}]}
                - {name: type, goal: [must-fail: {act: {name: place, with: {type: Armour, position: [2.5, 0, 0]}}}]}
                - {name: handle, goal: [must-fail: {act: {name: press, with: {entity: Button, handle: 1}}}]}
                - {name: level, goal: [must-fail: {act: {name: set-energy, with: {level: 40}}}]}
                - {name: dead, goal: [act: {name: set-health, with: {level: 0}}, go-to: [2.5, 0, 0]]}
                """);
        assertThat(run.verdict(0)).contains("no block 'Crat' is in view", "Crate");
        assertThat(run.verdict(1)).contains("could not aim at it");
        assertThat(run.verdict(2)).contains("No definition Armour");
        assertThat(run.verdict(3)).contains("it has no handle 1");
        assertThat(run.verdict(4)).contains("from 0 to 1");
        assertThat(run.verdict(5)).containsPattern("died|dead");
    }

    @Test
    void groundThatThePluginDoesNotReportIsNotCalledUnreachable() throws IOException {
        SpaceGame outdoors = new SpaceGame(() -> {
            SpaceWorld world = SpaceWorld.of("@   C");
            world.blocks.remove(new Grid.Cell(0, -1, 0));
            world.planet = true;
            return world;
        });
        CommandRun run = SpacePlugin.run(folder, outdoors, "", "- {name: walk, goal: [must-fail: {approach: Crate}]}");
        assertThat(run.verdict(0)).contains("the plugin reports no terrain");
    }

    @Test
    void aTestThatRunsOutOfTimeStopsItsTool() throws Exception {
        game.grinding = 0;
        CountDownLatch stopped = new CountDownLatch(1);
        SpacePlugin.Methods watched = (method, params) -> {
            if (method.equals("Character.EndUsingTool")) {
                stopped.countDown();
            }
            return game.answer(method, params);
        };
        CommandRun run = SpacePlugin.run(
                folder,
                watched,
                "",
                "- {name: long, timeout: 2s, goal: [act: {name: grind, with: {entity: Seat, for: 10m}}]}");
        assertThat(run.verdict(0)).startsWith("timeout");
        assertThat(stopped.await(5, TimeUnit.SECONDS)).isTrue();
    }

    @Test
    void aWorldThatIsNotThereIsAnError() throws IOException {
        game.slowLoads = 2;
        try (SpacePlugin plugin = new SpacePlugin(game)) {
            CommandRun run = CommandRun.spec(folder, """
                    sut: {connector: space-engineers, address: '%s', with: {time-scale: 25}}
                    tests:
                      - {name: menu, sut: {fresh: false}, goal: [assert: agent.health == 1]}
                      - {name: none, goal: [assert: agent.health == 1]}
                      - {name: slow, sut: {with: {scenario: 'C:/Saves/Base/'}}, goal: [assert: agent.health == 1]}
                      - {name: typo, sut: {with: {scenario: 'C:/Saves/Missing'}}, goal: [assert: agent.health == 1]}
                      - {name: join, sut: {fresh: false}, goal: [assert: agent.health == 1]}
                    """.formatted(plugin.address()));
            assertThat(run.err()).isEmpty();
            assertThat(run.json().findValuesAsText("status"))
                    .containsExactly("error", "error", "passed", "error", "passed");
            assertThat(run.verdict(0)).contains("No world is loaded");
            assertThat(run.verdict(1)).contains("needs the option 'scenario'");
            assertThat(run.verdict(3)).contains("did not load 'C:/Saves/Missing'");
        }
    }

    @Test
    void badOptionsAreRefusedBeforeTheGameIsAsked() throws IOException {
        CommandRun run =
                play("- {name: bad, sut: {with: {scenario: Base, navigation: grpah, radius: 1}}, goal: [succeed]}");
        assertThat(run.err()).contains("the full path", "did you mean 'graph'", "at least 5");
        assertThat(game.world).isNull();
    }

    @Test
    void stairsAreNotTakenForAWall() throws IOException {
        SpaceGame stairs = new SpaceGame(() -> SpaceWorld.of("@./.C"));

        CommandRun run = SpacePlugin.run(folder, stairs, "", "- {name: t, goal: {must-fail: {approach: Crate}}}");

        assertThat(run.verdict(0)).startsWith("inconclusive: ");
    }
}
