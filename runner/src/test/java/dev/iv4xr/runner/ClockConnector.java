package dev.iv4xr.runner;

import dev.iv4xr.engine.connector.Arena;
import dev.iv4xr.engine.connector.Arguments;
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

/** A game with no ground, in which only time passes. */
public final class ClockConnector implements Connector {

    @Override
    public String name() {
        return "clock";
    }

    @Override
    public String description() {
        return "Only time passes.";
    }

    @Override
    public Offer offer() {
        return new Offer(
                List.of(new Parameter("fault", Parameter.Type.TEXT, "none", "How it breaks.")),
                List.of(),
                Set.of(Capability.RESET));
    }

    @Override
    public Game start(Site site) {
        return ClockConnector::open;
    }

    private static Session open(Arguments options, long seed) {
        if (options.text("fault").equals("bug")) {
            throw new IllegalStateException("a bug");
        }
        return new Session() {
            private int ticks;

            @Override
            public Arena arena() {
                return new Arena(List.of("me"), new Body(1, 1, 1, 1, 1, 1, 1), Layout.NONE);
            }

            @Override
            public Observation observe(String agent) {
                Entity hand = entity("hand", Map.of("ticks", (double) ticks), List.of());
                return new Observation(
                        ticks,
                        entity("me", Map.of(), List.of()),
                        true,
                        Map.of(),
                        List.of(entity("007", Map.of(), List.of(hand))),
                        Set.of());
            }

            @Override
            public Map<String, Reply> step(Map<String, Command> commands) {
                ticks++;
                return Map.of("me", new Reply(Outcome.DONE, observe("me")));
            }
        };
    }

    private static Entity entity(String id, Map<String, Object> properties, List<Entity> children) {
        return new Entity(id, "thing", Vec3.ZERO, new Box(Vec3.ZERO, Vec3.ZERO), Set.of(), properties, children);
    }
}
