package dev.iv4xr.engine.navigation.terrain;

import dev.iv4xr.engine.navigation.obstacle.ObstacleZone;
import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Mesh;
import dev.iv4xr.engine.world.Vec3;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Walks to a destination: it plans a route, follows it, replans when the world changes, and recovers from stalls. */
public final class RouteFollower<W extends Route> implements Walk {
    private static final int MAX_STALLS = 10;
    /** Game seconds for a sidestep. */
    private static final double SIDESTEP_TIME = 0.3;

    /** How far away ground may be for an agent that is placed beside it, in the grid squares of a mesh. */
    private static final int FARTHEST_GROUND = 10;

    /** Game seconds for a second push at an obstacle. */
    private static final double PUSH_TIME = 1.5;

    private final Terrain terrain;

    private final ProgressMonitor progress;
    private final RouteFinder<W> finder;
    private @Nullable W route;
    private @Nullable WalkStep noRouteStep;
    private long plannedFor = -1;
    private long lastCycle = -1;
    private @Nullable Vec3 sidestep;
    private double sidestepEnd;
    private boolean gaveUp;
    private boolean offRoute;
    private @Nullable ObstacleZone pushed;

    public RouteFollower(Terrain terrain, RouteFinder<W> finder) {
        this.terrain = terrain;
        this.finder = finder;
        progress = new ProgressMonitor(terrain.belief, terrain.body);
    }

    /** Call it when the destination has moved. The time without progress keeps counting. */
    void replan() {
        plannedFor = -1;
    }

    /** Null while there is no route. */
    public @Nullable W route() {
        return route;
    }

    @Override
    public WalkStep next() {
        resumeIfLeft();
        Vec3 feet = terrain.feet();
        if (sidestep != null && terrain.belief.time() < sidestepEnd) {
            return new WalkStep.Move(sidestep);
        }
        sidestep = null;
        if (!terrain.isOnGround()) {
            route = null;
            plannedFor = -1;
            return regainGround(feet);
        }
        keepPlanned(feet);
        if (route == null) {
            progress.restart();
            return Objects.requireNonNull(noRouteStep);
        }
        route.advance(feet);
        if (route.isFinished(feet) && terrain.hasSettledAt(route.end())) {
            progress.restart();
            return WalkStep.ARRIVED;
        }
        progress.note(route.remaining(feet));
        if (gaveUp || progress.isStalled()) {
            return goOnOrStall(route);
        }
        Optional<Vec3> chaser = terrain.chasers.toMeet(route, terrain::isOpenTo);
        offRoute = chaser.isPresent();
        return new WalkStep.Move(chaser.orElse(route.aim()));
    }

    private WalkStep goOnOrStall(Route way) {
        return isTestingObstacle(way) ? new WalkStep.Move(sidestep == null ? way.aim() : sidestep) : stalled(way.end());
    }

    /** An agent that is falling or being carried waits. One that was placed beside the layout walks onto it. */
    private WalkStep regainGround(Vec3 feet) {
        boolean waits = feet.y() != terrain.belief.positionBefore().y()
                || MovingPlatforms.carriesAgent(terrain.belief, terrain.body);
        Vec3 ground = waits ? null : terrain.sampler().nearest(feet, FARTHEST_GROUND * 3 * terrain.body.radius());
        if (ground != null) {
            progress.note(feet.flatDistanceTo(ground));
        }
        return progress.isStalled() ? stalled(feet) : new WalkStep.Move(ground == null ? feet : ground);
    }

    /**
     * Pushes once more after a stall, as a door may open for whoever comes near, and then records that it stayed shut.
     */
    private boolean isTestingObstacle(Route way) {
        BlockageLog blockages = terrain.blockages;
        Optional<ObstacleZone> touched = way.blockers().stream()
                .filter(zone -> blockages != null
                        && blockages.isActive()
                        && blockages.mayPass(zone)
                        && zone.space().distanceTo(terrain.feet()) < 3 * terrain.body.radius())
                .min(Comparator.comparingDouble(zone -> zone.space().distanceTo(terrain.feet())));
        if (blockages == null || touched.isEmpty()) {
            return false;
        }
        ObstacleZone zone = touched.get();
        if (zone.equals(pushed)) {
            blockages.noteStoppedBy(
                    zone,
                    new BlockageLog.Stop(
                            terrain.belief.position(), terrain.feet().headingTo(way.aim())));
            route = null;
            plannedFor = -1;
            progress.restart();
        } else {
            pushed = zone;
            sidestep = terrain.layout instanceof Mesh ? towardMiddleOf(zone) : way.aim();
            sidestepEnd = terrain.belief.time() + PUSH_TIME;
        }
        return true;
    }

    /**
     * A route grazes the corner of an obstacle, where a neighbouring one may be what stops the agent, so aim at the
     * middle.
     */
    private Vec3 towardMiddleOf(ObstacleZone zone) {
        Vec3 feet = terrain.feet();
        Vec3 middle = zone.space().centre();
        double most = 4 * terrain.body.radius();
        return Box.around(feet, new Vec3(2 * most, 0, 2 * most)).nearestTo(middle);
    }

    private void resumeIfLeft() {
        long cycle = terrain.belief.cycle();
        if (cycle - lastCycle > 1) {
            progress.restart();
            sidestep = null;
            if (route != null) {
                route = null;
                plannedFor = -1;
            }
        }
        lastCycle = cycle;
    }

    private WalkStep stalled(Vec3 goal) {
        terrain.noteStall(this);
        return new WalkStep.Stalled(goal);
    }

    private void keepPlanned(Vec3 feet) {
        Route former = route;
        boolean outdated = plannedFor != terrain.obstacles.version();
        if (!outdated
                && !offRoute
                && (former == null
                        || terrain.obstacles.newZones().stream()
                                .noneMatch(zone -> former.crosses(zone.space(), feet)))) {
            return;
        }
        plannedFor = terrain.obstacles.version();
        route = terrain.plan(finder);
        if (route == null) {
            noRouteStep = diagnose();
        } else if (outdated && former != null && !terrain.wasTeleported()) {
            // Dodging characters and being thrown back get no such adjustment, or they could go on for ever.
            route.advance(feet);
            progress.shift(route.remaining(feet) - former.remaining(feet));
        }
    }

    /** An invisible obstacle is a guess and a character may move on, so a route that only they block is a stall. */
    private WalkStep diagnose() {
        BlockageLog blockages = terrain.blockages;
        Route guessless = finder.find(zone -> terrain.obstacles.isUnsure(zone)
                || terrain.isStale(zone)
                || (blockages != null && blockages.isActive() && blockages.mayPass(zone)));
        if (guessless != null) {
            return new WalkStep.Stalled(guessless.end());
        }
        Route forced = finder.find(zone -> true);
        List<ObstacleZone> blockers = forced == null ? List.of() : forced.blockers();
        return new WalkStep.NoRoute(blockers.stream()
                .filter(zone -> zone.kind() != ObstacleZone.Kind.INVISIBLE)
                .map(ObstacleZone::entity)
                .distinct()
                .toList());
    }

    /** Steps aside, and from the second stall on also plans around the spot. Empty once that has failed too often. */
    Optional<Vec3> recover() {
        int stalls = gaveUp ? MAX_STALLS + 1 : progress.countStall();
        if (stalls > MAX_STALLS) {

            gaveUp = true;
            return Optional.empty();
        }
        Vec3 feet = terrain.feet();
        Vec3 heading = route == null ? Vec3.ZERO : feet.headingTo(route.aim());
        if (stalls > 1 && route != null) {
            terrain.obstacles.guessWhatBlocks(heading);
            terrain.relocate();
        }
        route = null;
        plannedFor = -1;
        lastCycle = terrain.belief.cycle();
        sidestep = freeSpotBeside(feet, heading, stalls % 2 == 0 ? 1 : -1);
        sidestepEnd = terrain.belief.time() + SIDESTEP_TIME;
        return Optional.of(sidestep);
    }

    private Vec3 freeSpotBeside(Vec3 feet, Vec3 heading, int turn) {
        Vec3 aside = new Vec3(-heading.z(), 0, heading.x()).times(turn);
        for (Vec3 way : List.of(aside, aside.times(-1), heading.times(-1))) {
            Vec3 spot = feet.plus(way.times(2 * terrain.body.radius()));
            if (terrain.canStepTo(spot)) {
                return spot;
            }
        }
        return feet;
    }
}
