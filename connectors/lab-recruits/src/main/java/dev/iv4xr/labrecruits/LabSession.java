package dev.iv4xr.labrecruits;

import dev.iv4xr.engine.connector.ActionType;
import dev.iv4xr.engine.connector.Arena;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.engine.connector.Parameter;
import dev.iv4xr.engine.connector.Session;
import dev.iv4xr.engine.world.Mesh;
import dev.iv4xr.engine.world.Observation;
import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.labrecruits.LabObject.ButtonState;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Adapts a {@link LabGame} to the engine's commands and observations. */
public final class LabSession implements Session {
    private static final ActionType MOVE_TOWARD = new ActionType(
            "move-toward",
            List.of(Parameter.required("position", Parameter.Type.POSITION, "Where the feet should go.")),
            false,
            "Starts a straight walk with no route finding. It goes on through later steps until the agent is there.");
    private static final ActionType INTERACT = new ActionType(
            "interact",
            List.of(Parameter.required("entity", Parameter.Type.TEXT, "The id of a button.")),
            true,
            "Sends one press from where the agent stands, whether or not it can work.");

    public static final List<ActionType> ACTIONS = List.of(MOVE_TOWARD, INTERACT);

    private final LabGame game;
    private final LabOptions options;
    private final Arena arena;
    private final ObservationMapper mapper = new ObservationMapper();
    private final Map<String, LabObservation> latest = new HashMap<>();
    private final Set<String> walking = new HashSet<>();

    public LabSession(LabGame game, LabOptions options, List<String> agents, Mesh mesh) {
        this.game = game;
        this.options = options;
        arena = new Arena(agents, options.body(), mesh);
    }

    @Override
    public Arena arena() {
        return arena;
    }

    @Override
    public Observation observe(String agent) {
        LabObservation observation = game.observe(agent);
        latest.put(agent, observation);
        return mapper.toObservation(observation, game.time());
    }

    @Override
    public Map<String, Reply> step(Map<String, Command> commands) {
        Map<String, Outcome> outcomes = new LinkedHashMap<>();
        commands.forEach((agent, command) -> outcomes.put(agent, send(agent, command)));
        game.advance(options.step());
        Map<String, Reply> replies = new LinkedHashMap<>();
        outcomes.forEach((agent, outcome) -> replies.put(agent, new Reply(outcome, observe(agent))));
        return replies;
    }

    @Override
    public Optional<byte[]> screenshot(String agent) {
        return game.screenshot(agent);
    }

    private Outcome send(String agent, Command command) {
        LabObservation before = latest.computeIfAbsent(agent, game::observe);
        if (command instanceof Command.Move move) {
            // The game stops an agent short of its target, so the target is moved that much further away.
            Vec3 beyond =
                    before.position().headingTo(move.to()).times(LabConstants.STOP_DISTANCE - options.agentSpeed() / 2);
            game.moveToward(agent, move.to().plus(beyond));
            walking.add(agent);
            return Outcome.DONE;
        }
        if (walking.remove(agent)) {
            game.moveToward(agent, before.position());
        }
        if (command instanceof Command.Use use) {
            return press(agent, use.entity());
        }
        if (command instanceof Command.Custom custom && custom.type().equals(MOVE_TOWARD)) {
            game.moveToward(agent, custom.arguments().get("position", Vec3.class));
        } else if (command instanceof Command.Custom custom) {
            game.interact(agent, mapper.nameOf(custom.arguments().text("entity")));
        }
        return Outcome.DONE;
    }

    /** The game never says whether a press worked; only the button's state shows it. */
    private Outcome press(String agent, String id) {
        // Observe again, since another agent may have pressed the button earlier in this cycle.
        ButtonState was = button(game.observe(agent), id);
        ButtonState is = button(game.interact(agent, mapper.nameOf(id)), id);
        if (was == null || is == null) {
            return new Outcome.Unconfirmed("the button was out of sight");
        }
        return was.on() == is.on() ? new Outcome.Refused("the button did not change") : Outcome.DONE;
    }

    private @Nullable ButtonState button(LabObservation observation, String id) {
        for (LabObject object : observation.objects()) {
            if (object.state() instanceof ButtonState button
                    && mapper.idOf(object).equals(id)) {
                return button;
            }
        }
        return null;
    }
}
