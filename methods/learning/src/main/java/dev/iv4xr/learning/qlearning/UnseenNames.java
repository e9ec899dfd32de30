package dev.iv4xr.learning.qlearning;

import dev.iv4xr.engine.actions.ActionHistory;
import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.agent.ExpressionResult;
import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.model.ExplorerAction;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * Tracks the names in a learning task that no episode has seen, so that a typo is not mistaken for a failure to learn.
 */
public final class UnseenNames {
    private final Map<Expression, String> unanswered = new LinkedHashMap<>();
    private final Set<String> properties;
    private final Set<String> rules = new TreeSet<>();
    private final LearningTask task;

    public UnseenNames(LearningTask task) {
        this.task = task;
        Stream.concat(Stream.ofNullable(task.until()), task.state().stream()).forEach(each -> unanswered.put(each, ""));
        properties = new TreeSet<>(task.abstraction().names());
        task.offered().rules().forEach(rule -> rules.add(rule.name()));
    }

    /** Call this at the end of each episode, when the agent knows most. */
    public void note(GoalScope scope, ActionHistory history) {
        for (Expression expression : List.copyOf(unanswered.keySet())) {
            if (expression.read(scope) instanceof ExpressionResult.Unseen unseen) {
                unanswered.put(expression, unseen.describe(scope.belief()));
            } else {
                unanswered.remove(expression);
            }
        }
        properties.retainAll(task.abstraction().missingFrom(scope.belief()));
        history.entries().forEach(entry -> {
            if (entry.action() instanceof ExplorerAction.Derived derived) {
                rules.remove(derived.rule());
            }
        });
    }

    /** For each name never seen, a reason why the test is vacuous. */
    public List<String> reasons() {
        return Stream.concat(
                        unanswered.entrySet().stream()
                                .map(entry -> "`" + entry.getKey().text() + "` never had a value: " + entry.getValue()),
                        properties.stream()
                                .map(name -> "nothing seen has the property '" + name + "' of its abstraction"))
                .toList();
    }

    /** The names of the rules whose action was never chosen. */
    public List<String> idleRules() {
        return List.copyOf(rules);
    }
}
