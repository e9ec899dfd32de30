package dev.iv4xr.engine.connector;

import dev.iv4xr.engine.world.Vec3;
import org.jspecify.annotations.Nullable;

/** What an agent does for one cycle. Any other command ends the walk that a {@link Move} began. */
public sealed interface Command {
    Command IDLE = new Idle();

    /** The id of what it is done to, if anything. */
    static @Nullable String entityOf(Command command) {
        if (command instanceof Custom custom) {
            return custom.arguments().values().get(ActionType.ENTITY) instanceof String id ? id : null;
        }
        return command instanceof Use use ? use.entity() : null;
    }

    /** Whether it does more than stand or walk. */
    static boolean acts(Command command) {
        return command instanceof Use || command instanceof Custom;
    }

    /** Stand still. */
    record Idle() implements Command {}

    /** Walk straight toward a point, and not past it. */
    record Move(Vec3 to) implements Command {}

    /** Use an entity once. */
    record Use(String entity) implements Command {}

    /** One of the connector's own {@link ActionType}s. */
    record Custom(ActionType type, Arguments arguments) implements Command {
        public String name() {
            return type.name();
        }
    }
}
