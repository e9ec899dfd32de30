package dev.iv4xr.learning.qlearning;

import dev.iv4xr.engine.actions.AvailableActions;
import dev.iv4xr.engine.actions.InputActions;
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

/** Lists the actions that a learning agent can choose from. One instance serves one episode. */
final class ActionSpace {

    /** @param it the id of the entity that the action is about, if any */
    record AvailableAction(ExplorerAction action, @Nullable String it) {}

    private final LearningTask task;
    private final GoalScope scope;
    private final AvailableActions available;
    private final GroundMap groundMap;

    /** The cycle of the latest interaction after which the agent has explored. */
    private long exploredAfter = -1;

    ActionSpace(LearningTask task, GoalScope scope) {
        this.task = task;
        this.scope = scope;
        groundMap = scope.agent().groundMap();
        // The model is empty, so the agent has to find entities as a player would.
        available =
                new AvailableActions(scope, task.offered(), new StateModel(ModelSnapshot.empty(task.abstraction())));
    }

    /** The actions available now, by name. */
    NavigableMap<String, AvailableAction> now() {
        Map<String, NavigationTarget> targets = new LinkedHashMap<>();
        scope.belief().entities().forEach(entity -> targets.put(entity.id(), target(entity)));
        ReachableRegion region = AvailableActions.region(scope.agent(), targets);
        List<ExplorerAction> actions =
                new ArrayList<>(available.derived(region.reachable().keySet()));
        NavigableMap<String, AvailableAction> availableActions = new TreeMap<>();
        if (task.usualActions()) {
            // Pushing against things is for finding holes in walls, and is not normal play.
            available.defaults(region).stream()
                    .filter(action -> !(action instanceof ExplorerAction.Push))
                    .forEach(actions::add);
            // A learner that can walk has no need of the controls. None learns anything by quitting.
            new InputActions(available)
                    .now(false).stream()
                            .filter(action -> action instanceof ExplorerAction.Click
                                    || (action instanceof ExplorerAction.Hold
                                            && (!scope.agent().offer().obeysMove()
                                                    || scope.belief().isOutOfPlay())))
                            .forEach(actions::add);
            if (!region.hidden().isEmpty()
                    && exploredAfter < scope.belief().interactedAt()
                    && available.isAllowed("explore", null)) {
                actions.add(new ExplorerAction.Explore());
            }
            for (Entity entity : scope.belief().entities()) {
                if (isWalkOver(entity)
                        && region.reachable().containsKey(entity.id())
                        && !groundMap.isAt(target(entity))
                        && available.isAllowed("approach", entity)) {
                    availableActions.put("approach " + entity.id(), new AvailableAction(walkTo(entity), entity.id()));
                }
            }
        }
        actions.forEach(action -> availableActions.put(action.label(), new AvailableAction(action, action.entity())));
        return availableActions;
    }

    /** Whether the entity can only be stepped on, like a flag or a coin. */
    private boolean isWalkOver(Entity entity) {
        return groundMap.hasLayout()
                && Stream.of(Role.USABLE, Role.SOLID, Role.MOBILE, Role.HAZARD).noneMatch(entity::is)
                && task.offered().commands().stream()
                        .noneMatch(type -> type.targets().contains(entity.type()));
    }

    private ExplorerAction.GoTo walkTo(Entity entity) {
        return ExplorerAction.GoTo.of(entity.position(), scope.body(), scope.space());
    }

    private NavigationTarget target(Entity entity) {
        return isWalkOver(entity)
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
