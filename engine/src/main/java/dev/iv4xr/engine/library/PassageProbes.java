package dev.iv4xr.engine.library;

import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.agent.Operand;
import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.goal.FailOnDeath;
import dev.iv4xr.engine.goal.FirstOf;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.goal.GoalAttempt;
import dev.iv4xr.engine.goal.GoalStatus;
import dev.iv4xr.engine.goal.Pause;
import dev.iv4xr.engine.goal.Sequence;
import dev.iv4xr.engine.navigation.terrain.MovingPlatforms;
import dev.iv4xr.engine.navigation.terrain.PossiblePassage;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Vec3;
import java.util.List;
import java.util.function.Supplier;

/** The goals with which an agent tries a {@link PossiblePassage}. They succeed whether or not it leads anywhere. */
final class PassageProbes {
    /** Game seconds to wait for a teleporter pad to fire. */
    private static final double PAD_WAIT = 5;

    /** Game seconds for cells to stream in. */
    private static final double STREAMING_WAIT = 2;

    /** Game seconds to keep pushing, beyond the time that an unobstructed walk would take. */
    private static final double PUSH_TIME = 0.7;

    /** In game seconds. */
    private static final double LONGEST_RIDE = 30;

    private PassageProbes() {}

    /** @param ifMissed called if the agent fails to reach the start of the passage */
    static Goal follow(PossiblePassage passage, Runnable ifMissed) {
        return scope -> {
            Body body = scope.body();
            Goal steps = passage.kind() == PossiblePassage.Kind.TELEPORT && passage.entity() != null
                    ? new Interact(Operand.of(passage.entity()))
                    : Sequence.of(
                            TravelGoals.goTo(passage.from(), body.precision() + body.radius()),
                            straight(passage::to, PUSH_TIME));
            return untilMoved(orElse(
                            Sequence.of(
                                    steps,
                                    Pause.seconds(
                                            passage.kind() == PossiblePassage.Kind.PAD ? PAD_WAIT : STREAMING_WAIT)),
                            ifMissed))
                    .start(scope);
        };
    }

    /** Uses a lift that the agent stands on, in case it must be started, and stays aboard while it moves. */
    static Goal useFromAboard(String id) {
        return scope -> {
            Entity deck = scope.belief().entity(id);
            Body body = scope.body();
            boolean waits = deck != null
                    && deck.is(Role.USABLE)
                    && MovingPlatforms.isDeck(deck, body)
                    && deck.bounds().distanceTo(scope.belief().position()) <= body.radius();
            return (waits
                            ? orElse(
                                    Sequence.of(
                                            new Interact(Operand.of(id)),
                                            Pause.seconds(STREAMING_WAIT),
                                            PassageProbes::land),
                                    () -> {})
                            : Goal.SUCCEED)
                    .start(scope);
        };
    }

    static Goal orElse(Goal goal, Runnable ifFailed) {
        return new FirstOf(List.of(goal, Goal.run(unused -> ifFailed.run())));
    }

    /** Heads straight for a point with no route finding, until the agent is there or the time is up. */
    static Goal straight(Supplier<Vec3> point, double extraSeconds) {
        return scope -> {
            Body body = scope.body();
            double end = scope.belief().time()
                    + scope.belief().position().flatDistanceTo(point.get()) / body.speed()
                    + extraSeconds;
            return FailOnDeath.guard(
                    scope,
                    () -> scope.belief().time() >= end
                                    || scope.belief().position().flatDistanceTo(point.get()) <= body.precision()
                            ? GoalStatus.SUCCEEDED
                            : GoalStatus.Acting.of(
                                    scope.stepToward(point.get()), scope, "try the way to " + scope.show(point.get())));
        };
    }

    /** Waits for the end of a fall or a ride. */
    static GoalAttempt land(GoalScope scope) {
        Belief belief = scope.belief();
        GoalAttempt longest = Pause.seconds(LONGEST_RIDE).start(scope);
        return () -> belief.position().y() != belief.positionBefore().y() ? longest.tick() : GoalStatus.SUCCEEDED;
    }

    private static Goal untilMoved(Goal goal) {
        return scope -> {
            long began = scope.belief().cycle();
            GoalAttempt attempt = goal.start(scope);
            return () -> scope.belief().cycle() > began && scope.groundMap().wasTeleported()
                    ? GoalStatus.SUCCEEDED
                    : attempt.tick();
        };
    }
}
