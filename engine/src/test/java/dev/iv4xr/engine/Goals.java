package dev.iv4xr.engine;

import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.agent.ExpressionResult;
import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.agent.Operand;
import dev.iv4xr.engine.connector.Source;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.event.TestResult;
import dev.iv4xr.engine.goal.FirstOf;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.goal.MustFail;
import dev.iv4xr.engine.goal.NamedGoal;
import dev.iv4xr.engine.goal.Pause;
import dev.iv4xr.engine.goal.Sequence;
import dev.iv4xr.engine.library.Assert;
import dev.iv4xr.engine.library.Interact;
import dev.iv4xr.engine.library.Receive;
import dev.iv4xr.engine.library.Send;
import dev.iv4xr.engine.library.TravelGoals;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Vec3;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Short ways to write goals in tests. */
public final class Goals {
    public static final Goal FAIL = Goal.fail("no");
    public static final String ROOM = "#######\n#A....#\n#######";

    private Goals() {}

    public static Goal seq(Goal... goals) {
        return new Sequence(List.of(goals));
    }

    public static Goal firstOf(Goal... goals) {
        return new FirstOf(List.of(goals));
    }

    public static Goal pause(long cycles) {
        return new Pause(Operand.of(cycles));
    }

    public static Goal approach(String id) {
        return TravelGoals.approach(id);
    }

    public static Goal goTo(double x, double z) {
        return TravelGoals.goTo(new Vec3(x, 0, z), 0.3);
    }

    public static Goal interact(String id) {
        return new Interact(Operand.of(id));
    }

    public static Goal observe(String id) {
        return TravelGoals.observe(Operand.of(id));
    }

    public static Goal mustFail(Goal goal, Failure.Kind kind) {
        return new MustFail(goal, Set.of(kind), false);
    }

    public static Goal assertThatIt(boolean holds) {
        return new Assert(expression(scope -> holds), false, false);
    }

    public static Expression after(long cycle) {
        return expression(scope -> scope.belief().cycle() >= cycle);
    }

    public static long count(GoalScope scope) {
        return (Long) scope.agent().variables().getOrDefault("n", 0L);
    }

    public static Goal countUp() {
        return Goal.set(Map.of("n", expression(scope -> count(scope) + 1)));
    }

    /** Returns "passed" or the kinds of the failures, followed by the number of cycles. */
    public static String outcome(TestResult result) {
        return (result.passed()
                        ? "passed"
                        : result.failures().stream()
                                .map(failure -> failure.kind().label())
                                .collect(Collectors.joining("+")))
                + " in " + result.cycles();
    }

    /** Each failure as its kind and its message. */
    public static List<String> reasons(TestResult result) {
        return result.failures().stream()
                .map(failure -> failure.kind().label() + ": " + failure.message())
                .toList();
    }

    public static Goal step(String label, Goal goal) {
        return new NamedGoal(label, null, null, goal);
    }

    /** Sends to all other agents. */
    public static Goal send(String message) {
        return new Send(message, null, null, Map.of());
    }

    public static Goal receive(String message) {
        return new Receive(message, null);
    }

    public static Expression expression(Function<GoalScope, Object> function) {
        return expression("condition", function);
    }

    public static Expression expression(String text, Function<GoalScope, Object> function) {
        return reading(text, scope -> new ExpressionResult.Value(function.apply(scope), Set.of()), scope -> List.of());
    }

    /** Reads a property of an entity from the belief. It is invalid if the entity has no such property. */
    public static Expression property(String id, String name) {
        String text = id + "." + name;
        Function<GoalScope, ExpressionResult> read = scope -> {
            Entity entity = scope.belief().entity(id);
            if (entity == null) {
                return new ExpressionResult.Unseen(id, null);
            }
            Object value = entity.properties().get(name);
            return value == null
                    ? new ExpressionResult.Invalid("no such property")
                    : new ExpressionResult.Value(value, Set.of(id));
        };
        return reading(
                text,
                read,
                scope -> read.apply(scope) instanceof ExpressionResult.Value value
                        ? List.of(text + " = " + value.value())
                        : List.of());
    }

    private static Expression reading(
            String text, Function<GoalScope, ExpressionResult> read, Function<GoalScope, List<String>> values) {
        return new Expression() {
            @Override
            public ExpressionResult read(GoalScope scope) {
                return read.apply(scope);
            }

            @Override
            public List<String> explain(GoalScope scope) {
                return values.apply(scope);
            }

            @Override
            public String text() {
                return text;
            }

            @Override
            public Source source() {
                return null;
            }
        };
    }
}
