package dev.iv4xr.engine.oracle;

import dev.iv4xr.engine.agent.EntityRef;
import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.agent.PreviousState;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Space;
import dev.iv4xr.engine.world.Vec3;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Selects the actions that an oracle applies to. */
public record ActionMatcher(Expression after) {
    public static final String ACTION = "action";

    /** The value of {@code it} for an action with no entity, which makes any condition about {@code it} false. */
    private static final EntityRef NOTHING = new EntityRef("");

    /** A scope with {@code it}, {@code action} and {@code prev} bound; null if the command does not match. */
    @Nullable
    GoalScope match(Command command, GoalScope root) {
        if (!Command.acts(command)) {
            return null;
        }
        String id = Command.entityOf(command);
        Entity it = id == null ? null : root.belief().entity(id);
        GoalScope scope = bind(root, command).binding(PreviousState.NAME, PreviousState.now(root.agent(), it));
        return after.holdsIfSeen(scope) ? scope : null;
    }

    /** Binds {@code action}, and as {@code it} the entity or widget that the command is on. */
    public static GoalScope bind(GoalScope scope, Command command) {
        String id = Command.entityOf(command);
        GoalScope bound = bind(
                scope,
                command.name(),
                command.arguments().values(),
                id == null ? null : scope.belief().entity(id));
        String widget = command instanceof Command.Click click
                ? click.widget()
                : command instanceof Command.Type typing ? typing.widget() : null;
        return widget == null ? bound : bound.binding("it", new EntityRef(widget));
    }

    /** Binds {@code action} and {@code it}. */
    public static GoalScope bind(GoalScope scope, String action, Map<String, Object> arguments, @Nullable Entity it) {
        Map<String, Object> plain = new HashMap<>();
        arguments.forEach((name, value) -> plain.put(name, plain(value, scope.space())));
        return scope.binding(ACTION, Map.of("name", action, "with", plain))
                .binding("it", it == null ? NOTHING : new EntityRef(it.id()));
    }

    private static Object plain(Object value, Space space) {
        if (value instanceof Vec3 point) {
            List<Double> axes = space.toEditor(point);
            return space.isFlat()
                    ? Map.of("x", axes.get(0), "y", axes.get(1))
                    : Map.of("x", point.x(), "y", point.y(), "z", point.z());
        }
        if (value instanceof Duration time) {
            return time.toNanos() / 1e9;
        }
        return value instanceof Number || value instanceof Boolean ? value : value.toString();
    }
}
