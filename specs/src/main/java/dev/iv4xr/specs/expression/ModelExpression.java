package dev.iv4xr.specs.expression;

import dev.cel.common.ast.CelExpr;
import dev.cel.runtime.CelEvaluationException;
import dev.cel.runtime.CelFunctionBinding;
import dev.cel.runtime.CelFunctionResolver;
import dev.cel.runtime.CelLateFunctionBindings;
import dev.cel.runtime.CelVariableResolver;
import dev.iv4xr.engine.agent.Expression;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** An expression that is evaluated on a state of a model, with no agent and no game. */
public final class ModelExpression {
    /**
     * Thrown for a value that the model does not know. CEL treats it like any error, so {@code false && ...} ignores
     * it.
     */
    private static final class Unknown extends RuntimeException {
        Unknown() {
            super("unknown", null, false, false);
        }
    }

    /**
     * The values of the expression's names. Each value in a map may be a {@link Supplier} of it.
     *
     * @param functions those that take an id
     */
    public record Names(Map<String, Object> values, Map<String, Function<String, Object>> functions) {}

    private final CelExpression expression;
    private final List<CelExpr> nodes;

    /** @param expression one that {@link ExpressionCompiler} has compiled */
    public ModelExpression(Expression expression) {
        this.expression = (CelExpression) expression;
        nodes = ExpressionOutline.nodes(this.expression.compiled().ast());
    }

    /** For a supplier or a function to throw. */
    public static RuntimeException unknown() {
        return new Unknown();
    }

    /** The names and functions of the spec language that it uses. */
    public List<String> uses() {
        return nodes.stream()
                .flatMap(node -> Stream.concat(
                        Stream.of(node.identOrDefault().name()).filter(CelDialect.VARIABLES::contains),
                        Stream.of(node.callOrDefault().function()).filter(CelDialect.FUNCTIONS::contains)))
                .distinct()
                .toList();
    }

    private static boolean is(CelExpr node, String name) {
        return node.identOrDefault().name().equals(name);
    }

    public long mentions(String name) {
        return nodes.stream().filter(node -> is(node, name)).count();
    }

    /** The fields that it reads of this name by a literal, as {@code vars.a} and {@code vars['a']} do. */
    public List<String> fieldsOf(String name) {
        List<String> fields = new ArrayList<>();
        for (CelExpr node : nodes) {
            List<CelExpr> args = node.callOrDefault().args();
            if (node.getKind() == CelExpr.ExprKind.Kind.SELECT
                    && is(node.select().operand(), name)) {
                fields.add(node.select().field());
            } else if (node.callOrDefault().function().equals("_[_]") && is(args.get(0), name)) {
                ExpressionOutline.text(args.get(1)).ifPresent(fields::add);
            }
        }
        return fields;
    }

    /** The texts that it compares a name with. */
    public List<String> comparedWith(String name) {
        return ExpressionOutline.comparedWith(nodes, arg -> is(arg, name));
    }

    /** The entity ids that it passes to functions as literals. */
    public List<String> ids() {
        return ExpressionOutline.textsIn(nodes, call -> CelDialect.FUNCTIONS.contains(call.function()));
    }

    /**
     * Empty if it needs something {@link #unknown}.
     *
     * @throws ExpressionValues.BadValueException if it is wrong
     */
    public Optional<Object> value(Names names) {
        Lookup lookup = new Lookup(names);
        try {
            return Optional.of(
                    ExpressionValues.plain(expression.compiled().program().eval(lookup, lookup.functions())));
        } catch (CelEvaluationException | Unknown e) {
            for (Throwable cause = e; cause != null; cause = cause.getCause()) {
                if (cause instanceof Unknown) {
                    return Optional.empty();
                }
                if (cause instanceof ExpressionValues.BadValueException unfit) {
                    throw unfit;
                }
            }
            throw new ExpressionValues.BadValueException(ExpressionEvaluation.reason(e, lookup.misses));
        }
    }

    /** How far it is from being true, from 0 to 1. */
    public double distance(Names names) {
        Lookup lookup = new Lookup(names);
        Map<Long, Object> values = new HashMap<>();
        try {
            expression
                    .compiled()
                    .program()
                    .trace(lookup, lookup.functions(), (node, value) -> values.put(node.id(), value));
            return distance(expression.compiled().ast().getExpr(), true, values);
        } catch (CelEvaluationException e) {
            return 1;
        }
    }

    /** The branch distance of search-based testing. A part that was not evaluated has the greatest distance. */
    private static double distance(CelExpr node, boolean wanted, Map<Long, Object> values) {
        if (Boolean.valueOf(wanted).equals(values.get(node.id()))) {
            return 0;
        }
        String function = node.callOrDefault().function();
        List<CelExpr> args = node.callOrDefault().args();
        if (function.equals("!_")) {
            return distance(args.get(0), !wanted, values);
        }
        if (function.equals("_&&_") || function.equals("_||_")) {
            DoubleStream parts = args.stream().mapToDouble(arg -> distance(arg, wanted, values));
            return (function.equals("_&&_") == wanted ? parts.average() : parts.min()).orElse(1);
        }
        if (function.matches("_([<>]=?|[=!]=)_")
                && values.get(args.get(0).id()) instanceof Number left
                && values.get(args.get(1).id()) instanceof Number right) {
            double gap = Math.abs(left.doubleValue() - right.doubleValue());
            return Double.isFinite(gap) ? 1 - 1 / (2 + gap) : 1;
        }
        return 1;
    }

    private final class Lookup implements CelVariableResolver, TrackedMap.Watcher {
        final Map<String, TrackedMap> misses = new HashMap<>(0);
        private final Names names;

        Lookup(Names names) {
            this.names = names;
        }

        @Override
        public Optional<Object> find(String name) {
            return Optional.ofNullable(
                            name.equals("params") ? expression.vocabulary().params() : names.values.get(name))
                    .map(value -> viewed(name, value));
        }

        @SuppressWarnings("unchecked") // A model has only text as keys.
        private Object viewed(String name, Object value) {
            return value instanceof Map<?, ?> map ? new TrackedMap(name, (Map<String, ?>) map, this, null) : value;
        }

        @SuppressWarnings("Immutable") // These bindings last for one evaluation.
        CelFunctionResolver functions() {
            return CelLateFunctionBindings.from(names.functions.entrySet().stream()
                    .map(function -> CelFunctionBinding.from(
                            function.getKey(),
                            Object.class,
                            id -> viewed("'" + id + "'", function.getValue().apply(ExpressionValues.id(id)))))
                    .toList());
        }

        @Override
        public void missed(TrackedMap view, String key) {
            misses.put(key, view);
        }

        @Override
        public void read(String entity, String key) {
            // Nothing in a model goes stale.
        }
    }
}
