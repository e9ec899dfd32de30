package dev.iv4xr.engine.connector;

import dev.iv4xr.engine.world.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * What an agent does for one cycle. Any other command ends the walk that a {@link Move} began. Only code that encodes
 * commands should tell the kinds apart; all other code asks these methods.
 */
public sealed interface Command {
    // The deadlock needs a thread that constructs an Idle while another loads this interface, but all code uses IDLE.
    @SuppressWarnings("ClassInitializationDeadlock")
    Command IDLE = new Idle();

    /** Returns the id of the entity that a command is applied to, or null if there is none. */
    static @Nullable String entityOf(Command command) {
        return command.arguments().values().get(ActionType.ENTITY) instanceof String id ? id : command.usedEntity();
    }

    /** Whether a command does more than stand still or walk. */
    static boolean acts(Command command) {
        return !command.equals(IDLE) && command.destination() == null;
    }

    /** The name that specs and reports use for it. */
    default String name() {
        return "idle";
    }

    default Arguments arguments() {
        return Arguments.NONE;
    }

    /** Whether it may change more than the agent itself, so that earlier observations may be out of date. */
    default boolean isInteraction() {
        return false;
    }

    /** The id of the entity that it uses, or null if it is not a use. */
    default @Nullable String usedEntity() {
        return null;
    }

    /** The point that it walks toward, or null if it does not walk. */
    default @Nullable Vec3 destination() {
        return null;
    }

    /** Stand still. */
    record Idle() implements Command {}

    /** Walk straight toward a point, and not past it. */
    record Move(Vec3 to) implements Command {
        @Override
        public String name() {
            return "move";
        }

        @Override
        public Vec3 destination() {
            return to;
        }
    }

    /** Use an entity once. */
    record Use(String entity) implements Command {
        @Override
        public String name() {
            return "interact";
        }

        @Override
        public boolean isInteraction() {
            return true;
        }

        @Override
        public String usedEntity() {
            return entity;
        }
    }

    /** One of the connector's own {@link ActionType}s. */
    record Custom(ActionType type, Arguments arguments) implements Command {
        @Override
        public String name() {
            return type.name();
        }

        @Override
        public boolean isInteraction() {
            return type.interaction();
        }
    }
}
