package dev.iv4xr.models.written;

import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.connector.Source;
import dev.iv4xr.engine.world.Names;
import dev.iv4xr.models.machine.MachineExpression;
import dev.iv4xr.models.machine.VariableStore;
import dev.iv4xr.specs.diagnostic.InvalidInputException;
import dev.iv4xr.specs.expression.ExpressionValues;
import dev.iv4xr.specs.expression.ModelExpression;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * An expression of a written model that caches its values, since a search evaluates it on the same inputs many times.
 */
final class CachedModelExpression implements MachineExpression {
    /** The name by which a property reads the current state. It is passed as one more variable after the last. */
    static final String STATE = "state";

    private static final int MAX_REMEMBERED = 4096;

    /** A search keeps every value, so one that grows without end would fill the memory. */
    private static final int LONGEST_VALUE = 1000;

    private final Expression expression;
    private final ModelExpression compiled;
    private final List<String> variables;
    private final List<Integer> reads;
    private final boolean isCondition;
    private final Map<Object, Object> values = new HashMap<>();
    private final Map<Object, Double> distances = new HashMap<>();

    /** @throws InvalidInputException if it uses anything but these variables, params and states */
    CachedModelExpression(Expression expression, List<String> variables, List<String> states, boolean isCondition) {
        this.expression = expression;
        this.variables = variables;
        this.isCondition = isCondition;
        compiled = new ModelExpression(expression);
        for (String name : compiled.uses()) {
            if (!name.equals("vars") && !name.equals("params")) {
                throw new InvalidInputException(
                        expression.source(),
                        "'" + name + "' is of the game, and this is worked out in the model, from vars and params");
            }
        }
        List<String> fields = compiled.fieldsOf("vars");
        fields.forEach(name -> number(name, variables, "variable", expression.source()));
        compiled.comparedWith(STATE).forEach(name -> number(name, states, "state", expression.source()));
        IntStream read = fields.size() < compiled.mentions("vars")
                ? IntStream.range(0, variables.size())
                : fields.stream().distinct().mapToInt(variables::indexOf);
        reads = IntStream.concat(
                        read, compiled.mentions(STATE) > 0 ? IntStream.of(variables.size()) : IntStream.empty())
                .boxed()
                .toList();
    }

    /** @throws InvalidInputException if the name is not among them */
    static int number(String name, List<String> names, String noun, @Nullable Source source) {
        int number = names.indexOf(name);
        if (number < 0) {
            throw new InvalidInputException(
                    source, "there is no " + noun + " '" + name + "'; " + Names.suggest(name, names));
        }
        return number;
    }

    @Override
    public String text() {
        return expression.text();
    }

    @Override
    public List<Integer> reads() {
        return reads;
    }

    @Override
    public Object value(IntFunction<Object> given) {
        return remembered(values, given, () -> calculated(given));
    }

    @Override
    public double distance(IntFunction<Object> given) {
        return remembered(distances, given, () -> compiled.distance(names(given)));
    }

    private <T> T remembered(Map<Object, T> memory, IntFunction<Object> given, Supplier<T> work) {
        Object key = reads.size() == 1
                ? given.apply(reads.get(0))
                : reads.stream().map(given::apply).toList();
        T known = memory.get(key);
        if (known == null) {
            if (memory.size() >= MAX_REMEMBERED) {
                memory.clear();
            }
            known = work.get();
            memory.put(key, known);
        }
        return known;
    }

    private ModelExpression.Names names(IntFunction<Object> given) {
        Map<String, Supplier<Object>> vars = new HashMap<>();
        Map<String, Object> names = new HashMap<>(Map.of("vars", vars));
        for (int variable : reads) {
            Object value = given.apply(variable);
            if (variable == variables.size()) {
                names.put(STATE, value);
            } else {
                vars.put(variables.get(variable), () -> known(value));
            }
        }
        return new ModelExpression.Names(names, Map.of());
    }

    private static Object known(Object value) {
        if (value.equals(VariableStore.UNKNOWN)) {
            throw ModelExpression.unknown();
        }
        return value;
    }

    private Object calculated(IntFunction<Object> given) {
        try {
            Optional<Object> value = compiled.value(names(given));
            if (value.filter(found -> found.toString().length() > LONGEST_VALUE).isPresent()) {
                throw undefinedValueException("its value is past the limit of 1,000 characters", given);
            }
            return value.map(found -> isCondition ? ExpressionValues.truth(found) : found)
                    .orElse(VariableStore.UNKNOWN);
        } catch (ExpressionValues.BadValueException unfit) {
            throw undefinedValueException(String.valueOf(unfit.getMessage()), given);
        }
    }

    private UndefinedValueException undefinedValueException(String problem, IntFunction<Object> given) {
        String where = reads.stream()
                .map(variable -> (variable == variables.size() ? STATE : "vars." + variables.get(variable)) + " = "
                        + ExpressionValues.show(given.apply(variable)))
                .collect(Collectors.joining(", "));
        return new UndefinedValueException(
                expression.source(),
                "cannot work out `" + text() + "`" + (where.isEmpty() ? "" : " where " + where) + ": " + problem);
    }
}
