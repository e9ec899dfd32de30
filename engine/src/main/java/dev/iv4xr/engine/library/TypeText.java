package dev.iv4xr.engine.library;

import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.agent.Operand;
import dev.iv4xr.engine.agent.Selector;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.goal.GoalAttempt;
import dev.iv4xr.engine.world.Widget;
import org.jspecify.annotations.Nullable;

/**
 * Replaces the text of a field, once it can be typed into.
 *
 * @param into null to type to whatever has the focus
 * @param patience the game seconds to wait for the field
 */
public record TypeText(Operand<String> text, @Nullable Selector into, double patience) implements Goal {

    @Override
    public GoalAttempt start(GoalScope scope) {
        String typed = text.resolve(scope);
        return into == null
                ? CommandDelivery.send(scope, "typing", unused -> new Command.Type(typed, null))
                : new WidgetCommand(
                        scope,
                        into,
                        widget -> widget.kind() == Widget.Kind.FIELD,
                        id -> new Command.Type(typed, id),
                        patience);
    }
}
