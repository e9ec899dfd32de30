package dev.iv4xr.engine.library;

import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.agent.Operand;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.goal.GoalAttempt;
import dev.iv4xr.engine.goal.GoalLoop;
import dev.iv4xr.engine.goal.GoalStatus;
import dev.iv4xr.engine.goal.Pause;
import dev.iv4xr.engine.goal.Sequence;
import dev.iv4xr.engine.navigation.terrain.MovingPlatforms;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/**
 * Boards a lift or a ferry where it docks, and gets off at the first new stop. If it returns to where the agent
 * boarded, all its stops have been seen. The goal succeeds whether or not the ride leads anywhere.
 */
record RidePlatform(String platform, Log log) implements Goal {
    /** Game seconds to wait for the platform to dock, and again for it to reach a stop. */
    private static final double PATIENCE = 60;

    /** Game seconds within which an automatic lift is expected to start. */
    private static final double START = 5;

    /** What the rides on one platform have shown. */
    static final class Log {
        private final List<Vec3> stops = new ArrayList<>();
        private boolean sawAllStops;
        private boolean failed;

        boolean isOver() {
            return sawAllStops || failed;
        }

        boolean hasSeenAllStops() {
            return sawAllStops;
        }
    }

    @Override
    public GoalAttempt start(GoalScope scope) {
        Entity known = scope.belief().entity(platform);
        Vec3 lookout = scope.groundMap()
                .passageFinder()
                .nearestReachablePoint(known == null ? scope.belief().position() : known.position());
        return PassageProbes.orElse(
                        Sequence.of(goTo(lookout, scope), this::board, this::startIt, this::travel),
                        () -> log.failed = true)
                .start(scope);
    }

    private static Goal goTo(Vec3 point, GoalScope scope) {
        return TravelGoals.goTo(point, scope.body().radius());
    }

    private List<Vec3> landings(GoalScope scope) {
        Entity seen = scope.belief().sees(platform) ? scope.belief().entity(platform) : null;
        return seen == null ? List.of() : scope.groundMap().passageFinder().landings(seen);
    }

    private Vec3 deck(GoalScope scope) {
        Entity entity = scope.belief().entity(platform);
        return entity == null ? scope.belief().position() : MovingPlatforms.standOn(entity, scope.body());
    }

    private boolean isScenery(GoalScope scope) {
        Entity entity = scope.belief().entity(platform);
        return entity != null && !entity.is(Role.USABLE) && !MovingPlatforms.moves(entity, scope.belief());
    }

    private static boolean isNear(Vec3 one, Vec3 other, GoalScope scope) {
        return one.distanceTo(other) <= 4 * scope.body().radius();
    }

    private GoalAttempt board(GoalScope scope) {
        List<Vec3> beyondReach = new ArrayList<>();
        Vec3[] boarding = {null};
        Goal round = inner -> {
            Vec3 feet = inner.belief().position();
            for (Vec3 landing : landings(inner)) {
                if (feet.flatDistanceTo(landing) <= 2 * inner.body().radius()
                        && Math.abs(feet.y() - landing.y()) < inner.body().height()) {
                    boarding[0] = landing;
                    log.stops.add(landing);
                    // A surface that has never moved may be water or a decal over a pit, so step on it carefully.
                    return isScenery(inner)
                            ? GapCrossing.stepCarefully(
                                    landing,
                                    new Vec3(
                                            deck(inner).x(),
                                            landing.y(),
                                            deck(inner).z()),
                                    inner)
                            : PassageProbes.straight(() -> deck(inner), 0.5).start(inner);
                }
                if (beyondReach.stream().noneMatch(other -> isNear(other, landing, inner))) {
                    if (inner.groundMap().passageFinder().canWalkTo(landing)) {
                        return Sequence.of(goTo(landing, inner), new Pause(Operand.of(1L)))
                                .start(inner);
                    }
                    beyondReach.add(landing);
                }
            }
            return new Pause(Operand.of(1L)).start(inner);
        };
        return repeatUntil(() -> boarding[0] != null, round, scope);
    }

    /** A platform that stands still may have to be used to start it. */
    private GoalAttempt startIt(GoalScope scope) {
        Entity entity = scope.belief().entity(platform);
        boolean waits = entity != null
                && entity.is(Role.USABLE)
                && entity.equals(scope.belief().entityBefore(platform));
        return (waits ? PassageProbes.orElse(new Interact(Operand.of(platform)), () -> {}) : Goal.SUCCEED).start(scope);
    }

    private GoalAttempt travel(GoalScope scope) {
        Vec3 boarded = log.stops.get(log.stops.size() - 1);
        Vec3 docked = deck(scope);
        boolean[] away = {false};
        boolean[] off = {false};
        double boardedAt = scope.belief().time();
        Goal round = inner -> {
            List<Vec3> landings = landings(inner);
            away[0] |= !isNear(deck(inner), docked, inner)
                    && landings.stream().noneMatch(landing -> isNear(landing, boarded, inner));
            away[0] |= inner.belief().time() > boardedAt + START && isScenery(inner);
            Optional<Vec3> exit = landings.stream()
                    .filter(landing -> log.stops.stream().noneMatch(stop -> isNear(stop, landing, inner)))
                    .findFirst();
            if (exit.isEmpty() && away[0]) {
                exit = landings.stream()
                        .filter(landing -> isNear(landing, boarded, inner))
                        .findFirst();
                log.sawAllStops = exit.isPresent();
            }
            if (exit.isEmpty()) {
                // Some platforms do not carry their riders along, so keep walking to the middle.
                return Sequence.of(
                                isScenery(inner) ? Goal.SUCCEED : PassageProbes.straight(() -> deck(inner), 0),
                                new Pause(Operand.of(1L)))
                        .start(inner);
            }
            Vec3 landing = exit.get();
            off[0] = true;
            log.stops.add(landing);
            return PassageProbes.straight(() -> landing, 0.5).start(inner);
        };
        return repeatUntil(() -> off[0], round, scope);
    }

    /** Each iteration but the last must take a cycle. */
    private static GoalAttempt repeatUntil(BooleanSupplier done, Goal round, GoalScope scope) {
        double end = scope.belief().time() + PATIENCE;
        boolean[] started = {false};
        Goal timeUp =
                inner -> () -> new GoalStatus.Failed(inner.failure(Failure.Kind.STUCK, "the platform got nowhere"));
        return new GoalLoop(() -> {
            boolean over = started[0] && done.getAsBoolean();
            started[0] = true;
            return over ? null : (scope.belief().time() > end ? timeUp : round).start(scope);
        });
    }
}
