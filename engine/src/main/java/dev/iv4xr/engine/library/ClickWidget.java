package dev.iv4xr.engine.library;

import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.agent.Selector;
import dev.iv4xr.engine.agent.TextMatch;
import dev.iv4xr.engine.connector.Capability;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.goal.GoalAttempt;
import dev.iv4xr.engine.goal.GoalStatus;
import dev.iv4xr.engine.world.Widget;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Clicks a widget, once it can be clicked. If the selector means an entity instead, it clicks where the screen shows that.
 *
 * @param secondary whether to use the right button on an entity
 * @param patience the game seconds to wait for it
 */
public record ClickWidget(Selector selector, boolean secondary, double patience) implements Goal {

    @Override
    public GoalAttempt start(GoalScope scope) {
        // A text that only mentions the words, as in "Press Start", is not the thing to click.
        Predicate<Widget> clickable =
                widget -> !secondary && (widget.kind() != Widget.Kind.LABEL || selector.fit(widget) != TextMatch.WORDS);
        Predicate<Widget> preferred = widget -> clickable.test(widget)
                && (widget.kind() != Widget.Kind.LABEL
                        || selector.widgets(scope, other -> other.kind() != Widget.Kind.LABEL)
                                .isEmpty());
        GoalAttempt onWidget = new WidgetCommand(scope, selector, preferred, Command.Click::new, patience);
        return new GoalAttempt() {
            private @Nullable GoalAttempt onEntity;
            private boolean sawWidget;

            @Override
            public GoalStatus tick() {
                sawWidget |= !selector.widgets(scope, clickable).isEmpty();
                if (onEntity == null && !sawWidget && scope.agent().offer().has(Capability.POINTER)) {
                    onEntity = selector.entities(scope).stream()
                            .filter(entity -> scope.belief().sees(entity.id()))
                            .findFirst()
                            .map(entity -> new ClickPoint(
                                            unused -> Objects.requireNonNullElse(
                                                            scope.belief().entity(entity.id()), entity)
                                                    .bounds()
                                                    .centre(),
                                            secondary)
                                    .start(scope))
                            .orElse(null);
                }
                selector.noteSearch(scope, onEntity != null);
                return (onEntity == null ? onWidget : onEntity).tick();
            }
        };
    }
}
