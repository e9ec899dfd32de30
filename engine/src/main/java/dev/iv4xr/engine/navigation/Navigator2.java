package dev.iv4xr.engine.navigation;

import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Vec3;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Plans the walks of one agent over its {@link Navigator}, round the obstacles that it knows of. */
public record Navigator2(Navigator navigator) {
    /** Walks to a target, which is asked for in every cycle because it may move. */
    public Walk walkTo(Supplier<NavigationTarget> target) {
        return inAnyScene(terrain -> new TargetWalk(terrain, target));
    }

    /** Walks on until nothing reachable and wanted is left unseen, and then has no route. */
    public Walk explore(Predicate<Vec3> wanted) {
        return inAnyScene(terrain -> terrain.explore(wanted));
    }

    /** Walks to wherever a known entity might be seen from, and then has no route. */
    public Walk lookFor(Entity entity) {
        return inAnyScene(terrain -> terrain.lookFor(entity));
    }

    /** A trip that begins anew on other terrain. */
    private Walk inAnyScene(Function<Terrain, Walk> begin) {
        return new Walk() {
            private Terrain begunOn = navigator.terrain();
            private Walk trip = begin.apply(navigator.terrain());

            @Override
            public WalkStep next() {
                if (!begunOn.equals(navigator.terrain())) {
                    begunOn = navigator.terrain();
                    trip = begin.apply(navigator.terrain());
                }
                return trip.next();
            }
        };
    }

    /** The next stride of a trip, for a goal that may be in a trial. */
    public WalkStep next(Walk trip, @Nullable BlockageLog blockages) {
        navigator.terrain().blockages = blockages;
        try {
            return trip.next();
        } finally {
            navigator.terrain().blockages = null;
        }
    }

    /** If a trip has just stalled and can still be helped, where to step. */
    public Optional<Vec3> recover() {
        return navigator.terrain().recover();
    }
}
