package dev.iv4xr.spaceengineers;

import dev.iv4xr.engine.connector.Arena;
import dev.iv4xr.engine.connector.Arguments;
import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.GameException;
import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.engine.connector.Session;
import dev.iv4xr.engine.world.Grid;
import dev.iv4xr.engine.world.Observation;
import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.spaceengineers.sight.Outlook;
import dev.iv4xr.spaceengineers.sight.Sight;
import dev.iv4xr.spaceengineers.wire.Astronaut;
import dev.iv4xr.spaceengineers.wire.Plugin;
import dev.iv4xr.spaceengineers.wire.Pose;
import dev.iv4xr.spaceengineers.wire.Scene;
import dev.iv4xr.spaceengineers.wire.Structure;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One loaded world. A cycle is a command, which may take a while, a wait, and a look at the blocks. */
final class SpaceSession implements Session {
    /** Wider than the body, so that no route ends at the crack between two blocks that touch only at an edge. */
    private static final double CLEARANCE = 0.8;
    /** From anywhere near the middle of a cell to that of the next, but not of the one across its corner. */
    private static final double REACH = 2.8;

    private static final double PRECISION = 0.25;
    /** Cycles for a character that has just landed to right itself. */
    private static final int MOST_ODD_STEPS = 15;

    private final Player player;
    private final Arena arena;
    private final int cycleTicks;
    private final double began;
    private Astronaut latest;
    private int oddSteps;

    SpaceSession(Plugin plugin, Arguments options) {
        Outlook outlook = Options.outlook(options);
        Scene first = firstScene(plugin);
        latest = first.astronaut();
        player = Player.of(plugin, new Sight(plugin, first, outlook));
        // Magnetic boots do not drop off an edge, and no jump is a cell high.
        boolean falls = !outlook.byGraph()
                && player.sight()
                                .frame()
                                .pose()
                                .localDirection(latest.gravity())
                                .y()
                        < -1;
        arena = new Arena(
                List.of(Sight.AGENT),
                new Body(
                        CLEARANCE,
                        Astronaut.HEIGHT,
                        Astronaut.EYE_HEIGHT,
                        outlook.cellRange(),
                        REACH,
                        Astronaut.RUNNING_SPEED,
                        PRECISION),
                new Grid(Structure.LARGE, Vec3.ZERO, !outlook.byGraph(), 0, falls ? 1 : 0, false));
        cycleTicks = Plugin.ticks(options.get("step", Duration.class));
        began = plugin.clock();
    }

    /** An error here means that there is no world to test, as in the main menu. */
    private static Scene firstScene(Plugin plugin) {
        try {
            return plugin.scene();
        } catch (GameException fault) {
            throw fault.getCause() instanceof Plugin.Rejection rejection
                    ? rejection.as(GameException.Fault.UNAVAILABLE)
                    : fault;
        }
    }

    @Override
    public Arena arena() {
        return arena;
    }

    @Override
    public Observation observe(String agent) {
        player.sight().startOver();
        return look();
    }

    private Observation look() {
        Scene scene = player.plugin().scene();
        latest = scene.astronaut();
        return player.sight().observation(scene, player.plugin().clock() - began);
    }

    @Override
    public Map<String, Reply> step(Map<String, Command> commands) {
        Command command = commands.getOrDefault(Sight.AGENT, Command.IDLE);
        Outcome outcome;
        try {
            outcome = latest.isAlive() ? obey(command) : new Outcome.Refused("the character is dead");
        } catch (Plugin.Rejection rejection) {
            outcome = judge(command, rejection);
        }
        player.plugin().pass(cycleTicks);
        return Map.of(Sight.AGENT, new Reply(outcome, look()));
    }

    /** Nobody reads the outcome of a walk, so an error in one must not end there. */
    private Outcome judge(Command command, Plugin.Rejection rejection) {
        if (rejection.isUnknownMethod()) {
            throw rejection.as(GameException.Fault.UNAVAILABLE);
        }
        if (!Command.acts(command) && player.plugin().astronaut().isAlive()) {
            throw rejection.as(GameException.Fault.CRASH);
        }
        return new Outcome.Unconfirmed(String.valueOf(rejection.getMessage()));
    }

    private Outcome obey(Command command) {
        if (command instanceof Command.Move move) {
            requireFooting();
            player.legs().head(move.to());
            return Outcome.DONE;
        }
        player.legs().halt();
        if (command instanceof Command.Use use) {
            return player.withBlock(use.entity(), player.hands()::use);
        }
        return command instanceof Command.Custom custom ? Deeds.perform(player, custom) : Outcome.DONE;
    }

    /** Where the cells say nothing of the ground, a walk could only end in a verdict that blames the game. */
    private void requireFooting() {
        Pose frame = player.sight().frame().pose();
        boolean onBlock =
                player.sight().hasBlockAt(frame.localPoint(latest.pose().position()));
        boolean upright = latest.pose().up().dot(frame.up()) > 0.8;
        oddSteps = latest.stance() != Astronaut.Stance.STANDING || (onBlock && upright) ? 0 : oddSteps + 1;
        if (oddSteps > MOST_ODD_STEPS) {
            throw new GameException(
                    GameException.Fault.UNAVAILABLE,
                    onBlock
                            ? "cannot find a way on foot: the character's up is no longer that of the grid where it began"
                            : "cannot find a way on foot: the character stands on no block, and the plugin reports no terrain",
                    null);
        }
    }

    @Override
    public Optional<byte[]> screenshot(String agent) {
        try {
            return Optional.of(player.plugin().screenshot());
        } catch (GameException fault) {
            if (fault.getCause() instanceof Plugin.Rejection rejection && rejection.isUnknownMethod()) {
                return Optional.empty();
            }
            throw fault;
        }
    }
}
