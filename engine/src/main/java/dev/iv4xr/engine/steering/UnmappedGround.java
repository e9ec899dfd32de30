package dev.iv4xr.engine.steering;

import dev.iv4xr.engine.agent.Agent;
import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.agent.Movement;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.navigation.terrain.NavigationTarget;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Grid;
import dev.iv4xr.engine.world.Vec3;
import java.util.HashSet;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** What an agent has learnt of one scene that has no layout, and the walks that it makes there. */
final class UnmappedGround {
    /** It starts afresh when it seems walled in, for as long as each try takes it somewhere new. */
    private static final int MAX_TRIES = 5;

    private final ControlSteering steering;
    private final BiFunction<Vec3, GoalScope, Command> stepToward;
    private final Set<Grid.Cell> visited = new HashSet<>();
    private OccupancyGrid grid;

    UnmappedGround(ControlSteering steering, BiFunction<Vec3, GoalScope, Command> stepToward, Agent agent) {
        this.stepToward = stepToward;
        this.steering = steering;
        grid = emptyGrid(agent, 1);
    }

    private OccupancyGrid emptyGrid(Agent agent, double radii) {
        boolean tiles = steering instanceof TileSteering;
        double side = tiles
                ? steering.model().stride()
                : Math.max(radii * agent.body().radius(), steering.precision());
        return new OccupancyGrid(side, agent.belief().position(), !tiles);
    }

    Movement moveTo(Supplier<NavigationTarget> target, GoalScope scope) {
        Movement walk = walk(
                scope,
                () -> {
                    NavigationTarget now = target.get();
                    Entity beside = now.beside();
                    return new FreeSpaceWalk.Destination(
                            now.point(),
                            spot -> spot.flatDistanceTo(now.point())
                                    <= now.within() - (steering instanceof TileSteering ? 0 : steering.precision()),
                            beside == null ? "" : beside.id());
                },
                new Movement.GaveUp(
                        "the agent walked into something on every way that it tried, or cannot move precisely enough"),
                Grid.of(3 * scope.body().radius(), Vec3.ZERO));
        Movement climb = new StraightWalk(scope, steering, target);
        return () -> {
            NavigationTarget now = target.get();
            // Right above or below the target, only a jump or a fall can help.
            boolean isUnder = scope.belief().position().flatDistanceTo(now.point()) <= now.within() / 2;
            return scope.groundMap().isAt(now) ? Movement.ARRIVED : (isUnder ? climb : walk).next();
        };
    }

    /** Goes to each part of the scene that it can reach, as near as a third of its sight. */
    Movement explore(Predicate<Vec3> wanted, GoalScope scope) {
        Grid parts = Grid.of(Math.max(2 * grid.side, Math.min(scope.body().sight() / 3, 30 * grid.side)), Vec3.ZERO);
        Function<Vec3, Grid.Cell> partAt = point -> parts.cellAt(new Vec3(point.x(), 0, point.z()));
        Movement walk = walk(
                scope,
                () -> new FreeSpaceWalk.Destination(
                        null, spot -> !visited.contains(partAt.apply(spot)) && wanted.test(spot), ""),
                new Movement.Unreachable("the agent has been everywhere that it can walk"),
                parts);
        return () -> {
            visited.add(partAt.apply(grid.centre(grid.squareAt(scope.belief().position()), 0)));
            return walk.next();
        };
    }

    /** @param places tells whether a try has taken the agent somewhere new */
    private Movement walk(
            GoalScope scope, Supplier<FreeSpaceWalk.Destination> destination, Movement.Step noWay, Grid places) {
        return new Movement() {
            private FreeSpaceWalk walk = new FreeSpaceWalk(scope, steering, grid);
            private final Set<Grid.Cell> passed = new HashSet<>();
            private int passedBefore;
            private int tries = 1;

            @Override
            public Step next() {
                Vec3 aim = walk.next(destination.get());
                passed.add(places.cellAt(scope.belief().position()));
                if (aim == null && passed.size() > passedBefore && tries++ < MAX_TRIES) {
                    // A door may have opened, a character may have moved on, or a gap may be narrower than a square.
                    passedBefore = passed.size();
                    grid = emptyGrid(scope.agent(), 0.6);
                    walk = new FreeSpaceWalk(scope, steering, grid);
                    aim = walk.next(destination.get());
                }
                if (aim == null) {
                    return noWay;
                }
                return new Next(stepToward.apply(aim, scope));
            }
        };
    }
}
