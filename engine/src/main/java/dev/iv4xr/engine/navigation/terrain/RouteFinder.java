package dev.iv4xr.engine.navigation.terrain;

import dev.iv4xr.engine.navigation.obstacle.ObstacleZone;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Plans from where the agent stands to one destination. */
@FunctionalInterface
public interface RouteFinder<W extends Route> {
    /** The cheapest route that crosses no blocking zones except ignored ones, and as little of those as possible. */
    @Nullable
    W find(Predicate<ObstacleZone> ignored);
}
