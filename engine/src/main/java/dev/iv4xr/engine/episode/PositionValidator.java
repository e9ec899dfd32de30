package dev.iv4xr.engine.episode;

import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.agent.TestHaltException;
import dev.iv4xr.engine.connector.Source;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Observation;
import dev.iv4xr.engine.world.Space;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Stops a test when a position is NaN or infinite, before it can corrupt a belief. */
public final class PositionValidator {
    public static final String ORACLE = "nan-position";

    private PositionValidator() {}

    /** @throws TestHaltException if any position is not finite */
    static void require(Observation observation, GoalScope scope) {
        Entity lost = lostIn(observation);
        if (lost != null) {
            throw new TestHaltException(scope.failure(Failure.Kind.ORACLE, describe(lost, scope.space())));
        }
    }

    /** Validates the first observation, for which no goal is running yet. */
    static Observation first(Observation observation, Space space, @Nullable Source test) {
        Entity lost = lostIn(observation);
        if (lost != null) {
            throw new TestHaltException(Failure.outsideGame(Failure.Kind.ORACLE, describe(lost, space), test));
        }
        return observation;
    }

    private static String describe(Entity lost, Space space) {
        return ORACLE + ": '" + lost.id() + "' is at " + space.show(lost.position());
    }

    private static @Nullable Entity lostIn(Observation observation) {
        return observation.self().position().isFinite() ? lostAmong(observation.entities()) : observation.self();
    }

    private static @Nullable Entity lostAmong(List<Entity> entities) {
        for (Entity entity : entities) {
            Entity lost = entity.position().isFinite() ? lostAmong(entity.children()) : entity;
            if (lost != null) {
                return lost;
            }
        }
        return null;
    }
}
