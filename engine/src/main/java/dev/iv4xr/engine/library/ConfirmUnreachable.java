package dev.iv4xr.engine.library;

import dev.iv4xr.engine.agent.EvidenceLevel;
import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.agent.Operand;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.goal.GoalAttempt;
import dev.iv4xr.engine.goal.GoalStatus;
import dev.iv4xr.engine.navigation.terrain.BlockageLog;
import dev.iv4xr.engine.world.Vec3;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Lets a goal fail as unreachable only with evidence. When the goal finds no route, the agent walks into the obstacles
 * and tries each possible passage, and the goal starts again after each. Without full evidence it fails as
 * inconclusive.
 */
public record ConfirmUnreachable(Goal goal) implements Goal {
    /** For a goal with an operand, which is evaluated only once however often the goal restarts. */
    public static <T> Goal of(Operand<T> operand, Function<Operand<T>, Goal> goal) {
        return scope -> new ConfirmUnreachable(goal.apply(Operand.of(operand.resolve(scope)))).start(scope);
    }

    @Override
    public GoalAttempt start(GoalScope scope) {
        BlockageLog blockages = new BlockageLog(scope.evidence() == EvidenceLevel.FOR_UNSEEN_TARGET);
        GoalScope inner = scope.withBlockages(blockages);

        return new GoalAttempt() {
            private GoalAttempt attempt = goal.start(inner);
            private @Nullable UnreachableInvestigation investigation;
            private @Nullable GoalAttempt probe;
            private @Nullable Vec3 start;
            private int scene;

            @Override
            public GoalStatus tick() {
                // A goal that starts on a loading screen applies to the scene that follows.
                if (start == null && scope.belief().now().isInScene()) {
                    start = scope.belief().position();
                    scene = scope.belief().scene();
                }
                while (true) {
                    if (probe != null) {
                        if (probe.tick() instanceof GoalStatus.Acting acting) {
                            return explained(acting);
                        }
                        probe = null;
                        attempt = goal.start(inner);
                    }
                    GoalStatus status = attempt.tick();
                    BlockageLog.DeadEnd deadEnd = blockages.take(scope.belief().cycle());
                    // Without a dead end, the failure comes from a subgoal or a way to move that has its own evidence.
                    if (!(status instanceof GoalStatus.Failed failed)
                            || deadEnd == null
                            || failed.failure().kind()
                                    != (deadEnd.othersGaveUp()
                                            ? Failure.Kind.INCONCLUSIVE
                                            : Failure.Kind.UNREACHABLE)) {
                        return status instanceof GoalStatus.Acting acting && blockages.isActive()
                                ? explained(acting)
                                : status;
                    }
                    investigation = investigation == null
                            ? new UnreachableInvestigation(
                                    scope,
                                    blockages,
                                    Objects.requireNonNullElse(
                                            start, scope.belief().position()),
                                    scene)
                            : investigation;
                    Optional<Goal> next = investigation.next(deadEnd);
                    if (next.isEmpty()) {
                        Failure verdict = investigation.verdict(failed.failure(), deadEnd);
                        // A retry should look at the obstacles again, as they may have changed by then.
                        scope.groundMap().markUnseenStale();
                        return new GoalStatus.Failed(verdict);
                    }
                    probe = next.get().start(scope.withBlockages(null).mentioning(id -> {}));
                }
            }
        };
    }

    private static GoalStatus explained(GoalStatus.Acting acting) {
        return acting.withPendingReason(() -> "it had found no route, and was still making sure that there is none");
    }
}
