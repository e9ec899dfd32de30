package dev.iv4xr.engine.library;

import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.agent.TestHaltException;
import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.goal.AfterLoading;
import dev.iv4xr.engine.goal.FailOnDeath;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.goal.GoalAttempt;
import dev.iv4xr.engine.goal.GoalStatus;
import dev.iv4xr.engine.search.Objective;
import dev.iv4xr.engine.search.Progress;
import dev.iv4xr.engine.search.SearchFallback;
import dev.iv4xr.engine.search.Transition;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Numbers;
import dev.iv4xr.engine.world.Observation;
import dev.iv4xr.engine.world.Phase;
import dev.iv4xr.engine.world.Vec3;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Succeeds if the agent is alive, and the game not lost, after some game time. It stands still, and searches the
 * controls if that does not do.
 */
public record Survive(double seconds) implements Goal {
    @Override
    public GoalAttempt start(GoalScope scope) {
        return AfterLoading.start(scope, () -> {
            Belief belief = scope.belief();
            if (!belief.now().alive() || belief.isOutOfPlay() || Belief.isPaused(belief.now())) {
                throw new TestHaltException(scope.failure(
                        Failure.Kind.VACUOUS,
                        "the game is not being played, so surviving shows nothing; add the steps that start it"));
            }
            Surviving surviving = new Surviving(scope);
            return new SearchFallback(inner -> FailOnDeath.guard(inner, surviving), inner -> surviving).start(scope);
        });
    }

    /** A game that reports no phase may end by the world's {@code gameOver}. */
    private static boolean hasLost(Observation view) {
        return !view.alive()
                || view.phase() == Phase.LOST
                || (view.phase() != Phase.WON && Objects.equals(view.world().get("gameOver"), true));
    }

    /** The time between two views that counts. A pause or a loading screen is safe, and so does not. */
    private static double played(Observation before, Observation now) {
        return Belief.isPaused(now) || (now.phase() != Phase.WON && !now.isInScene()) ? 0 : now.time() - before.time();
    }

    private final class Surviving implements GoalAttempt, Objective {
        private final GoalScope scope;
        private Observation last;
        private double survived;
        private boolean lost;

        Surviving(GoalScope scope) {
            this.scope = scope;
            last = scope.belief().now();
        }

        @Override
        public GoalStatus tick() {
            if (isMet()) {
                return GoalStatus.SUCCEEDED;
            }
            if (lost) {
                throw new TestHaltException(
                        scope.failure(Failure.Kind.DIED, "the game was lost after " + Numbers.text(survived) + " s"));
            }
            if (Belief.isPaused(last)) {
                return new GoalStatus.Failed(scope.failure(
                        Failure.Kind.INCONCLUSIVE, "the game paused after " + Numbers.text(survived) + " s"));
            }
            return GoalStatus.Acting.of(Command.IDLE, scope, "stand still")
                    .withPendingReason(() -> "it had survived " + Numbers.text(survived) + " s");
        }

        @Override
        public boolean isMet() {
            Observation now = scope.belief().now();
            survived += played(last, now);
            last = now;
            lost |= hasLost(now);
            return !lost && (survived >= seconds - Hold.SLACK || now.phase() == Phase.WON);
        }

        @Override
        public Progress start(Observation view, @Nullable List<Entity> census) {
            return new Lifetime(0, false, seconds);
        }

        @Override
        public String describeMiss(Progress progress, Vec3 position) {
            return "survived " + Numbers.text(((Lifetime) progress).survived()) + " s of " + Numbers.text(seconds);
        }

        @Override
        public boolean isSurvival() {
            return true;
        }
    }

    private record Lifetime(double survived, boolean isHopeless, double wanted) implements Progress {
        @Override
        public Progress after(Transition step) {
            // A game that is won can no longer be lost.
            double now = step.now().phase() == Phase.WON ? wanted : survived + played(step.before(), step.now());
            return new Lifetime(now, hasLost(step.now()), wanted);
        }

        @Override
        public boolean isMet() {
            return !isHopeless && survived >= wanted - Hold.SLACK / 2;
        }

        /** In half seconds. */
        @Override
        public int score() {
            return (int) (2 * survived);
        }
    }
}
