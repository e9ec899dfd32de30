package dev.iv4xr.scriptless.explorer;

import dev.iv4xr.engine.actions.AvailableActions;
import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.inference.ModelTracker;
import dev.iv4xr.engine.model.ExplorerAction;
import dev.iv4xr.engine.model.ModelEntity;
import dev.iv4xr.engine.model.NavigableState;
import dev.iv4xr.engine.model.StateModel;
import dev.iv4xr.engine.navigation.ReachableRegion;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Role;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Plans the walks by which an explorer learns its state: to each entity that may have changed, then over new ground.
 */
final class StateInspection {
    /** The most game seconds to explore new ground for. In an unbounded world, nothing else would ever be tried. */
    private static final double LONGEST_EXPLORATION = 300;

    /** The same for an agent that steers by input, which is slower, and has its controls still to try. */
    private static final double LONGEST_BY_INPUT = 20;

    /** One walk, which may end as soon as it has served its purpose. */
    record Walk(ExplorerAction action, BooleanSupplier served) {}

    private final GoalScope scope;
    private final ModelTracker tracker;
    private final StateModel model;
    private final ExploredGround ground;
    private final Set<String> tried = new HashSet<>();
    private final double seconds;
    private boolean explored;
    private boolean cutShort;

    /** @param seconds how long to explore new ground for, if that is longer than usual */
    StateInspection(GoalScope scope, ModelTracker tracker, StateModel model, ExploredGround ground, double seconds) {
        this.seconds = seconds;
        this.scope = scope;
        this.tracker = tracker;
        this.model = model;
        this.ground = ground;
    }

    /** Null once the inspection is over. */
    @Nullable
    Walk next() {
        if (!scope.agent().groundMap().hasLayout()) {
            return null;
        }
        Walk look = nextLook();
        if (look != null || explored) {
            return look;
        }
        explored = true;
        double end = scope.belief().time()
                + Math.max(seconds, scope.agent().offer().obeysMove() ? LONGEST_EXPLORATION : LONGEST_BY_INPUT);
        long lastCycle = scope.belief().cycle() + AvailableActions.MAX_CYCLES - 1;
        return new Walk(new ExplorerAction.Explore(), () -> {
            cutShort = scope.belief().time() > end || scope.belief().cycle() >= lastCycle;
            return cutShort;
        });
    }

    boolean wasCutShort() {
        return cutShort;
    }

    private boolean mayHaveChanged(Entity entity) {
        if (scope.belief().isTransient(entity.id())) {
            return false;
        }
        ModelEntity known = Objects.requireNonNullElse(model.entity(entity.id()), ModelEntity.of(entity));
        return known.isFixture()
                && !tracker.observations.hasSeen(entity.id())
                && !tried.contains(entity.id())
                && !model.abstraction().of(entity).isEmpty();
    }

    private @Nullable Walk nextLook() {
        List<Entity> stale =
                scope.belief().entities().stream().filter(this::mayHaveChanged).toList();
        if (stale.isEmpty()) {
            return null;
        }
        ReachableRegion region = tracker.region(this::mayHaveChanged);
        Walk best = null;
        double least = Double.POSITIVE_INFINITY;
        for (Entity entity : stale) {
            Double walk = region.reachable().get(entity.id());
            ReachableRegion.StandingPlace viewpoint = walk == null ? ground.viewpoint(entity, region) : null;
            double cost = walk != null ? walk : viewpoint != null ? viewpoint.depth() : Double.POSITIVE_INFINITY;
            if (cost < least) {
                least = cost;
                ExplorerAction action = viewpoint == null
                        ? new ExplorerAction.Look(entity.id())
                        : ExplorerAction.GoTo.of(viewpoint.point(), scope.body(), scope.space());
                best = new Walk(action, () -> {
                    tried.add(entity.id());
                    return tracker.observations.hasSeen(entity.id());
                });
            }
        }
        return best;
    }

    /** The state, according to everything that the inspection saw. */
    NavigableState state(ReachableRegion region, boolean undisturbed) {
        NavigableSet<String> reachable = new TreeSet<>(region.reachable().keySet());
        reachable.removeIf(
                id -> Objects.requireNonNull(scope.belief().entity(id)).is(Role.MOBILE));
        return new NavigableState(
                tracker.observations.values(),
                tracker.observations.altered(),
                reachable,
                Set.copyOf(region.places().keySet()),
                undisturbed && !cutShort);
    }
}
