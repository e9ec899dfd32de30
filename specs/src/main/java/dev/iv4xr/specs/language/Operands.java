package dev.iv4xr.specs.language;

import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.agent.Operand;
import dev.iv4xr.engine.agent.Reading;
import dev.iv4xr.engine.agent.Scope;
import dev.iv4xr.engine.connector.Parameter;
import dev.iv4xr.engine.tactic.Aim;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.specs.expression.Values;
import dev.iv4xr.specs.yaml.Node;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;

/** The types of arguments that may be written out, or as {@code {expr: ...}} to be worked out when the step starts. */
final class Operands {

    /** Turns an expression's value into an argument, or throws {@link Values.Unfit}. */
    private interface Conversion<T> {
        T apply(Object value, Function<String, Vec3> entityPosition);
    }

    private static final Map<String, Object> COMPUTED = Shapes.object(
            List.of(Key.required("expr", Types.EXPRESSION, "An expression that is worked out when the step starts.")));

    static final Type<Operand<String>> ID = of(Types.ID, (value, positions) -> Values.id(value));
    static final Type<Operand<Vec3>> POSITION = of(Types.POSITION, Values::position);
    static final Type<Operand<Double>> DISTANCE = of(Types.POSITIVE, (value, positions) -> Values.positive(value));
    static final Type<Operand<Long>> COUNT = of(Types.COUNT, (value, positions) -> Values.count(value));

    /** Any value, as a param would hold it. */
    static final Type<Operand<Object>> ANYTHING =
            of((node, context) -> Params.typed(context.params().fillAll(node)), (value, positions) -> value);

    /** How near a position counts as being there, unless the step says. */
    static final double NEAR_ENOUGH = 0.4;

    /** An id or a position. */
    static final Type<Operand<Aim>> AIM = of(
            Type.of(
                    Shapes.either(Shapes.TEXT, Types.POSITION.shape()),
                    (node, context) -> context.params().fill(node) instanceof Node.Items
                            ? new Aim.Point(Types.POSITION.read(node, context), NEAR_ENOUGH)
                            : new Aim.Thing(Types.ID.read(node, context), null)),
            (value, positions) -> value instanceof List || value instanceof Map
                    ? new Aim.Point(Values.position(value, positions), NEAR_ENOUGH)
                    : new Aim.Thing(Values.id(value), null));

    private Operands() {}

    static boolean isComputed(Node node) {
        return node instanceof Node.Mapping mapping
                && mapping.entries().keySet().equals(Set.of("expr"));
    }

    /** For an argument of a connector's action. */
    static Type<Operand<Object>> of(Parameter.Type type) {
        return of(Parameters.literal(type), (value, positions) -> switch (type) {
            case TEXT -> Values.id(value);
            case NUMBER -> Values.exactNumber(value);
            case POSITIVE_NUMBER -> Values.positive(value);
            case BOOLEAN -> Values.truth(value);
            case DURATION -> Duration.ofNanos(Math.round(Values.positive(value) * 1e9));
            case PATH -> Path.of(Values.id(value));
            case POSITION -> Values.position(value, positions);
        });
    }

    private static <T> Type<Operand<T>> of(Type<T> literal, Conversion<T> conversion) {
        return Type.of(Shapes.either(literal.shape(), COMPUTED), (written, context) -> {
            Node node = context.params().fill(written);
            if (!isComputed(node)) {
                return Operand.of(literal.read(written, context));
            }
            Expression expression =
                    Types.EXPRESSION.read(Objects.requireNonNull(((Node.Mapping) node).get("expr")), context);
            return scope -> {
                try {
                    return conversion.apply(expression.value(scope), id -> position(id, expression, scope));
                } catch (Values.Unfit | InvalidPathException unfit) {
                    throw expression.mistake(scope, String.valueOf(unfit.getMessage()));
                }
            };
        });
    }

    private static Vec3 position(String id, Expression expression, Scope scope) {
        Entity entity = scope.belief().entity(id);
        if (entity == null) {
            throw expression.halt(scope, new Reading.Unseen(id, null));
        }
        return entity.position();
    }
}
