package dev.iv4xr.engine.conformance;

import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Observation;
import dev.iv4xr.engine.world.Phase;
import java.util.List;

/** Says which views a check can begin with, and what it may compare in them. */
public final class CheckedViews {
    /** Game seconds by which the times of two equal views may differ. */
    public static final double TIME_TOLERANCE = 1e-6;

    private CheckedViews() {}

    /** Whether the agent is in a scene that has finished loading, or a menu shows. */
    public static boolean isReady(Observation view) {
        return view.isInScene() || view.phase() == Phase.MENU;
    }

    /** A bridge may estimate velocity and facing from one view to the next, so those can depend on a step's length. */
    public static Observation withoutEstimates(Observation view) {
        return view.seeing(withoutEstimates(view.self()), withoutEstimates(view.entities()), view.gone(), view.cells());
    }

    private static List<Entity> withoutEstimates(List<Entity> entities) {
        return entities.stream().map(it -> withoutEstimates(it)).toList();
    }

    private static Entity withoutEstimates(Entity it) {
        return new Entity(
                it.id(),
                it.type(),
                it.position(),
                it.bounds(),
                it.roles(),
                it.properties(),
                withoutEstimates(it.children()));
    }
}
