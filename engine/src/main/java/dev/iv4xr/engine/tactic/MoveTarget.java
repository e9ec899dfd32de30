package dev.iv4xr.engine.tactic;

import dev.iv4xr.engine.agent.Coordinates;
import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.navigation.terrain.NavigationTarget;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * A destination as a spec gives it: a point or an entity id. It resolves to a {@link NavigationTarget} in each cycle.
 */
public sealed interface MoveTarget {

    /** Null while the entity is unknown. */
    @Nullable
    NavigationTarget target(GoalScope scope);

    String describe(GoalScope scope);

    record Point(Vec3 position, double within) implements MoveTarget {
        @Override
        public NavigationTarget target(GoalScope scope) {
            return NavigationTarget.point(position, within);
        }

        @Override
        public String describe(GoalScope scope) {
            return scope.show(position);
        }
    }

    /** @param within how near; null for as near as suits the game */
    record Written(Coordinates coordinates, @Nullable Double within) implements MoveTarget {
        /** In a 3D game, whose unit is usually a metre. */
        private static final double NEAR_ENOUGH = 0.4;

        @Override
        public NavigationTarget target(GoalScope scope) {
            // A menu or a loading screen may have another space than the scene that follows.
            Vec3 point = scope.belief().now().isInScene()
                    ? coordinates.point(scope)
                    : scope.belief().position();
            double usual = scope.space().isFlat() ? scope.body().radius() : NEAR_ENOUGH;
            return NavigationTarget.point(
                    point,
                    within != null
                            ? within
                            : Math.max(usual, scope.agent().abilities().precision()));
        }

        @Override
        public String describe(GoalScope scope) {
            return coordinates.toString();
        }
    }

    /** @param within how near; null for right next to it */
    record OfEntity(String id, @Nullable Double within) implements MoveTarget {
        @Override
        public @Nullable NavigationTarget target(GoalScope scope) {
            Entity entity = scope.belief().entity(id);
            if (entity == null) {
                return null;
            }
            return within == null
                    ? NavigationTarget.nextTo(entity, scope.body())
                    : NavigationTarget.point(entity.position(), within);
        }

        @Override
        public String describe(GoalScope scope) {
            return id;
        }
    }
}
