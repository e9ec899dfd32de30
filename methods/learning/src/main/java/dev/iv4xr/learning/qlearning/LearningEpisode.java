package dev.iv4xr.learning.qlearning;

import dev.iv4xr.engine.actions.ActionHistory;
import dev.iv4xr.engine.actions.AvailableActions;
import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.agent.PreviousState;
import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.goal.GoalAttempt;
import dev.iv4xr.engine.goal.GoalStatus;
import dev.iv4xr.engine.model.ExplorerAction;
import dev.iv4xr.engine.oracle.ActionMatcher;
import dev.iv4xr.engine.world.Entity;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Plays one learning episode as a goal: it encodes the state, chooses an action, performs it and records the reward.
 */
public final class LearningEpisode implements GoalAttempt {
    /** Rewards below this limit have finite sums. */
    private static final double MAX_REWARD = 1e15;

    private static final class RunningAction {
        final String state;
        final String name;
        final ExplorerAction action;

        /** The scope for the reward, which binds {@code action}, {@code it} and {@code prev}. */
        final GoalScope rewardScope;

        final long interactedBefore;

        @Nullable
        GoalAttempt attempt;

        double settledAt;

        RunningAction(String state, String name, ExplorerAction action, GoalScope rewardScope, GoalAttempt attempt) {
            this.state = state;
            this.name = name;
            this.action = action;
            this.rewardScope = rewardScope;
            this.attempt = attempt;
            interactedBefore = rewardScope.belief().interactedAt();
        }
    }

    private final LearningTask task;
    private final LearningActionSelector selector;
    private final GoalScope scope;
    private final Belief belief;
    private final ActionSpace actionSpace;
    private final UnaryOperator<String> naming;
    private final long budget;
    private final long firstCycle;
    private final double firstTime;
    private final List<Policy.Experience> experiences = new ArrayList<>();
    private final List<ActionHistory.Entry> entries = new ArrayList<>();
    private final Set<String> done = new TreeSet<>();
    private @Nullable RunningAction runningAction;
    private @Nullable EpisodeScore score;
    private boolean aborted;

    /**
     * @param budget the cycles after which the episode is cut off
     * @param naming turns the names of states and actions into ones that are safe to store in a policy
     */
    public LearningEpisode(
            LearningTask task,
            LearningActionSelector selector,
            long budget,
            UnaryOperator<String> naming,
            GoalScope scope) {
        this.task = task;
        this.selector = selector;
        this.budget = budget;
        this.naming = naming;
        this.scope = scope;
        belief = scope.belief();
        actionSpace = new ActionSpace(task, scope);
        firstCycle = belief.cycle();
        firstTime = belief.now().time();
    }

    @Override
    public GoalStatus tick() {
        while (true) {
            RunningAction last = runningAction;
            if (last != null && !isOver() && !isOutOfCycles() && proceed(last) instanceof GoalStatus.Acting acting) {
                return acting;
            }
            // Checked again, because an action may win by setting a variable, without taking a cycle.
            boolean over = isOver();
            scope.frame()
                    .abandonChildren(
                            isWon() ? "succeeded" : "cancelled", scope.agent().log());
            Map<String, ActionSpace.AvailableAction> offered = new TreeMap<>();
            if (!over) {
                actionSpace.now().forEach((name, availableAction) -> offered.put(naming.apply(name), availableAction));
            }
            List<String> names = List.copyOf(offered.keySet());
            String state = over ? "" : state(names);
            if (last != null) {
                experiences.add(new Policy.Experience(last.state, last.name, reward(last.rewardScope), state, names));
            }
            if (names.isEmpty() || isOutOfCycles() || experiences.size() >= task.actions()) {
                score = new EpisodeScore(
                        experiences.stream()
                                .mapToDouble(Policy.Experience::reward)
                                .sum(),
                        experiences.size(),
                        belief.cycle() - firstCycle,
                        belief.now().time() - firstTime,
                        isWon(),
                        !belief.now().alive());
                return GoalStatus.SUCCEEDED;
            }
            begin(state, names, offered);
        }
    }

    private boolean isWon() {
        return belief.now().alive() && task.until() != null && task.until().holdsIfSeen(scope);
    }

    private boolean isOver() {
        return aborted || !belief.now().alive() || isWon();
    }

    private boolean isOutOfCycles() {
        return belief.cycle() - firstCycle >= budget;
    }

    private String state(List<String> offered) {
        return task.state().isEmpty()
                ? StateEncoder.usual(task, belief, offered, done)
                : naming.apply(StateEncoder.fromExpressions(task, scope));
    }

    private void begin(String state, List<String> names, Map<String, ActionSpace.AvailableAction> offered) {

        String name = selector.choose(state, names, scope.agent().random());
        ActionSpace.AvailableAction availableAction = Objects.requireNonNull(offered.get(name));
        ExplorerAction action = availableAction.action();
        Entity it = availableAction.it() == null ? null : belief.entity(availableAction.it());
        String kind =
                action instanceof ExplorerAction.GoTo && it != null ? "approach" : AvailableActions.nameOf(action);
        GoalScope rewardScope = ActionMatcher.bind(scope, kind, Map.of(), it)
                .binding(PreviousState.NAME, PreviousState.now(scope.agent(), it));
        done.add(name);
        entries.add(new ActionHistory.Entry(action, false));
        runningAction = new RunningAction(state, name, action, rewardScope, actionSpace.start(action));
    }

    /** A failed action is learned from like any other. An interaction is given time to take effect. */
    private GoalStatus proceed(RunningAction action) {
        if (action.attempt != null) {
            GoalStatus status = action.attempt.tick();
            if (status instanceof GoalStatus.Acting) {
                return status;
            }
            action.attempt = null;
            entries.set(
                    entries.size() - 1, new ActionHistory.Entry(action.action, status instanceof GoalStatus.Failed));
            boolean interacted = belief.interactedAt() > action.interactedBefore;
            action.settledAt =
                    belief.now().time() + (interacted ? task.offered().settle() : 0);
        }
        if (belief.now().time() >= action.settledAt - 1e-9) {
            return GoalStatus.SUCCEEDED;
        }
        long waited = entries.get(entries.size() - 1).action() instanceof ExplorerAction.Wait
                ? ((ExplorerAction.Wait) entries.remove(entries.size() - 1).action()).cycles()
                : 0;
        entries.add(new ActionHistory.Entry(new ExplorerAction.Wait(waited + 1), false));
        return GoalStatus.Acting.idle(scope);
    }

    private double reward(GoalScope rewardScope) {
        double reward = task.reward().number(rewardScope);
        if (Math.abs(reward) > MAX_REWARD) {
            throw task.reward()
                    .evaluationError(rewardScope, "it gives " + reward + ", which is past the limit of 1e15");
        }
        return reward;
    }

    /** Ends the episode, because a bug has left the agent where further play would be misleading. */
    public void abort() {
        aborted = true;
    }

    /** Null unless the episode was played to its end. */
    public @Nullable EpisodeScore score() {
        return score;
    }

    public List<Policy.Experience> experiences() {
        return Collections.unmodifiableList(experiences);
    }

    public ActionHistory history() {
        return new ActionHistory(List.copyOf(entries), -1, 0, scope.agent().body());
    }
}
