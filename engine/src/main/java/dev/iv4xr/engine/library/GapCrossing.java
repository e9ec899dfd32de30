package dev.iv4xr.engine.library;

import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.agent.TestHaltException;
import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.goal.FailOnDeath;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.goal.GoalAttempt;
import dev.iv4xr.engine.goal.GoalLoop;
import dev.iv4xr.engine.goal.GoalStatus;
import dev.iv4xr.engine.goal.Sequence;
import dev.iv4xr.engine.navigation.terrain.PossiblePassage;
import dev.iv4xr.engine.world.Vec3;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Tries to cross gaps in the layout, one after another, until the agent is across one. The goal always succeeds, unless
 * the agent falls: that stops the test, as nothing after it could be trusted.
 *
 * @param tried called for each gap as it is tried
 * @param ifMissed called for each gap whose near side the agent fails to reach
 */
record GapCrossing(
        List<PossiblePassage> gaps,
        Consumer<PossiblePassage> tried,
        Consumer<PossiblePassage> ifMissed,
        Consumer<PossiblePassage> ifCrossed)
        implements Goal {
    /** Game seconds without progress after which the gap counts as a wall. */
    private static final double PUSH_TIME = 0.4;

    @Override
    public GoalAttempt start(GoalScope scope) {
        boolean[] across = {false};
        Iterator<PossiblePassage> rest = gaps.iterator();
        return new GoalLoop(() -> across[0] || !rest.hasNext()
                ? null
                : cross(rest.next(), () -> across[0] = true).start(scope));
    }

    private Goal cross(PossiblePassage gap, Runnable whenAcross) {
        tried.accept(gap);
        Goal toEdge = scope -> TravelGoals.goTo(
                        gap.from(), scope.body().precision() + scope.body().radius() / 4)
                .start(scope);
        Goal judge = Goal.run(scope -> {
            Body body = scope.body();
            // The route check searches all the ground, so skip it where the agent has hardly moved, as at most gaps.
            boolean isBeyond = scope.belief().position().distanceTo(gap.to())
                    < scope.belief().position().distanceTo(gap.from()) + body.precision();
            if (isBeyond && scope.groundMap().passageFinder().noteIfCrossed(gap)) {
                ifCrossed.accept(gap);
                whenAcross.run();
            }
        });
        List<Vec3> points =
                Stream.concat(gap.via().stream(), Stream.of(gap.to())).toList();
        Goal over = scope -> along(
                points,
                point -> gap.kind() == PossiblePassage.Kind.NARROWS
                        ? PassageProbes.straight(() -> point, PUSH_TIME)
                        : inner -> stepCarefully(gap.from(), point, inner),
                scope);
        return PassageProbes.orElse(Sequence.of(toEdge, over, PassageProbes::land, judge), () -> ifMissed.accept(gap));
    }

    /** Goes from point to point until the agent is blocked. */
    private static GoalAttempt along(List<Vec3> points, Function<Vec3, Goal> walk, GoalScope scope) {
        int[] next = {0};
        return new GoalLoop(() -> {
            boolean stopped = next[0] > 0
                    && scope.belief().position().flatDistanceTo(points.get(next[0] - 1))
                            > scope.body().radius();
            return stopped || next[0] == points.size()
                    ? null
                    : walk.apply(points.get(next[0]++)).start(scope);
        });
    }

    /** A level gap may be a pit, so the agent takes short steps, and goes back as soon as it sinks. */
    static GoalAttempt stepCarefully(Vec3 from, Vec3 to, GoalScope scope) {
        Belief belief = scope.belief();
        Body body = scope.body();
        Vec3 start = belief.position();
        double rise = to.y() - from.y();
        if (Math.abs(rise) > body.height() / 4) {
            return PassageProbes.straight(() -> to, 2 * PUSH_TIME).start(scope);
        }
        double lowest = start.y() + Math.min(0, rise) - body.height() / 50;
        double step = Math.max(body.radius() / 3, 2 * body.precision());
        return FailOnDeath.guard(scope, new GoalAttempt() {
            private double least = Double.POSITIVE_INFINITY;
            private double since;
            private @Nullable GoalAttempt retreat;

            @Override
            public GoalStatus tick() {
                Vec3 feet = belief.position();
                if (feet.y() < lowest - body.height() / 2) {
                    throw new TestHaltException(scope.failure(
                            Failure.Kind.INCONCLUSIVE,
                            "the agent fell as it tried the gap in the layout at " + from
                                    + "; to test that no ground leads over a narrow pit, assert !reachable(...)"));
                }
                retreat = retreat == null && feet.y() < lowest
                        ? PassageProbes.straight(() -> start, 2 * PUSH_TIME).start(scope)
                        : retreat;
                if (retreat != null) {
                    return retreat.tick();
                }
                double left = feet.flatDistanceTo(to);
                if (left < least - step / 4) {
                    least = left;
                    since = belief.time();
                }
                return left <= body.precision() || belief.time() - since >= PUSH_TIME
                        ? GoalStatus.SUCCEEDED
                        : GoalStatus.Acting.of(
                                scope.stepToward(feet.plus(feet.headingTo(to).times(Math.min(step, left)))),
                                scope,
                                "try the way to " + to);
            }
        });
    }
}
