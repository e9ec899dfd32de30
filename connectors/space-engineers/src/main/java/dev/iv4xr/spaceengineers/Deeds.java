package dev.iv4xr.spaceengineers;

import dev.iv4xr.engine.connector.ActionType;
import dev.iv4xr.engine.connector.Arguments;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.engine.connector.Parameter;
import dev.iv4xr.engine.world.Numbers;
import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.spaceengineers.control.Hands;
import dev.iv4xr.spaceengineers.wire.Block;
import dev.iv4xr.spaceengineers.wire.Plugin;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The connector's actions, each declared beside what it does. */
final class Deeds {
    private record Deed(ActionType type, BiFunction<Player, Arguments, Outcome> effect) {}

    private static final Parameter ENTITY = Parameter.required("entity", Parameter.Type.TEXT, "The id of a block.");
    private static final Parameter POSITION = Parameter.required("position", Parameter.Type.POSITION, "Where.");
    private static final Parameter FOR =
            new Parameter("for", Parameter.Type.DURATION, Duration.ofSeconds(1), "How long.");
    private static final Parameter ENABLED = new Parameter("enabled", Parameter.Type.BOOLEAN, true, "On or off.");
    private static final Parameter LEVEL = Parameter.required("level", Parameter.Type.NUMBER, "From 0 to 1.");
    /** The suit goes on charging or draining while it is looked at. */
    private static final double LEVEL_TOLERANCE = 0.05;

    private static final Outcome STILL_SEATED = new Outcome.Refused("the character did not get up");

    private static final List<Deed> ALL = List.of(
            tool("grind", "AngleGrinderItem", Hands.Item::grinder),
            tool("weld", "WelderItem", Hands.Item::welder),
            deed(
                    "place",
                    true,
                    "Builds a block on the floor of a cell within reach.",
                    Deeds::place,
                    Parameter.required("type", Parameter.Type.TEXT, "Such as LargeBlockArmorBlock."),
                    POSITION,
                    new Parameter("category", Parameter.Type.TEXT, "CubeBlock", "That of the type.")),
            deed(
                    "press",
                    true,
                    "Works one handle of a block, such as a button of a panel, from any distance.",
                    Deeds::press,
                    ENTITY,
                    new Parameter("handle", Parameter.Type.NUMBER, 0.0, "Which of those that work the block, from 0.")),
            deed(
                    "aim",
                    false,
                    "Aims at a usable block from where the character stands.",
                    (player, with) -> player.withBlock(with.text("entity"), player.hands()::aimAt),
                    ENTITY),
            deed("look-at", false, "Turns to a point.", Deeds::lookAt, POSITION),
            deed(
                    "move",
                    false,
                    "Moves with no route finding.",
                    Deeds::move,
                    Parameter.required(
                            "direction", Parameter.Type.POSITION, "Right, up and backward. Its length picks the gait."),
                    FOR),
            deed("jump", false, "Jumps on the spot.", Deeds::jump),
            deed("leave", false, "Gets out of a seat.", Deeds::leave),
            toggle(
                    "jetpack",
                    "jetpackRunning",
                    (plugin, on) -> plugin.order(on ? "Character.TurnOnJetpack" : "Character.TurnOffJetpack")),
            toggle(
                    "dampeners",
                    "dampenersOn",
                    (plugin, on) -> plugin.order(on ? "Character.TurnOnDampeners" : "Character.TurnOffDampeners")),
            toggle("helmet", "helmetEnabled", Plugin::setHelmet),
            toggle("light", "lightEnabled", (plugin, on) -> plugin.order("Character.SetLight", "enabled", on)),
            deed("teleport", false, "Puts the character somewhere.", Deeds::teleport, POSITION),
            level("energy", "suitEnergy", "UpdateEnergy"),
            level("health", "health", "UpdateHealth"),
            level("oxygen", "oxygen", "UpdateOxygen"),
            deed(
                    "set-integrity",
                    true,
                    "Sets a block's integrity.",
                    Deeds::setIntegrity,
                    ENTITY,
                    Parameter.required("integrity", Parameter.Type.POSITIVE_NUMBER, "Up to its maxIntegrity.")),
            deed("screenshot", false, "Saves the game's picture among the test's results.", Deeds::screenshot));

    private Deeds() {}

    static List<ActionType> types() {
        return ALL.stream().map(Deed::type).toList();
    }

    static Outcome perform(Player player, Command.Custom command) {
        return ALL.stream()
                .filter(deed -> deed.type.name().equals(command.name()))
                .findFirst()
                .orElseThrow()
                .effect
                .apply(player, command.arguments());
    }

    private static Deed deed(
            String name,
            boolean interaction,
            String description,
            BiFunction<Player, Arguments, Outcome> effect,
            Parameter... parameters) {
        return new Deed(new ActionType(name, List.of(parameters), interaction, description), effect);
    }

    private static Deed tool(String name, String usual, Function<String, Hands.Item> item) {
        return deed(
                name,
                true,
                "Aims at a block within reach, and " + name + "s it.",
                (player, with) -> player.withBlock(
                        with.text("entity"),
                        block -> player.hands().work(item.apply(with.text("tool")), block, ticks(with))),
                ENTITY,
                FOR,
                new Parameter("tool", Parameter.Type.TEXT, usual, "The item to use."));
    }

    private static int ticks(Arguments with) {
        return Plugin.ticks(with.get("for", Duration.class));
    }

    private static Deed toggle(String name, String property, BiConsumer<Plugin, Boolean> order) {
        return deed(
                name,
                false,
                "Switches the " + name + ".",
                (player, with) -> {
                    boolean on = with.get("enabled", Boolean.class);
                    order.accept(player.plugin(), on);
                    return player.shows(
                            now -> Objects.equals(now.properties().get(property), on),
                            property + " did not become " + on);
                },
                ENABLED);
    }

    private static Deed level(String name, String property, String method) {
        return deed(
                "set-" + name,
                false,
                "Sets the character's " + property + ".",
                (player, with) -> {
                    double level = with.number("level");
                    if (level < 0 || level > 1) {
                        return new Outcome.Unconfirmed("the level must be from 0 to 1");
                    }
                    player.plugin().order("Admin.Character." + method, name, level);
                    return player.shows(
                            now -> now.properties().get(property) instanceof Double value
                                    && Math.abs(value - level) < LEVEL_TOLERANCE,
                            property + " did not become " + Numbers.text(level));
                },
                LEVEL);
    }

    private static Outcome place(Player player, Arguments with) {
        return player.hands()
                .place(Hands.Item.block(with.text("category"), with.text("type")), with.get("position", Vec3.class));
    }

    private static Outcome press(Player player, Arguments with) {
        return player.withBlock(with.text("entity"), placed -> {
            List<Integer> all = placed.block().handles();
            int[] working = IntStream.range(0, all.size())
                    .filter(i -> all.get(i) == Block.OPERATE)
                    .toArray();
            double handle = with.number("handle");
            return handle == Math.rint(handle) && handle >= 0 && handle < working.length
                    ? player.hands().press(placed, working[(int) handle])
                    : new Outcome.Unconfirmed(
                            "it has no handle " + Numbers.text(handle) + ", but " + working.length + " in all");
        });
    }

    private static Outcome lookAt(Player player, Arguments with) {
        return player.legs().getUp() && player.legs().lookAt(with.get("position", Vec3.class))
                ? Outcome.DONE
                : new Outcome.Refused("the character did not turn that far");
    }

    private static Outcome move(Player player, Arguments with) {
        if (!player.legs().getUp()) {
            return STILL_SEATED;
        }
        player.legs().push(with.get("direction", Vec3.class), ticks(with));
        player.plugin().pass(ticks(with));
        return Outcome.DONE;
    }

    private static Outcome jump(Player player, Arguments with) {
        if (!player.legs().getUp()) {
            return STILL_SEATED;
        }
        player.plugin().order("Character.Jump", "movement", Plugin.written(Vec3.ZERO));
        return Outcome.DONE;
    }

    private static Outcome leave(Player player, Arguments with) {
        if (!player.plugin().astronaut().isSeated()) {
            return new Outcome.Refused("the character is in no seat");
        }
        return player.legs().getUp() ? Outcome.DONE : STILL_SEATED;
    }

    private static Outcome teleport(Player player, Arguments with) {
        Vec3 goal = player.sight().frame().pose().outerPoint(with.get("position", Vec3.class));
        player.plugin().order("Admin.Character.Teleport", "position", Plugin.written(goal));
        return player.shows(now -> now.pose().position().distanceTo(goal) < 1, "the character is not there");
    }

    private static Outcome setIntegrity(Player player, Arguments with) {
        return player.withBlock(with.text("entity"), placed -> {
            String key = placed.block().key();
            double wanted = with.number("integrity");
            player.plugin().order("Admin.Blocks.SetIntegrity", "blockId", key, "integrity", wanted);
            BooleanSupplier isSet = () -> player.plugin()
                    .scene()
                    .block(key)
                    .filter(block ->
                            block.properties().get("integrity") instanceof Double value && Math.abs(value - wanted) < 1)
                    .isPresent();
            return player.plugin().await(isSet)
                    ? Outcome.DONE
                    : new Outcome.Refused("integrity did not become " + Numbers.text(wanted));
        });
    }

    private static Outcome screenshot(Player player, Arguments with) {
        player.plugin().keepScreenshot();
        return Outcome.DONE;
    }
}
