package dev.iv4xr.engine.navigation;

import dev.iv4xr.engine.navigation.terrain.BlockageLog;
import dev.iv4xr.engine.navigation.terrain.NavigationTarget;
import dev.iv4xr.engine.navigation.terrain.TargetWalk;
import dev.iv4xr.engine.navigation.terrain.Terrain;
import dev.iv4xr.engine.navigation.terrain.Walk;
import dev.iv4xr.engine.navigation.terrain.WalkStep;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Plans one agent's walks over its {@link GroundMap}, around the obstacles that it knows of. */
public record Navigator(GroundMap groundMap) {
    /** Walks to a target. The supplier is called in every cycle, because the target may move. */
    public Walk walkTo(Supplier<NavigationTarget> target) {
        return inAnyScene(terrain -> new TargetWalk(terrain, target));
    }

    /** Walks until no wanted and reachable place is left unseen, and then reports no route. */
    public Walk explore(Predicate<Vec3> wanted) {
        return inAnyScene(terrain ->
                inTurn(Stream.concat(groundMap.explorationOrder().stream().map(wanted::and), Stream.of(wanted))
                        .map(terrain::explore)
                        .toList()));
    }

    /** Takes each walk until it has no route. */
    private static Walk inTurn(List<Walk> walks) {
        Deque<Walk> left = new ArrayDeque<>(walks);
        return () -> {
            WalkStep step = left.element().next();
            while (step instanceof WalkStep.NoRoute && left.size() > 1) {
                left.remove();
                step = left.element().next();
            }
            return step;
        };
    }

    /** Walks to each place from which a known entity might be visible, and then reports no route. */
    public Walk lookFor(Entity entity) {
        return inAnyScene(terrain -> terrain.lookFor(entity));
    }

    /** A walk that starts over when the scene or its layout changes. */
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

    /**
     * The next step of a walk.
     *
     * @param blockages null unless the goal is gathering evidence that there is no way
     */
    public WalkStep next(Walk walk, @Nullable BlockageLog blockages) {
        groundMap.terrain().blockages = blockages;
        try {
            return walk.next();
        } finally {
            groundMap.terrain().blockages = null;
        }
    }

    /** Where to step to get free, if a walk has just stalled and has not run out of tries. */
    public Optional<Vec3> recover() {
        return groundMap.terrain().recover();
    }
}
