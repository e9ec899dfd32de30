package dev.iv4xr.engine.steering;

import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.agent.Movement;
import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.navigation.terrain.NavigationTarget;
import dev.iv4xr.engine.world.Grid;
import dev.iv4xr.engine.world.Vec3;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Supplier;

/** Heads straight for a target for as long as that gets the agent anywhere: in a side view, or where the game finds the route. */
final class StraightWalk implements Movement {
    /** Game seconds without progress, which is time for a few jumps. */
    private static final double PATIENCE = 3;

    private final GoalScope scope;
    private final Steering steering;
    private final Supplier<NavigationTarget> target;
    private final Set<Grid.Cell> visited = new HashSet<>();
    private double progressAt;
    private long lastCycle = -2;

    StraightWalk(GoalScope scope, Steering steering, Supplier<NavigationTarget> target) {
        this.scope = scope;
        this.steering = steering;
        this.target = target;
    }

    @Override
    public Step next() {
        Belief belief = scope.belief();
        NavigationTarget now = target.get();
        if (scope.groundMap().isAt(now)) {
            return ARRIVED;
        }
        // The game's own route may lead away at first, so any new place counts as progress.
        if (visited.add(Grid.of(scope.body().radius(), Vec3.ZERO).cellAt(belief.position()))
                || belief.cycle() > lastCycle + 1) {
            progressAt = belief.time();
        }
        if (belief.time() - progressAt >= PATIENCE) {
            return new GaveUp("heading straight there, the agent got no further than " + scope.show(belief.position())
                    + "; add steps that lead there");
        }
        lastCycle = belief.cycle();
        return new Next(steering.toward(now.point()));
    }
}
