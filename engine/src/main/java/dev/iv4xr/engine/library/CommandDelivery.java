package dev.iv4xr.engine.library;

import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.agent.Operand;
import dev.iv4xr.engine.agent.TestHaltException;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.goal.FailOnDeath;
import dev.iv4xr.engine.goal.GoalAttempt;
import dev.iv4xr.engine.tactic.Achieve;
import dev.iv4xr.engine.tactic.PriorityTactic;
import dev.iv4xr.engine.tactic.Tactic;
import dev.iv4xr.engine.tactic.TacticActions;
import dev.iv4xr.engine.tactic.TacticChoice;
import org.jspecify.annotations.Nullable;

/** Tracks a command that must take effect exactly once: it is sent again only after a clear refusal. */
final class CommandDelivery {
    /** Game seconds to keep trying, which outlasts the cool-down of most things. */
    private static final double PATIENCE = 3;

    private final GoalScope scope;
    private final String what;
    private @Nullable Outcome outcome;
    private double firstRefusal = Double.NaN;

    CommandDelivery(GoalScope scope, String what) {
        this.scope = scope;
        this.what = what;
    }

    /** Sends a command until it has taken effect. */
    static GoalAttempt send(GoalScope scope, String what, Operand<? extends Command> command) {
        CommandDelivery delivery = new CommandDelivery(scope, what);
        Tactic tactic = PriorityTactic.of(
                unused -> cycleState -> delivery.giveUp(), TacticActions.act(command, delivery::receive));
        return FailOnDeath.guard(scope, new Achieve(unused -> delivery.isDone(), tactic).start(scope));
    }

    void receive(Outcome latest) {
        outcome = latest;
        if (latest instanceof Outcome.Refused && Double.isNaN(firstRefusal)) {
            firstRefusal = scope.belief().time();
        }
    }

    boolean isDone() {
        return outcome instanceof Outcome.Done;
    }

    /** Gives up if another try would be unsafe or pointless. Until then it is disabled. */
    TacticChoice giveUp() {
        if (outcome instanceof Outcome.Unconfirmed unconfirmed) {
            // Neither success nor failure is known, so not even a negative test may pass on it.
            throw new TestHaltException(scope.failure(
                    Failure.Kind.GOAL, "cannot tell whether " + what + " took effect: " + unconfirmed.reason()));
        }
        if (outcome instanceof Outcome.Refused refused && scope.belief().time() - firstRefusal >= PATIENCE) {
            return new TacticChoice.GiveUp(
                    scope.failure(Failure.Kind.GOAL, what + " had no effect: " + refused.reason()));
        }
        return TacticChoice.None.DISABLED;
    }
}
