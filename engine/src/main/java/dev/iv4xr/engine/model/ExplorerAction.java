package dev.iv4xr.engine.model;

import dev.iv4xr.engine.connector.ActionType;
import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.world.Vec3;
import java.util.NavigableMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** An action that an exploring or learning agent can choose. Each can be written as a step of a spec. */
public sealed interface ExplorerAction {

    /** The action's name in reports. */
    String label();

    /** The id of the entity that it acts on; null if there is none. */
    default @Nullable String entity() {
        return null;
    }

    /** Whether it is meant to change the world, and not only where the agent is or what it knows. */
    default boolean interacts() {
        return this instanceof Use || this instanceof Act || this instanceof Derived;
    }

    record Use(String entity) implements ExplorerAction {
        @Override
        public String label() {
            return "interact " + entity;
        }
    }

    /**
     * One of the connector's own actions. If it is on an entity, the agent goes there first.
     *
     * @param with its arguments, as a spec would give them
     */
    record Act(String name, NavigableMap<String, Object> with) implements ExplorerAction {
        @Override
        public @Nullable String entity() {
            return with.get(ActionType.ENTITY) instanceof String id ? id : null;
        }

        @Override
        public String label() {
            return with.values().stream().map(value -> " " + value).collect(Collectors.joining("", "act " + name, ""));
        }
    }

    /** The goal of one of the spec's {@code derive} rules. */
    record Derived(String rule, @Nullable String entity) implements ExplorerAction {
        @Override
        public String label() {
            return entity == null ? rule : rule + " for " + entity;
        }
    }

    record GoTo(Vec3 point, double within) implements ExplorerAction {
        /** Rounds the point to thousandths, so that it is unchanged after being written and read back. */
        public static GoTo of(Vec3 point, Body body) {
            return new GoTo(point.rounded(), Math.ceil(100 * Math.max(body.radius() / 2, 2 * body.precision())) / 100);
        }

        @Override
        public String label() {
            return "go-to " + point;
        }
    }

    record Push(String entity) implements ExplorerAction {
        @Override
        public String label() {
            return "push " + entity;
        }
    }

    record PushAt(Vec3 point) implements ExplorerAction {
        @Override
        public String label() {
            return "push " + point;
        }
    }

    record Look(String entity) implements ExplorerAction {
        @Override
        public String label() {
            return "observe " + entity;
        }
    }

    record Explore() implements ExplorerAction {
        @Override
        public String label() {
            return "explore";
        }
    }

    record Wait(long cycles) implements ExplorerAction {
        @Override
        public String label() {
            return "wait";
        }
    }
}
