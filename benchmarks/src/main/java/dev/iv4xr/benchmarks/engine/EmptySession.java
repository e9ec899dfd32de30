package dev.iv4xr.benchmarks.engine;

import dev.iv4xr.engine.connector.Arena;
import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.engine.connector.Session;
import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Cells;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Layout;
import dev.iv4xr.engine.world.Observation;
import dev.iv4xr.engine.world.Vec3;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A world with nothing in it but one agent, which costs next to nothing to play. */
final class EmptySession implements Session {
    static final String AGENT = "agent";
    static final Body BODY = new Body(0.3, 1.8, 1.6, 10, 1, 4, 0.05);

    private final Observation view = view(Vec3.ZERO, List.of(), Cells.NONE);
    private final Map<String, Reply> replies = Map.of(AGENT, new Reply(Outcome.DONE, view));

    static Observation view(Vec3 feet, List<Entity> entities, Cells cells) {
        return new Observation(0, entity(AGENT, feet, Map.of()), true, Map.of(), entities, Set.of(), cells);
    }

    static Entity entity(String id, Vec3 position, Map<String, Object> properties) {
        return new Entity(
                id, "thing", position, Box.around(position, new Vec3(1, 1, 1)), Set.of(), properties, List.of());
    }

    @Override
    public Arena arena() {
        return new Arena(List.of(AGENT), BODY, Layout.NONE);
    }

    @Override
    public Observation observe(String agent) {
        return view;
    }

    @Override
    public Map<String, Reply> step(Map<String, Command> commands) {
        return replies;
    }
}
