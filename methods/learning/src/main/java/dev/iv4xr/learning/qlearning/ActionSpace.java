package dev.iv4xr.learning.qlearning;

import dev.iv4xr.engine.actions.AvailableActions;
import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.goal.GoalAttempt;
import dev.iv4xr.engine.model.ExplorerAction;
import dev.iv4xr.engine.model.ModelSnapshot;
import dev.iv4xr.engine.model.StateModel;
import dev.iv4xr.engine.navigation.GroundMap;
import dev.iv4xr.engine.navigation.ReachableRegion;
import dev.iv4xr.engine.navigation.terrain.NavigationTarget;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Role;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The actions that a learner can choose from. It serves one episode. */
final class ActionSpace {

    /** @param it the id of the entity that it is about, if any */
    record Option(ExplorerAction action, @Nullable String it) {}

    private final LearningTask task;
    private final GoalScope scope;
    private final AvailableActions available;
    private final GroundMap groundMap;

    /** The cycle of the last interaction that the agent has explored after. */
    private long exploredAfter = -1;

    ActionSpace(LearningTask task, GoalScope scope) {
        this.task = task;
        this.scope = scope;
        groundMap = scope.agent().groundMap();
        // It finds things as any player would, with no model to remember where they were.
        available =
                new AvailableActions(scope, task.offered(), new StateModel(ModelSnapshot.empty(task.abstraction())));
    }

    /** By their names. */
    NavigableMap<String, Option> now() {
        Map<String, NavigationTarget> targets = new LinkedHashMap<>();
        scope.belief().entities().forEach(entity -> targets.put(entity.id(), target(entity)));
        ReachableRegion region = AvailableActions.region(scope.agent(), targets);
        List<ExplorerAction> actions =
                new ArrayList<>(available.derived(region.reachable().keySet()));
        NavigableMap<String, Option> options = new TreeMap<>();
        if (task.usualActions()) {
            // To push against things is a search for holes, and no way to play.
            available.defaults(region).stream()
                    .filter(action -> !(action instanceof ExplorerAction.Push))
                    .forEach(actions::add);
            if (!region.hidden().isEmpty()
                    && exploredAfter < scope.belief().interactedAt()
                    && available.isAllowed("explore", null)) {
                actions.add(new ExplorerAction.Explore());
            }
            for (Entity entity : scope.belief().entities()) {
                if (isSpot(entity)
                        && region.reachable().containsKey(entity.id())
                        && !groundMap.isAt(target(entity))
                        && available.isAllowed("approach", entity)) {
                    options.put("approach " + entity.id(), new Option(walkTo(entity), entity.id()));
                }
            }
        }
        actions.forEach(action -> options.put(action.label(), new Option(action, action.entity())));
        return options;
    }

    /** Whether all that can be done with it is to step on it, as with a flag or a coin. */
    private boolean isSpot(Entity entity) {
        return groundMap.hasLayout()
                && Stream.of(Role.USABLE, Role.SOLID, Role.MOBILE, Role.HAZARD).noneMatch(entity::is)
                && task.offered().commands().stream()
                        .noneMatch(type -> type.targets().contains(entity.type()));
    }

    private ExplorerAction.GoTo walkTo(Entity spot) {
        return ExplorerAction.GoTo.of(spot.position(), scope.agent().body());
    }

    private NavigationTarget target(Entity entity) {
        return isSpot(entity)
                ? NavigationTarget.point(entity.position(), walkTo(entity).within())
                : NavigationTarget.nextTo(entity, scope.agent().body());
    }

    GoalAttempt start(ExplorerAction action) {
        if (action instanceof ExplorerAction.Explore) {
            exploredAfter = scope.belief().interactedAt();
        }
        return available.goalOf(action).start(scope);
    }
}
