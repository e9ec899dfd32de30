package dev.iv4xr.engine.steering;

import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.agent.Movement;
import dev.iv4xr.engine.navigation.terrain.NavigationTarget;
import dev.iv4xr.engine.world.Space;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Explores with no map at all: it goes as far as it can one way, and then the other. */
final class SweepWalk implements Movement {
    private final Deque<Movement> legs = new ArrayDeque<>();

    SweepWalk(GoalScope scope, Steering steering) {
        List<Vec3> ways = new ArrayList<>(List.of(new Vec3(1, 0, 0), new Vec3(-1, 0, 0)));
        if (scope.space().kind() != Space.Kind.SIDE) {
            ways.addAll(List.of(new Vec3(0, 0, 1), new Vec3(0, 0, -1)));
        }
        double ahead = 10 * scope.body().radius();
        ways.forEach(way -> legs.add(new StraightWalk(
                scope,
                steering,
                () -> NavigationTarget.point(scope.belief().position().plus(way.times(ahead)), 0))));
    }

    @Override
    public Step next() {
        while (!legs.isEmpty()) {
            if (legs.element().next() instanceof Next next) {
                return next;
            }
            legs.remove();
        }
        return new GaveUp("the agent went as far as it could each way, but the game describes no ground to explore");
    }
}
