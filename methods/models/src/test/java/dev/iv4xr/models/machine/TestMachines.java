package dev.iv4xr.models.machine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Builds state machines with integer variables for tests. */
public final class TestMachines {
    private record Unary(int variable, IntFunction<Object> function, ToDoubleFunction<Integer> gap)
            implements MachineExpression {
        @Override
        public String text() {
            return "v" + variable;
        }

        @Override
        public List<Integer> reads() {
            return List.of(variable);
        }

        @Override
        public Object value(IntFunction<Object> variables) {
            if (variables.apply(variable) instanceof Integer known) {
                return function.apply(known);
            }
            throw new UndefinedValueException(null, "it is not known");
        }

        @Override
        public double distance(IntFunction<Object> variables) {
            return gap.applyAsDouble((Integer) variables.apply(variable));
        }
    }

    /** It has a value only if all its variables have, or the first part is false. */
    private record Both(MachineExpression first, MachineExpression second) implements MachineExpression {
        @Override
        public String text() {
            return first.text() + " && " + second.text();
        }

        @Override
        public List<Integer> reads() {
            return Stream.concat(first.reads().stream(), second.reads().stream())
                    .toList();
        }

        @Override
        public Object value(IntFunction<Object> variables) {
            return first.value(variables).equals(true)
                    && second.value(variables).equals(true);
        }

        @Override
        public double distance(IntFunction<Object> variables) {
            return (first.distance(variables) + second.distance(variables)) / 2;
        }
    }

    private TestMachines() {}

    public static MachineExpression both(MachineExpression first, MachineExpression second) {
        return new Both(first, second);
    }

    /** A guard that is n away from holding has the distance n / (n + 1). */
    public static MachineExpression equalTo(int variable, int wanted) {
        return new Unary(variable, value -> value == wanted, value -> 1 - 1.0 / (1 + Math.abs(value - wanted)));
    }

    public static MachineTransition.Update assign(int variable, int from, IntFunction<Object> function) {
        return new MachineTransition.Update(variable, new Unary(from, function, value -> 0));
    }

    public static MachineTransition.Update adding(int variable, int amount) {
        return assign(variable, variable, value -> value + amount);
    }

    /** @param name begins with the letters of its two states, as in "ab" */
    public static MachineTransition edge(String name, MachineExpression guard, MachineTransition.Update... updates) {
        return new MachineTransition(-1, name, name.charAt(0) - 'a', name.charAt(1) - 'a', guard, List.of(updates));
    }

    /** It starts in the state a, with each variable at 0. */
    public static StateMachine machine(int variables, MachineTransition... edges) {
        List<MachineTransition> numbered = new ArrayList<>();
        int last = 0;
        for (MachineTransition edge : edges) {
            numbered.add(new MachineTransition(
                    numbered.size(), edge.name(), edge.from(), edge.to(), edge.guard(), edge.updates()));
            last = Math.max(last, Math.max(edge.from(), edge.to()));
        }
        return StateMachine.of(
                IntStream.rangeClosed(0, last)
                        .mapToObj(state -> Character.toString('a' + state))
                        .toList(),
                IntStream.range(0, variables)
                        .mapToObj(variable -> "v" + variable)
                        .toList(),
                new MachineConfiguration(0, new VariableStore(Collections.nCopies(variables, 0))),
                numbered);
    }

    public static String names(List<MachineTransition> edges) {
        return edges.stream().map(MachineTransition::name).collect(Collectors.joining(" "));
    }
}
