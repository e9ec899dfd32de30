package dev.iv4xr.spaceengineers.control;

import dev.iv4xr.engine.connector.GameException;
import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.spaceengineers.perception.LocatedBlock;
import dev.iv4xr.spaceengineers.perception.SpacePerception;
import dev.iv4xr.spaceengineers.protocol.CharacterState;
import dev.iv4xr.spaceengineers.protocol.CubeBlock;
import dev.iv4xr.spaceengineers.protocol.CubeGrid;
import dev.iv4xr.spaceengineers.protocol.PluginClient;
import dev.iv4xr.spaceengineers.protocol.SpaceSnapshot;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Uses blocks and tools. The game acts on whatever is aimed at without saying what, so each use is verified. */
public final class CharacterTools {
    /** A tool or block to hold, and the slot on the first toolbar page that it overwrites. */
    public record ToolbarItem(String category, String type, int slot) {
        public static ToolbarItem grinder(String type) {
            return new ToolbarItem("PhysicalGunObject", type, 6);
        }

        public static ToolbarItem welder(String type) {
            return new ToolbarItem("PhysicalGunObject", type, 7);
        }

        public static ToolbarItem block(String category, String type) {
            return new ToolbarItem(category, type, 8);
        }
    }

    private final PluginClient plugin;
    private final SpacePerception perception;
    private final CharacterMovement movement;
    private final BlockAimer aimer;

    public CharacterTools(PluginClient plugin, SpacePerception perception, CharacterMovement movement) {
        this.plugin = plugin;
        this.perception = perception;
        this.movement = movement;
        aimer = new BlockAimer(plugin, perception.frame(), movement);
    }

    /** Aims at a handle that operates the block. */
    public Outcome aimAt(LocatedBlock target) {
        // With a tool in hand the game reports the tool's target, which need not be what a use would hit.
        if (!movement.leaveSeat() || !unequip()) {
            return busy();
        }
        return aimer.at(target, now -> canOperate(now, target.block())) ? Outcome.DONE : missed();
    }

    private static boolean canOperate(CharacterState now, CubeBlock block) {
        return now.target().equals(block.key()) && now.canOperate();
    }

    public Outcome use(LocatedBlock target) {
        Outcome aimed = aimAt(target);
        if (!aimed.equals(Outcome.DONE)) {
            return aimed;
        }
        // A door may have moved by itself while the character was aiming.
        SpaceSnapshot before = plugin.snapshot();
        CubeBlock block = before.block(target.block().key()).orElse(target.block());
        if (!canOperate(before.character(), block)) {
            return missed();
        }
        plugin.command("Character.Use");
        CharacterState after = plugin.characterState();
        return confirm(block, canOperate(after, block));
    }

    /** Operates one handle of a block from any distance. */
    public Outcome press(LocatedBlock target, int handle) {
        plugin.command(
                "Admin.Character.Use",
                "blockId",
                target.block().key(),
                "functionIndex",
                handle,
                "action",
                CubeBlock.OPERATE);
        return confirm(target.block(), true);
    }

    /** Only doors and seats show that they were used. For other blocks, a steady aim counts as success. */
    private Outcome confirm(CubeBlock block, boolean onTarget) {
        Outcome slipped = new Outcome.Unconfirmed("the aim slipped off it");
        if (!block.isDoor() && !block.isSeat()) {
            return onTarget ? Outcome.DONE : slipped;
        }
        if (plugin.await(() -> showsUse(block, plugin.snapshot()))) {
            return Outcome.DONE;
        }
        if (!onTarget || plugin.characterState().isSeated()) {
            return slipped;
        }
        return new Outcome.Refused(block.isDoor() ? "the door did not move" : "the character did not sit down");
    }

    private static boolean showsUse(CubeBlock was, SpaceSnapshot snapshot) {
        if (was.isDoor()) {
            return snapshot.block(was.key())
                    .filter(door -> door.isOpen() != was.isOpen())
                    .isPresent();
        }
        Vec3 body = snapshot.character().pose().position();
        return snapshot.character().isSeated()
                && snapshot.blocks()
                        .filter(CubeBlock::isSeat)
                        .min(Comparator.comparingDouble(seat ->
                                seat.minCell().plus(seat.maxCell()).times(0.5).distanceTo(body)))
                        .filter(seat -> seat.key().equals(was.key()))
                        .isPresent();
    }

    /** Runs a tool on a block. It stops early once that block is gone, so as not to damage the one behind it. */
    public Outcome applyTool(ToolbarItem tool, LocatedBlock target, int ticks) {
        String key = target.block().key();
        return whileHolding(tool, () -> {
            if (!aimer.at(target, now -> now.target().equals(key))) {
                return missed();
            }
            return runTool(key, ticks) || plugin.snapshot().block(key).isEmpty()
                    ? Outcome.DONE
                    : new Outcome.Unconfirmed("the tool slipped off the block");
        });
    }

    /** Returns whether the tool stayed on the block to the end. */
    private boolean runTool(String key, int ticks) {
        boolean onTarget;
        try {
            plugin.command("Character.BeginUsingTool");
            double end = plugin.clock() + (double) ticks / PluginClient.TICKS_PER_SECOND;
            do {
                plugin.waitTicks(Math.min(ticks, PluginClient.POLL_TICKS));
                onTarget = plugin.characterState().target().equals(key);
            } while (onTarget && plugin.clock() < end);
        } catch (GameException fault) {
            // Unlike a move, a tool does not stop by itself.
            if (fault.fault() == GameException.Fault.CANCELLED) {
                plugin.commandWithoutReply("Character.EndUsingTool");
            }
            throw fault;
        }
        plugin.command("Character.EndUsingTool");
        return onTarget;
    }

    /** @param floor the middle of the bottom of the cell to fill */
    public Outcome place(ToolbarItem block, Vec3 floor) {
        return whileHolding(block, () -> {
            if (!movement.awaitRest() || !movement.lookAt(floor)) {
                return missed();
            }
            plugin.waitTicks(2 * PluginClient.POLL_TICKS);
            Set<String> before = plugin.snapshot().blocks().map(CubeBlock::key).collect(Collectors.toSet());
            plugin.command("Blocks.Place");
            plugin.waitTicks(PluginClient.POLL_TICKS);
            // In survival mode, placing a block leaves the tool's button held down.
            plugin.command("Character.EndUsingTool");
            if (!plugin.await(() -> !added(block, before).isEmpty())) {
                return new Outcome.Refused("no " + block.type + " appeared");
            }
            List<LocatedBlock> added = added(block, before);
            return added.stream().anyMatch(located -> located.box().contains(floor.plus(0, CubeGrid.SMALL / 2, 0)))
                    ? Outcome.DONE
                    : new Outcome.Unconfirmed("the block did not land there, but at "
                            + added.stream().map(LocatedBlock::position).toList());
        });
    }

    private List<LocatedBlock> added(ToolbarItem item, Set<String> before) {
        List<LocatedBlock> added = new ArrayList<>();
        for (CubeGrid grid : plugin.snapshot().grids()) {
            grid.blocks().stream()
                    .filter(block -> !before.contains(block.key())
                            && block.type().equals(item.type.isEmpty() ? item.category : item.type))
                    .forEach(block ->
                            added.add(new LocatedBlock(block, perception.frame().box(grid, block), false)));
        }
        return added;
    }

    private Outcome whileHolding(ToolbarItem item, Supplier<Outcome> job) {
        if (!movement.leaveSeat() || !unequip()) {
            return busy();
        }
        Map<String, Integer> slot = Map.of("Page", 0, "Slot", item.slot);
        plugin.command(
                "Items.SetToolbarItem",
                "definitionId",
                Map.of("Id", "MyObjectBuilder_" + item.category, "Type", item.type),
                "toolbarLocation",
                slot);
        plugin.command("Items.Equip", "toolbarLocation", slot);
        if (!plugin.await(() -> plugin.characterState().holdsItem())) {
            return new Outcome.Refused("the character did not take up " + item.type + "; is it in the inventory?");
        }
        Outcome outcome = job.get();
        unequip();
        return outcome;
    }

    private boolean unequip() {
        if (!plugin.characterState().holdsItem()) {
            return true;
        }
        plugin.command("Items.UnEquipWeapon");
        return plugin.await(() -> !plugin.characterState().holdsItem());
    }

    private static Outcome busy() {
        return new Outcome.Unconfirmed("the character did not leave its seat or put its tool away");
    }

    /** This is not a refusal: the block was never tried, so a test that expects it not to work must not pass. */
    private Outcome missed() {
        String other = perception.idOf(plugin.characterState().target());
        return new Outcome.Unconfirmed("the character could not aim at it from here"
                + (other.isEmpty() ? "" : ", and ended up aimed at '" + other + "'"));
    }
}
