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
import dev.iv4xr.socket.process.GameFaults;
import dev.iv4xr.spaceengineers.perception.PerceptionSettings;
import dev.iv4xr.spaceengineers.perception.SpacePerception;
import dev.iv4xr.spaceengineers.protocol.CharacterState;
import dev.iv4xr.spaceengineers.protocol.CharacterState.MovementState;
import dev.iv4xr.spaceengineers.protocol.CubeGrid;
import dev.iv4xr.spaceengineers.protocol.PluginClient;
import dev.iv4xr.spaceengineers.protocol.PluginClient.PluginErrorException;
import dev.iv4xr.spaceengineers.protocol.SpacePose;
import dev.iv4xr.spaceengineers.protocol.SpaceSnapshot;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One loaded world. Each cycle runs a command, which may take a while, then waits, then observes the blocks. */
final class SpaceSession implements Session {
    /** This is wider than the body, so that no route leads into the gap between two diagonal blocks. */
    private static final double CLEARANCE = 0.8;
    /** This reaches the middle of an adjacent cell, but not that of a diagonal one. */
    private static final double REACH = 2.8;

    private static final double PRECISION = 0.25;
    /** A character that has just landed needs some cycles to stand upright. */
    private static final int MAX_STEPS_OFF_GROUND = 15;

    private final CharacterControls character;
    private final Arena arena;
    private final int cycleTicks;
    private final double startTime;
    private CharacterState latest;
    private int stepsOffGround;

    SpaceSession(PluginClient plugin, Arguments options) {
        PerceptionSettings settings = SpaceOptions.settings(options);
        SpaceSnapshot first = firstSnapshot(plugin);
        latest = first.character();
        character = CharacterControls.of(plugin, new SpacePerception(plugin, first, settings));
        // Only gravity lets the character drop off an edge; magnetic boots do not. No jump is a cell high.
        boolean falls = !settings.byGraph()
                && character
                                .perception()
                                .frame()
                                .pose()
                                .localDirection(latest.gravity())
                                .y()
                        < -1;
        arena = new Arena(
                List.of(SpacePerception.AGENT),
                new Body(
                        CLEARANCE,
                        CharacterState.HEIGHT,
                        CharacterState.EYE_HEIGHT,
                        settings.cellRange(),
                        REACH,
                        CharacterState.RUNNING_SPEED,
                        PRECISION),
                new Grid(CubeGrid.LARGE, Vec3.ZERO, !settings.byGraph(), 0, falls ? 1 : 0, false));
        cycleTicks = PluginClient.ticks(options.get("step", Duration.class));
        startTime = plugin.clock();
    }

    /** An error here means that no world is loaded, as in the main menu. */
    private static SpaceSnapshot firstSnapshot(PluginClient plugin) {
        try {
            return plugin.snapshot();
        } catch (GameException fault) {
            throw fault.getCause() instanceof PluginErrorException error
                    ? error.as(GameException.Fault.UNAVAILABLE)
                    : fault;
        }
    }

    @Override
    public Arena arena() {
        return arena;
    }

    @Override
    public Observation observe(String agent) {
        character.perception().resetCells();
        return look();
    }

    private Observation look() {
        SpaceSnapshot snapshot = character.plugin().snapshot();
        latest = snapshot.character();
        return character.perception().observation(snapshot, character.plugin().clock() - startTime);
    }

    @Override
    public Map<String, Reply> step(Map<String, Command> commands) {
        Command command = commands.getOrDefault(SpacePerception.AGENT, Command.IDLE);
        Outcome outcome;
        try {
            outcome = latest.isAlive() ? execute(command) : new Outcome.Refused("the character is dead");
        } catch (PluginErrorException error) {
            outcome = outcomeOfError(command, error);
        }
        character.plugin().waitTicks(cycleTicks);
        return Map.of(SpacePerception.AGENT, new Reply(outcome, look()));
    }

    /** The engine ignores the outcome of a move, so an error during one is thrown. */
    private Outcome outcomeOfError(Command command, PluginErrorException error) {
        if (error.isUnknownMethod()) {
            throw error.as(GameException.Fault.UNAVAILABLE);
        }
        if (!Command.acts(command) && character.plugin().characterState().isAlive()) {
            throw error.as(GameException.Fault.CRASH);
        }
        return new Outcome.Unconfirmed(String.valueOf(error.getMessage()));
    }

    private Outcome execute(Command command) {
        if (command instanceof Command.Move move) {
            requireKnownGround();
            character.movement().moveToward(move.to());
            return Outcome.DONE;
        }
        character.movement().stop();
        if (command instanceof Command.Use use) {
            return character.withBlock(use.entity(), character.tools()::use);
        }
        return command instanceof Command.Custom custom ? SpaceActions.perform(character, custom) : Outcome.DONE;
    }

    /** The plugin reports no terrain. Walking off the blocks would end in a verdict that wrongly blames the game. */
    private void requireKnownGround() {
        SpacePose frame = character.perception().frame().pose();
        boolean onBlock =
                character.perception().hasBlockAt(frame.localPoint(latest.pose().position()));
        boolean upright = latest.pose().up().dot(frame.up()) > 0.8;
        stepsOffGround = latest.stance() != MovementState.STANDING || (onBlock && upright) ? 0 : stepsOffGround + 1;
        if (stepsOffGround > MAX_STEPS_OFF_GROUND) {
            throw GameFaults.unavailable(
                    onBlock
                            ? "cannot find a way on foot: the character's up is no longer that of the grid where it began"
                            : "cannot find a way on foot: the character stands on no block, and the plugin reports no terrain");
        }
    }

    @Override
    public Optional<byte[]> screenshot(String agent) {
        try {
            return Optional.of(character.plugin().screenshot());
        } catch (GameException fault) {
            if (fault.getCause() instanceof PluginErrorException error && error.isUnknownMethod()) {
                return Optional.empty();
            }
            throw fault;
        }
    }
}
