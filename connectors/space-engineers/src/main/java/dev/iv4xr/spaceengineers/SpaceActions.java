package dev.iv4xr.spaceengineers;

import dev.iv4xr.engine.connector.ActionType;
import dev.iv4xr.engine.connector.Arguments;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.engine.connector.Parameter;
import dev.iv4xr.engine.world.Numbers;
import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.spaceengineers.control.CharacterTools.ToolbarItem;
import dev.iv4xr.spaceengineers.protocol.CubeBlock;
import dev.iv4xr.spaceengineers.protocol.PluginClient;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The connector's actions for {@code act}, each declared beside its implementation. */
final class SpaceActions {
    private record SpaceAction(ActionType type, BiFunction<CharacterControls, Arguments, Outcome> effect) {}

    private static final Parameter ENTITY = Parameter.required("entity", Parameter.Type.TEXT, "The id of a block.");
    private static final Parameter POSITION = Parameter.required("position", Parameter.Type.POSITION, "Where.");
    private static final Parameter FOR =
            new Parameter("for", Parameter.Type.DURATION, Duration.ofSeconds(1), "How long.");
    private static final Parameter ENABLED = new Parameter("enabled", Parameter.Type.BOOLEAN, true, "On or off.");
    private static final Parameter LEVEL = Parameter.required("level", Parameter.Type.NUMBER, "From 0 to 1.");
    /** The suit keeps charging or draining between setting a level and reading it back. */
    private static final double LEVEL_TOLERANCE = 0.05;

    private static final Outcome STILL_SEATED = new Outcome.Refused("the character did not get up");

    private static final List<SpaceAction> ALL = List.of(
            tool("grind", "AngleGrinderItem", ToolbarItem::grinder),
            tool("weld", "WelderItem", ToolbarItem::welder),
            action(
                    "place",
                    true,
                    "Builds a block on the floor of a cell within reach.",
                    SpaceActions::place,
                    Parameter.required("type", Parameter.Type.TEXT, "Such as LargeBlockArmorBlock."),
                    POSITION,
                    new Parameter("category", Parameter.Type.TEXT, "CubeBlock", "That of the type.")),
            action(
                    "press",
                    true,
                    "Works one handle of a block, such as a button of a panel, from any distance.",
                    SpaceActions::press,
                    ENTITY,
                    new Parameter("handle", Parameter.Type.NUMBER, 0.0, "Which of those that work the block, from 0.")),
            action(
                    "aim",
                    false,
                    "Aims at a usable block from where the character stands.",
                    (character, with) -> character.withBlock(with.text("entity"), character.tools()::aimAt),
                    ENTITY),
            action("look-at", false, "Turns to a point.", SpaceActions::lookAt, POSITION),
            action(
                    "move",
                    false,
                    "Moves with no route finding.",
                    SpaceActions::move,
                    Parameter.required(
                            "direction", Parameter.Type.POSITION, "Right, up and backward. Its length picks the gait."),
                    FOR),
            action("jump", false, "Jumps on the spot.", SpaceActions::jump),
            action("leave", false, "Gets out of a seat.", SpaceActions::leave),
            toggle(
                    "jetpack",
                    "jetpackRunning",
                    (plugin, on) -> plugin.command(on ? "Character.TurnOnJetpack" : "Character.TurnOffJetpack")),
            toggle(
                    "dampeners",
                    "dampenersOn",
                    (plugin, on) -> plugin.command(on ? "Character.TurnOnDampeners" : "Character.TurnOffDampeners")),
            toggle("helmet", "helmetEnabled", PluginClient::setHelmet),
            toggle("light", "lightEnabled", (plugin, on) -> plugin.command("Character.SetLight", "enabled", on)),
            action("teleport", false, "Puts the character somewhere.", SpaceActions::teleport, POSITION),
            level("energy", "suitEnergy", "UpdateEnergy"),
            level("health", "health", "UpdateHealth"),
            level("oxygen", "oxygen", "UpdateOxygen"),
            action(
                    "set-integrity",
                    true,
                    "Sets a block's integrity.",
                    SpaceActions::setIntegrity,
                    ENTITY,
                    Parameter.required("integrity", Parameter.Type.POSITIVE_NUMBER, "Up to its maxIntegrity.")),
            action(
                    "screenshot",
                    false,
                    "Saves the game's picture among the test's results.",
                    SpaceActions::screenshot));

    private SpaceActions() {}

    static List<ActionType> types() {
        return ALL.stream().map(SpaceAction::type).toList();
    }

    static Outcome perform(CharacterControls character, Command.Custom command) {
        return ALL.stream()
                .filter(action -> action.type.name().equals(command.name()))
                .findFirst()
                .orElseThrow()
                .effect
                .apply(character, command.arguments());
    }

    private static SpaceAction action(
            String name,
            boolean interaction,
            String description,
            BiFunction<CharacterControls, Arguments, Outcome> effect,
            Parameter... parameters) {
        return new SpaceAction(new ActionType(name, List.of(parameters), interaction, description), effect);
    }

    private static SpaceAction tool(String name, String usual, Function<String, ToolbarItem> item) {
        return action(
                name,
                true,
                "Aims at a block within reach, and " + name + "s it.",
                (character, with) -> character.withBlock(
                        with.text("entity"),
                        block -> character.tools().applyTool(item.apply(with.text("tool")), block, ticks(with))),
                ENTITY,
                FOR,
                new Parameter("tool", Parameter.Type.TEXT, usual, "The item to use."));
    }

    private static int ticks(Arguments with) {
        return PluginClient.ticks(with.get("for", Duration.class));
    }

    private static SpaceAction toggle(String name, String property, BiConsumer<PluginClient, Boolean> order) {
        return action(
                name,
                false,
                "Switches the " + name + ".",
                (character, with) -> {
                    boolean on = with.get("enabled", Boolean.class);
                    order.accept(character.plugin(), on);
                    return character.confirm(
                            now -> Objects.equals(now.properties().get(property), on),
                            property + " did not become " + on);
                },
                ENABLED);
    }

    private static SpaceAction level(String name, String property, String method) {
        return action(
                "set-" + name,
                false,
                "Sets the character's " + property + ".",
                (character, with) -> {
                    double level = with.number("level");
                    if (level < 0 || level > 1) {
                        return new Outcome.Unconfirmed("the level must be from 0 to 1");
                    }
                    character.plugin().command("Admin.Character." + method, name, level);
                    return character.confirm(
                            now -> now.properties().get(property) instanceof Double value
                                    && Math.abs(value - level) < LEVEL_TOLERANCE,
                            property + " did not become " + Numbers.text(level));
                },
                LEVEL);
    }

    private static Outcome place(CharacterControls character, Arguments with) {
        return character
                .tools()
                .place(ToolbarItem.block(with.text("category"), with.text("type")), with.get("position", Vec3.class));
    }

    private static Outcome press(CharacterControls character, Arguments with) {
        return character.withBlock(with.text("entity"), located -> {
            List<Integer> all = located.block().handles();
            int[] working = IntStream.range(0, all.size())
                    .filter(i -> all.get(i) == CubeBlock.OPERATE)
                    .toArray();
            double handle = with.number("handle");
            return handle == Math.rint(handle) && handle >= 0 && handle < working.length
                    ? character.tools().press(located, working[(int) handle])
                    : new Outcome.Unconfirmed(
                            "it has no handle " + Numbers.text(handle) + ", but " + working.length + " in all");
        });
    }

    private static Outcome lookAt(CharacterControls character, Arguments with) {
        return character.movement().leaveSeat() && character.movement().lookAt(with.get("position", Vec3.class))
                ? Outcome.DONE
                : new Outcome.Refused("the character did not turn that far");
    }

    private static Outcome move(CharacterControls character, Arguments with) {
        if (!character.movement().leaveSeat()) {
            return STILL_SEATED;
        }
        character.movement().move(with.get("direction", Vec3.class), ticks(with));
        character.plugin().waitTicks(ticks(with));
        return Outcome.DONE;
    }

    private static Outcome jump(CharacterControls character, Arguments with) {
        if (!character.movement().leaveSeat()) {
            return STILL_SEATED;
        }
        character.plugin().command("Character.Jump", "movement", PluginClient.toJson(Vec3.ZERO));
        return Outcome.DONE;
    }

    private static Outcome leave(CharacterControls character, Arguments with) {
        if (!character.plugin().characterState().isSeated()) {
            return new Outcome.Refused("the character is in no seat");
        }
        return character.movement().leaveSeat() ? Outcome.DONE : STILL_SEATED;
    }

    private static Outcome teleport(CharacterControls character, Arguments with) {
        Vec3 goal = character.perception().frame().pose().outerPoint(with.get("position", Vec3.class));
        character.plugin().command("Admin.Character.Teleport", "position", PluginClient.toJson(goal));
        return character.confirm(now -> now.pose().position().distanceTo(goal) < 1, "the character is not there");
    }

    private static Outcome setIntegrity(CharacterControls character, Arguments with) {
        return character.withBlock(with.text("entity"), located -> {
            String key = located.block().key();
            double wanted = with.number("integrity");
            character.plugin().command("Admin.Blocks.SetIntegrity", "blockId", key, "integrity", wanted);
            BooleanSupplier isSet = () -> character
                    .plugin()
                    .snapshot()
                    .block(key)
                    .filter(block ->
                            block.properties().get("integrity") instanceof Double value && Math.abs(value - wanted) < 1)
                    .isPresent();
            return character.plugin().await(isSet)
                    ? Outcome.DONE
                    : new Outcome.Refused("integrity did not become " + Numbers.text(wanted));
        });
    }

    private static Outcome screenshot(CharacterControls character, Arguments with) {
        character.plugin().saveScreenshot();
        return Outcome.DONE;
    }
}
