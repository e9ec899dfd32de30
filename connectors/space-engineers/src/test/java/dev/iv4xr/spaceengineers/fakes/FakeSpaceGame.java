package dev.iv4xr.spaceengineers.fakes;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.iv4xr.engine.world.Vec3;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;

/** A stand-in for Space Engineers with its plugin. Like the game, it runs on the wall clock and acts on what is aimed at. */
public final class FakeSpaceGame implements FakeSpacePlugin.Methods {
    public static final int SPEED = 25;
    public static final String PICTURE = "iVBORw0KGgoAAAANSUhEUg==";
    /** A starved game slows down, rather than catch up. */
    private static final int MAX_TICKS_AT_ONCE = 90;

    public double grinding = 4;
    public double welding = 6;
    public double charging = 0.001;
    public FakeSpaceWorld world;
    /** How often the wait for a world gives up before that is there. */
    public int slowLoads;

    private final Supplier<FakeSpaceWorld> scenario;
    private final Map<JsonNode, JsonNode> toolbar = new HashMap<>();
    private FakeCharacterBody body;
    private ObjectNode suit;
    private JsonNode held;
    private Vec3 seat;
    private String path;
    private boolean toolRuns;
    private long ticks;

    public FakeSpaceGame(Supplier<FakeSpaceWorld> scenario) {
        this.scenario = scenario;
    }

    @Override
    public Object answer(String method, JsonNode params) {
        long now = System.nanoTime() / (1_000_000_000 / 60 / SPEED);
        for (long i = Math.min(now - ticks, MAX_TICKS_AT_ONCE); world != null && i > 0; i--) {
            tick();
        }
        ticks = now;
        return switch (method) {
            case "Session.LoadScenario" -> {
                if (!params.required("scenarioPath").asText().endsWith("Missing")) {
                    path = params.get("scenarioPath").asText();
                    world = null;
                }
                yield null;
            }
            case "Screens.WaitUntilTheGameLoaded" -> world == null ? load() : null;
            default -> play(method, params);
        };
    }

    private Object load() {
        if (slowLoads-- > 0) {
            throw new IllegalStateException("The operation has timed out");
        }
        world = scenario.get();
        body = new FakeCharacterBody(world);
        suit = FakeSpaceWorld.JSON
                .createObjectNode()
                .put("Health", 1.0)
                .put("SuitEnergy", 1.0)
                .put("Oxygen", 1.0)
                .put("Hydrogen", "NaN");
        held = null;
        seat = null;
        toolRuns = false;
        return null;
    }

    private Object play(String method, JsonNode params) {
        if (world == null) {
            throw new IllegalStateException("No world is loaded");
        }
        if (method.startsWith("Character.") && suit.get("Health").asDouble() <= 0) {
            throw new IllegalStateException("The character is dead");
        }
        return switch (method) {
            case "Session.Info" -> Map.of("CurrentPath", path);
            case "Observer.Observe" -> character();
            case "Observer.ObserveBlocks" -> scene();
            case "Observer.NavigationGraph" ->
                params.required("gridId").equals(world.grid.get("Id")) ? world.graph(body.feet) : null;
            case "Observer.DownloadScreenshotBase64" -> PICTURE;
            default -> {
                obey(method, params);
                yield null;
            }
        };
    }

    private void obey(String method, JsonNode params) {
        switch (method) {
            case "Character.MoveAndRotate" -> body.obey(params);
            case "Character.Jump" -> body.velocity = body.velocity.plus(0, 4, 0);
            case "Character.TurnOnJetpack", "Character.TurnOffJetpack" -> body.fly(method.contains("On"));
            case "Character.TurnOnDampeners", "Character.TurnOffDampeners" ->
                suit.put("DampenersOn", method.contains("On"));
            case "Character.SetHelmet" -> suit.set("HelmetEnabled", params.required("enabled"));
            case "Character.SetLight" -> suit.set("LightEnabled", params.required("enabled"));
            case "Character.Use" -> use();
            case "Character.BeginUsingTool", "Character.EndUsingTool" -> toolRuns = method.contains("Begin");
            case "Items.SetToolbarItem" -> stock(params.required("toolbarLocation"), params.required("definitionId"));
            case "Items.Equip" -> held = toolbar.get(params.required("toolbarLocation"));
            case "Items.UnEquipWeapon" -> held = null;
            case "Blocks.Place" -> place();
            case "Admin.Character.Teleport" -> body.feet = world.inner(params.required("position"));
            case "Admin.Character.UpdateEnergy" -> suit.set("SuitEnergy", params.required("energy"));
            case "Admin.Character.UpdateHealth" -> suit.set("Health", params.required("health"));
            case "Admin.Character.UpdateOxygen" -> suit.set("Oxygen", params.required("oxygen"));
            case "Admin.Character.Use" -> {
                if (block(params)
                        .get("UseObjects")
                        .get(params.required("functionIndex").asInt())
                        .get("PrimaryAction")
                        .equals(params.required("action"))) {
                    operate(block(params));
                }
            }
            case "Admin.Blocks.SetIntegrity" -> block(params).set("Integrity", params.required("integrity"));
            default -> throw new IllegalArgumentException("No method " + method);
        }
    }

    private ObjectNode block(JsonNode params) {
        return world.find("Id", params.required("blockId").asText());
    }

    private void stock(JsonNode slot, JsonNode item) {
        if (!item.required("Type").asText().matches("AngleGrinderItem|WelderItem|LargeBlockArmorBlock")) {
            throw new IllegalArgumentException(
                    "No definition " + item.get("Type").asText());
        }
        toolbar.put(slot, item);
    }

    private void tick() {
        if (seat == null) {
            body.tick();
        }
        suit.put("SuitEnergy", Math.min(1, suit.get("SuitEnergy").asDouble() + (seat == null ? -1e-6 : charging)));
        ObjectNode block = toolRuns && held != null ? target() : null;
        if (block != null) {
            double change = held.get("Type").asText().equals("WelderItem") ? welding : -grinding;
            block.put(
                    "Integrity",
                    Math.min(
                            block.get("MaxIntegrity").asDouble(),
                            block.get("Integrity").asDouble() + change));
            world.blocks.values().removeIf(it -> it.get("Integrity").asDouble() <= 0);
        }
    }

    /** With bare hands only a handle counts, and that of a button is high up. */
    private ObjectNode target() {
        Vec3 point = seat != null ? null : body.sighted(held == null ? 3 : 2.2);
        ObjectNode block = point == null ? null : world.at(point);
        if (block == null || held != null) {
            return block;
        }
        return block.has("UseObjects") && (!is(block, "Button") || point.y() > 1.7) ? block : null;
    }

    private static boolean is(ObjectNode block, String name) {
        return block.path("CustomName").asText().equals(name);
    }

    private void use() {
        if (seat != null) {
            seat = null;
        } else if (target() != null) {
            operate(target());
        }
    }

    private void operate(ObjectNode block) {
        if (is(block, "Seat")) {
            seat = world.inner(block.get("Position")).plus(0, -0.8, 0);
        } else if (is(block, "Door") || is(block, "Button")) {
            ObjectNode door = is(block, "Door") ? block : world.find("CustomName", "Vault");
            door.put("Open", !door.get("Open").asBoolean());
        }
    }

    private void place() {
        Vec3 point = body.sighted(8);
        if (point != null && !world.blocks.containsKey(FakeSpaceWorld.cell(point.plus(0, 0.1, 0)))) {
            world.add(
                    FakeSpaceWorld.cell(point.plus(0, 0.1, 0)),
                    "CubeBlock",
                    held.get("Type").asText());
        }
    }

    private ObjectNode character() {
        ObjectNode character = world.posed(seat == null ? body.feet : seat, body.forward, body.up)
                .setAll(suit);
        character.set("Velocity", FakeSpaceWorld.written(world.turned(body.velocity)));
        character.set("Gravity", FakeSpaceWorld.written(world.turned(new Vec3(0, -world.gravity, 0))));
        character.set("CurrentWeapon", held);
        ObjectNode target = target();
        character.set("TargetBlock", target);
        if (target != null && held == null) {
            character.set(
                    "TargetUseObject",
                    target.get("UseObjects").get(target.get("UseObjects").size() - 1));
        }
        return character
                .put("JetpackRunning", body.jetpack)
                .put("HeadLocalXAngle", Math.toDegrees(body.pitch))
                .put("Movement", seat != null ? 1 : body.jetpack ? 3 : body.isStanding() ? 1040 : 4);
    }

    private ObjectNode scene() {
        ObjectNode scene = FakeSpaceWorld.JSON.createObjectNode().set("Character", character());
        scene.putArray("Grids");
        if (world.blocks.keySet().stream()
                .anyMatch(cell -> FakeSpaceWorld.centre(cell).distanceTo(body.feet) < 25)) {
            ObjectNode grid = scene.withArray("Grids").addObject().setAll(world.grid);
            grid.putArray("Blocks").addAll(world.blocks.values());
        }
        return scene;
    }
}
