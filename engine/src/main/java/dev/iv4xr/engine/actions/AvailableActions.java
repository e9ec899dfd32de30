package dev.iv4xr.engine.actions;

import dev.iv4xr.engine.agent.Agent;
import dev.iv4xr.engine.agent.EntityRef;
import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.agent.Operand;
import dev.iv4xr.engine.connector.ActionType;
import dev.iv4xr.engine.connector.Arguments;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.Parameter;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.goal.Budget;
import dev.iv4xr.engine.goal.FirstOf;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.goal.GoalStatus;
import dev.iv4xr.engine.goal.NamedGoal;
import dev.iv4xr.engine.goal.Pause;
import dev.iv4xr.engine.goal.Sequence;
import dev.iv4xr.engine.library.CustomAction;
import dev.iv4xr.engine.library.Interact;
import dev.iv4xr.engine.library.Push;
import dev.iv4xr.engine.library.TravelGoals;
import dev.iv4xr.engine.model.ExplorerAction;
import dev.iv4xr.engine.model.ModelEntity;
import dev.iv4xr.engine.model.StateModel;
import dev.iv4xr.engine.navigation.ReachableRegion;
import dev.iv4xr.engine.navigation.obstacle.ObstacleShape;
import dev.iv4xr.engine.navigation.terrain.NavigationTarget;
import dev.iv4xr.engine.oracle.ActionMatcher;
import dev.iv4xr.engine.tactic.MoveTarget;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Space;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lists the actions that an agent can take in its current state, and builds the goal that performs each one. */
public record AvailableActions(GoalScope scope, ActionSettings settings, StateModel model) {
    /** An action is abandoned after this many cycles, as it might be chasing something faster than the agent. */
    public static final long MAX_CYCLES = 20_000;

    /** Which of these targets the agent can reach now. In a game without a layout, all of them count as reachable. */
    public static ReachableRegion region(Agent agent, Map<String, NavigationTarget> targets) {
        if (agent.groundMap().hasLayout()) {
            return agent.groundMap().squares().region(targets);
        }
        Map<String, Double> all = new LinkedHashMap<>();
        targets.forEach((id, target) ->
                all.put(id, target.point().distanceTo(agent.belief().position())));
        return new ReachableRegion(Map.of(), Set.of(), Set.of(), all, List.of());
    }

    /** The actions that follow from the entities' roles and from the connector's own actions. */
    public List<ExplorerAction> defaults(ReachableRegion region) {
        List<ExplorerAction> actions = new ArrayList<>();
        boolean walks = scope.agent().groundMap().hasLayout();
        for (Entity entity : scope.belief().entities()) {
            if (region.reachable().containsKey(entity.id())) {
                if (entity.is(Role.USABLE)) {
                    actions.add(new ExplorerAction.Use(entity.id()));
                }
                if (walks && ObstacleShape.of(entity) != null && !entity.is(Role.HAZARD)) {
                    actions.add(new ExplorerAction.Push(entity.id()));
                }
                settings.commands().stream()
                        .filter(type -> type.targets().contains(entity.type())
                                && requiredParameters(type).equals(List.of(ActionType.ENTITY)))
                        .forEach(type -> actions.add(new ExplorerAction.Act(
                                type.name(), new TreeMap<>(Map.of(ActionType.ENTITY, entity.id())))));
            }
        }
        settings.commands().stream()
                .filter(type -> requiredParameters(type).isEmpty())
                .forEach(type -> actions.add(new ExplorerAction.Act(type.name(), new TreeMap<>())));
        region.exits().forEach(exit -> actions.add(ExplorerAction.GoTo.of(exit, scope.body(), scope.space())));
        return actions.stream()
                .filter(this::isAllowed)
                .sorted(Comparator.comparing(ExplorerAction::label))
                .toList();
    }

    private static List<String> requiredParameters(ActionType type) {
        return type.requiredParameters().stream().map(Parameter::name).toList();
    }

    /** The actions that the spec's {@code derive} rules give at this moment. */
    public List<ExplorerAction> derived(Set<String> reachable) {
        List<ExplorerAction> actions = new ArrayList<>();
        for (ActionSettings.Rule rule : settings.rules()) {
            Stream<ExplorerAction.Derived> candidates = !rule.onEntity()
                    ? Stream.of(new ExplorerAction.Derived(rule.name(), null))
                    : scope.belief().entities().stream()
                            .map(Entity::id)
                            .filter(id ->
                                    reachable.contains(id) || scope.belief().sees(id))
                            .map(id -> new ExplorerAction.Derived(rule.name(), id));
            candidates
                    .filter(action -> applies(rule, action) && isAllowed(action))
                    .forEach(actions::add);
        }
        return actions;
    }

    private boolean applies(ActionSettings.Rule rule, ExplorerAction action) {
        return rule.when() == null || rule.when().holdsIfSeen(about(action, scope));
    }

    private static GoalScope about(ExplorerAction action, GoalScope outer) {
        return action.entity() == null ? outer : outer.binding("it", new EntityRef(action.entity()));
    }

    /** The value that {@code action.name} has for this action in an expression. */
    public static String nameOf(ExplorerAction action) {
        return action instanceof ExplorerAction.Act act
                ? act.name()
                : action instanceof ExplorerAction.Derived derived
                        ? derived.rule()
                        : action.label().split(" ", 2)[0];
    }

    /** Whether the spec's {@code avoid} leaves the action in. */
    public boolean isAllowed(ExplorerAction action) {
        Command input = InputActions.commandOf(action);
        if (input != null) {
            return settings.avoid() == null || !settings.avoid().holdsIfSeen(ActionMatcher.bind(scope, input));
        }
        return isAllowed(
                nameOf(action), action.entity() == null ? null : scope.belief().entity(action.entity()));
    }

    public boolean isAllowed(String name, @Nullable Entity it) {
        return settings.avoid() == null || !settings.avoid().holdsIfSeen(ActionMatcher.bind(scope, name, Map.of(), it));
    }

    public static ExplorerAction actionOf(Command command, Space space) {
        ExplorerAction input = InputActions.actionOf(command, space);
        if (input != null) {
            return input;
        }
        String used = command.usedEntity();
        if (used != null) {
            return new ExplorerAction.Use(used);
        }
        NavigableMap<String, Object> with = new TreeMap<>();
        command.arguments()
                .values()
                .forEach((name, value) ->
                        with.put(name, value instanceof Vec3 point ? space.toEditor(point) : Arguments.plain(value)));
        return new ExplorerAction.Act(command.name(), with);
    }

    public Goal goalOf(ExplorerAction action) {
        String id = action.entity();
        ModelEntity known = id == null ? null : model.entity(id);
        // In a fresh world the agent has not seen the entity yet, but the model remembers its position.
        Goal finding = id == null || known == null || !scope.agent().groundMap().hasLayout()
                ? Goal.SUCCEED
                : new FirstOf(List.of(TravelGoals.find(id, known.position()), Goal.SUCCEED));
        return new NamedGoal(
                action.label(), null, null, new Budget(MAX_CYCLES, new Sequence(List.of(finding, bareGoal(action)))));
    }

    private Goal bareGoal(ExplorerAction action) {
        if (action.isInput()) {
            return InputActions.goalOf(action);
        }
        if (action instanceof ExplorerAction.Approach approach) {
            return TravelGoals.approach(approach.entity());
        }
        if (action instanceof ExplorerAction.Use use) {
            return new Interact(Operand.of(use.entity()));
        }
        if (action instanceof ExplorerAction.Act act) {
            return act(act);
        }
        if (action instanceof ExplorerAction.Derived derived) {
            return derived(derived);
        }
        if (action instanceof ExplorerAction.GoTo walk) {
            return TravelGoals.goTo(walk.point(), walk.within());
        }
        if (action instanceof ExplorerAction.Push push) {
            return new Push(Operand.of(new MoveTarget.OfEntity(push.entity(), null)));
        }
        if (action instanceof ExplorerAction.PushAt push) {
            return new Push(Operand.of(new MoveTarget.Point(push.point(), 0)));
        }
        if (action instanceof ExplorerAction.Look look) {
            return TravelGoals.observe(Operand.of(look.entity()));
        }
        return action instanceof ExplorerAction.Wait wait ? new Pause(Operand.of(wait.cycles())) : TravelGoals.EXPLORE;
    }

    private Goal act(ExplorerAction.Act act) {
        ActionType type = settings.commands().stream()
                .filter(each -> each.name().equals(act.name()))
                .findFirst()
                .orElseThrow();
        Map<String, Object> values = new LinkedHashMap<>(act.with());
        type.parameters().stream()
                .filter(parameter -> parameter.fallback() != null)
                .forEach(parameter -> values.put(parameter.name(), Objects.requireNonNull(parameter.fallback())));
        Goal doing = new CustomAction(Operand.of(new Command.Custom(type, new Arguments(values))));
        return act.entity() == null || !scope.agent().groundMap().hasLayout()
                ? doing
                : new Sequence(List.of(TravelGoals.approach(act.entity()), doing));
    }

    private Goal derived(ExplorerAction.Derived action) {
        ActionSettings.Rule rule = settings.rules().stream()
                .filter(each -> each.name().equals(action.rule()))
                .findFirst()
                .orElseThrow();
        return outer -> applies(rule, action)
                ? rule.goal().start(about(action, outer))
                : () -> new GoalStatus.Failed(
                        outer.failure(Failure.Kind.UNREACHABLE, "the rule does not apply just now"));
    }
}
