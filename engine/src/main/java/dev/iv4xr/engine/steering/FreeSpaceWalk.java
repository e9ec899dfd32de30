package dev.iv4xr.engine.steering;

import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Observation;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Walks in a game that describes no ground. It assumes that the way is free, avoids the solids and hazards that it knows
 * of, and plans again around whatever it bumps into.
 */
final class FreeSpaceWalk {
    /** The cost, in squares, of a square inside a solid's box, which may be larger than the solid. */
    private static final double SOLID_COST = 12;

    private static final double HAZARD_COST = 40;

    /** How many squares of the route it looks ahead for a straight line. */
    private static final int LOOK_AHEAD = 10;

    /** Game seconds after which it plans again anyway, since things move. */
    private static final double REPLAN = 1;

    /** Game seconds for which it may pace about on the spot, as around a point that its steps are too long for. */
    private static final double PATIENCE = 15;

    /**
     * Where to go.
     *
     * @param toward null if any of many places will do
     * @param ignored the id of an entity that it need not avoid
     */
    record Destination(@Nullable Vec3 toward, Predicate<Vec3> isThere, String ignored) {}

    private final GoalScope scope;
    private final Belief belief;
    private final ControlSteering steering;
    private final OccupancyGrid grid;
    private List<OccupancyGrid.Square> route = new ArrayList<>();
    private double plannedAt = Double.NEGATIVE_INFINITY;
    private OccupancyGrid.@Nullable Square plannedFor;
    private List<Box> solids = List.of();
    private List<Box> hazards = List.of();
    private @Nullable Vec3 aim;

    private long lastCycle;
    private Observation advanced;

    FreeSpaceWalk(GoalScope scope, ControlSteering steering, OccupancyGrid grid) {
        this.scope = scope;
        this.steering = steering;
        this.grid = grid;
        belief = scope.belief();
        advanced = belief.now();
    }

    /** The point to head for in this cycle; null if no way is left. */
    @Nullable
    Vec3 next(Destination destination) {
        Vec3 feet = belief.position();
        boolean resumed = belief.cycle() > lastCycle + 1;
        lastCycle = belief.cycle();
        if (steering.isBusy()) {
            return feet;
        }
        if (aim != null && steering.hasBumped(aim) && !resumed) {
            if (!blockWayTo(aim)) {
                return null;
            }
        } else if (!resumed && advanced.self().position().flatDistanceTo(feet) <= 4 * grid.side) {
            if (belief.time() - advanced.time() > PATIENCE) {
                return null;
            }
        } else {
            advanced = belief.now();
        }
        OccupancyGrid.Square here = grid.squareAt(feet);
        route.subList(0, route.indexOf(here) + 1).clear();
        OccupancyGrid.Square goal = destination.toward == null ? null : grid.squareAt(destination.toward);
        if (resumed || route.isEmpty() || belief.time() - plannedAt >= REPLAN || !Objects.equals(goal, plannedFor)) {
            if (!plan(here, goal, destination)) {
                return null;
            }
        }
        aim = lookAhead(feet, destination);
        return aim;
    }

    /** Returns false if there is no square left between the agent and its destination. */
    private boolean blockWayTo(Vec3 point) {
        List<OccupancyGrid.Square> ahead = grid.along(belief.position(), point);
        Optional<OccupancyGrid.Square> square = Stream.concat(ahead.stream(), route.stream())
                .filter(each -> !grid.isBlocked(each))
                .findFirst();
        square.ifPresent(grid::block);
        plannedAt = Double.NEGATIVE_INFINITY;
        advanced = belief.now();
        return square.isPresent();
    }

    private boolean plan(OccupancyGrid.Square here, OccupancyGrid.@Nullable Square goal, Destination destination) {
        plannedAt = belief.time();
        plannedFor = goal;
        solids = boxes(entity -> entity.is(Role.SOLID) && !entity.is(Role.MOBILE), 0.9, destination);
        hazards = boxes(
                entity -> entity.is(Role.HAZARD) && (!entity.is(Role.MOBILE) || belief.sees(entity.id())),
                1.5,
                destination);
        double height = belief.position().y();
        List<OccupancyGrid.Square> found = grid.route(
                here,
                goal,
                square -> square.equals(goal)
                        || (!square.equals(here) && destination.isThere.test(grid.centre(square, height))),
                this::penalty);
        route = found == null ? new ArrayList<>() : found;
        return found != null;
    }

    /** The boxes that the agent's centre should keep out of. One that it stands in or on is no obstacle. */
    private List<Box> boxes(Predicate<Entity> wanted, double radii, Destination destination) {
        Vec3 feet = belief.position();
        Body body = scope.body();
        return belief.entities().stream()
                .filter(entity -> wanted.test(entity)
                        && !entity.id().equals(destination.ignored)
                        && !belief.isCarried(entity.id()))
                .filter(entity -> scope.space().isFlat()
                        || (entity.bounds().max().y()
                                        >= feet.y() + (entity.is(Role.HAZARD) ? -1 : 1) * body.height() / 10
                                && entity.bounds().min().y() < feet.y() + body.height()))
                .map(entity -> new Box(
                        flat(entity.bounds().min()), flat(entity.bounds().max())))
                .filter(box -> !box.contains(flat(feet)))
                .map(box -> box.widened(radii * body.radius()))
                .toList();
    }

    private static Vec3 flat(Vec3 point) {
        return new Vec3(point.x(), 0, point.z());
    }

    private double penalty(OccupancyGrid.Square square) {
        Vec3 centre = grid.centre(square, 0);
        return (anyContains(solids, centre) ? SOLID_COST : 0) + (anyContains(hazards, centre) ? HAZARD_COST : 0);
    }

    private static boolean anyContains(List<Box> boxes, Vec3 point) {
        for (Box box : boxes) {
            if (box.contains(point)) {
                return true;
            }
        }
        return false;
    }

    /** The destination itself if the line to it is free, so that the agent jumps at a ledge on the way up to it. */
    private Vec3 lookAhead(Vec3 feet, Destination destination) {
        Vec3 end = destination.toward;
        boolean smooth = steering instanceof SmoothSteering;
        double height = end == null ? feet.y() : end.y();
        if (route.isEmpty() || (end != null && smooth && isFree(feet, end))) {
            return Objects.requireNonNullElse(end, feet);
        }
        int far = 0;
        while (smooth
                && far + 1 < Math.min(route.size(), LOOK_AHEAD)
                && isFree(feet, grid.centre(route.get(far + 1), height))) {
            far++;
        }
        route.subList(0, far).clear();
        return grid.centre(route.get(0), feet.y());
    }

    private boolean isFree(Vec3 from, Vec3 to) {
        return grid.along(from, to).stream().noneMatch(square -> grid.isBlocked(square) || penalty(square) > 0);
    }
}
