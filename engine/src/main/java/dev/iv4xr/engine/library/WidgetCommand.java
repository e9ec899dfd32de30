package dev.iv4xr.engine.library;

import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.agent.Selector;
import dev.iv4xr.engine.agent.TestHaltException;
import dev.iv4xr.engine.agent.TextMatch;
import dev.iv4xr.engine.connector.Capability;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.goal.AfterLoading;
import dev.iv4xr.engine.goal.GoalAttempt;
import dev.iv4xr.engine.goal.GoalStatus;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Numbers;
import dev.iv4xr.engine.world.Phase;
import dev.iv4xr.engine.world.Widget;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Waits until a widget is showing, enabled and not covered, and then sends it a command that must take effect once. */
final class WidgetCommand implements GoalAttempt {
    private final GoalScope scope;
    private final Selector selector;
    private final Predicate<Widget> suitable;
    private final Function<String, Command> command;
    private final double patience;
    private double end = Double.NaN;
    private @Nullable Outcome outcome;
    private boolean everMatched;

    /**
     * @param command gives the command for a widget's id
     * @param patience in game seconds
     */
    WidgetCommand(
            GoalScope scope,
            Selector selector,
            Predicate<Widget> suitable,
            Function<String, Command> command,
            double patience) {
        this.scope = scope;
        this.selector = selector;
        this.suitable = suitable;
        this.command = command;
        this.patience = patience;
    }

    @Override
    public GoalStatus tick() {
        // The way on from a death is often a button.
        scope.agent().endings().acceptDeath();
        if (outcome instanceof Outcome.Done) {
            return GoalStatus.SUCCEEDED;
        }
        if (outcome instanceof Outcome.Unconfirmed unconfirmed) {
            throw new TestHaltException(scope.failure(
                    Failure.Kind.GOAL, "cannot tell whether it reached " + selector + ": " + unconfirmed.reason()));
        }
        if (scope.belief().now().phase() == Phase.LOADING) {
            return AfterLoading.waiting(scope);
        }
        end = Double.isNaN(end) ? scope.belief().time() + patience : end;
        List<Widget> matches = selector.widgets(scope, suitable);
        everMatched |= !matches.isEmpty();
        selector.noteSearch(scope, everMatched);
        Optional<Widget> ready = isAmbiguous(matches)
                ? Optional.empty()
                : matches.stream().filter(Widget::isActionable).findFirst();
        if (scope.belief().time() >= end && (ready.isEmpty() || outcome != null)) {
            return giveUp(matches);
        }
        return ready.map(widget -> {
                    Command sent = command.apply(widget.id());
                    return GoalStatus.Acting.of(sent, scope, sent.name() + " " + widget.id())
                            .withOutcomeListener(latest -> outcome = latest);
                })
                .orElseGet(() -> GoalStatus.Acting.of(Command.IDLE, scope, "wait for " + selector))
                .withPendingReason(() -> whyNot(matches));
    }

    /**
     * Several texts that merely contain the wanted words are different things, as in "Start game" and "Start over". One
     * that is disabled counts too, since it may be the one to wait for.
     */
    private boolean isAmbiguous(List<Widget> matches) {
        return matches.stream()
                        .filter(widget -> !widget.covered() && selector.fit(widget) == TextMatch.WORDS)
                        .map(widget -> widget.kind() == Widget.Kind.FIELD ? widget.id() : widget.text())
                        .distinct()
                        .count()
                > 1;
    }

    private GoalStatus giveUp(List<Widget> matches) {
        if (!everMatched && scope.agent().offer().has(Capability.POINTER)) {
            // So that the message can name a match that is out of view.
            scope.agent().census(selector.type(), selector::mayMatch);
        }
        String message = "after " + Numbers.text(patience) + " s, " + whyNot(matches);
        return everMatched
                ? new GoalStatus.Failed(
                        scope.failure(isAmbiguous(matches) ? Failure.Kind.INCONCLUSIVE : Failure.Kind.GOAL, message))
                : FindMatch.noMatch(selector, scope, Failure.Kind.GOAL, message);
    }

    private String whyNot(List<Widget> matches) {
        String those = Selector.listed(matches.stream().map(Selector::describe).toList());
        List<String> entities =
                selector.entities(scope).stream().map(Entity::id).toList();
        if (matches.isEmpty() && !entities.isEmpty()) {
            return selector + " matches no widget, only " + Selector.listed(entities)
                    + "; an entity can be clicked only while it is in view, in a game with a pointer";
        }
        if (matches.isEmpty()) {
            return (selector.widgets(scope, any -> true).isEmpty()
                            ? "no widget matches " + selector
                            : "what matches " + selector + " takes no such input")
                    + "; " + Selector.describeWidgets(scope.belief());
        }
        if (isAmbiguous(matches)) {
            return selector + " fits several widgets: " + those + "; give the whole text, or an id";
        }
        return outcome instanceof Outcome.Refused refused && matches.stream().anyMatch(Widget::isActionable)
                ? "the game refuses it for " + those + ": " + refused.reason()
                : selector + " cannot be used: " + those;
    }
}
