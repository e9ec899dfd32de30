package dev.iv4xr.engine.search;

import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Observation;
import dev.iv4xr.engine.world.Vec3;
import java.util.Set;

/** One step of a play in a search. It may span several cycles. */
public interface Transition {
    Observation before();

    Observation now();

    /** The ids of all entities that have gone in this play. */
    Set<String> gone();

    /** Whether the game's census lacks an entity now; false if it has none. It costs a request. */
    boolean isAbsent(Entity entity);

    /** A scope whose agent believes what this play has shown, for expressions. It is costly. */
    GoalScope scope();

    /** How near the middle of the agent came to a box, if it moved in a straight line. */
    default double leastDistanceTo(Box box) {
        return leastDistanceTo(box, before(), now());
    }

    static double leastDistanceTo(Box box, Observation before, Observation now) {
        Vec3 from = before.self().bounds().centre();
        Vec3 way = (now.hasBody() ? now : before).self().bounds().centre().minus(from);
        double along = way.equals(Vec3.ZERO) ? 0 : box.centre().minus(from).dot(way) / way.dot(way);
        return box.distanceTo(from.plus(way.times(Math.max(0, Math.min(1, along)))));
    }
}
