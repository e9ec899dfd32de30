package dev.iv4xr.engine.navigation;

import dev.iv4xr.engine.navigation.terrain.BlockageLog;
import dev.iv4xr.engine.navigation.terrain.NavigationTarget;
import dev.iv4xr.engine.navigation.terrain.TargetWalk;
import dev.iv4xr.engine.navigation.terrain.Terrain;
import dev.iv4xr.engine.navigation.terrain.Walk;
import dev.iv4xr.engine.navigation.terrain.WalkStep;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Vec3;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Plans the walks of one agent over its {@link GroundMap}, round the obstacles that it knows of. */
public record Navigator(GroundMap groundMap) {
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
            private Terrain begunOn = groundMap.terrain();
            private Walk walk = begin.apply(groundMap.terrain());

            @Override
            public WalkStep next() {
                if (!begunOn.equals(groundMap.terrain())) {
                    begunOn = groundMap.terrain();
                    walk = begin.apply(groundMap.terrain());
                }
                return walk.next();
            }
        };
    }

    /** The next stride of a trip, for a goal that may be in a trial. */
    public WalkStep next(Walk walk, @Nullable BlockageLog blockages) {
        groundMap.terrain().blockages = blockages;
        try {
            return walk.next();
        } finally {
            groundMap.terrain().blockages = null;
        }
    }

    /** If a trip has just stalled and can still be helped, where to step. */
    public Optional<Vec3> recover() {
        return groundMap.terrain().recover();
    }
}
