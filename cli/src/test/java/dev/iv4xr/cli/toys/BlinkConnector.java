package dev.iv4xr.cli.toys;

import dev.iv4xr.engine.connector.ActionType;
import dev.iv4xr.engine.connector.Arena;
import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.connector.Capability;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.Connector;
import dev.iv4xr.engine.connector.Game;
import dev.iv4xr.engine.connector.Offer;
import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.engine.connector.Parameter;
import dev.iv4xr.engine.connector.Session;
import dev.iv4xr.engine.connector.Site;
import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Layout;
import dev.iv4xr.engine.world.Observation;
import dev.iv4xr.engine.world.Vec3;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A game with no layout and no {@code move}. Its agent gets about only by the action {@code blink}. */
public final class BlinkConnector implements Connector {

    static final ActionType BLINK = new ActionType(
            "blink",
            List.of(new Parameter("to", Parameter.Type.POSITION, null, "Where to.")),
            false,
            "Moves the agent.");

    @Override
    public String name() {
        return "blink";
    }

    @Override
    public String description() {
        return "An empty world with a flag.";
    }

    @Override
    public Offer offer() {
        return new Offer(List.of(), List.of(BLINK), Set.of(Capability.RESET, Capability.LOCK_STEP));
    }

    @Override
    public Game start(Site site) {
        return (options, seed) -> new Session() {
            private Vec3 position = Vec3.ZERO;
            private int time;

            @Override
            public Arena arena() {
                return new Arena(List.of("me"), new Body(1, 1, 1, 1, 1, 1, 1), Layout.NONE);
            }

            @Override
            public Observation observe(String agent) {
                return new Observation(
                        time,
                        entity("me", position),
                        true,
                        Map.of(),
                        List.of(entity("flag", new Vec3(40, 0, 0))),
                        Set.of());
            }

            @Override
            public Map<String, Reply> step(Map<String, Command> commands) {
                time++;
                if (commands.get("me") instanceof Command.Custom blink) {
                    position = (Vec3) blink.arguments().values().get("to");
                }
                return Map.of("me", new Reply(Outcome.DONE, observe("me")));
            }
        };
    }

    private static Entity entity(String id, Vec3 at) {
        return new Entity(id, id, at, new Box(at, at), Set.of(), Map.of(), List.of());
    }
}
