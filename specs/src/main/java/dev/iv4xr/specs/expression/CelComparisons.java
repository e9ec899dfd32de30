package dev.iv4xr.specs.expression;

import com.google.common.primitives.UnsignedLong;
import dev.cel.common.CelOptions;
import dev.cel.runtime.CelFunctionBinding;
import dev.cel.runtime.CelRuntimeBuilder;
import dev.cel.runtime.CelStandardFunctions;
import dev.cel.runtime.CelStandardFunctions.StandardFunction;
import dev.cel.runtime.RuntimeEquality;
import dev.cel.runtime.RuntimeHelpers;
import dev.cel.runtime.standard.CelStandardOverload;
import dev.cel.runtime.standard.GreaterEqualsOperator.GreaterEqualsOverload;
import dev.cel.runtime.standard.GreaterOperator.GreaterOverload;
import dev.cel.runtime.standard.LessEqualsOperator.LessEqualsOverload;
import dev.cel.runtime.standard.LessOperator.LessOverload;
import dev.iv4xr.engine.world.WholeNumbers;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Replaces two parts of CEL's comparisons. CEL's ==, != and in reject values of different kinds only where it knows the
 * types at compile time. And between an integer and a double, it treats NaN as the largest value and -0.0 as less than
 * 0.
 */
final class CelComparisons {
    private static final Set<StandardFunction> EQUALITIES =
            Set.of(StandardFunction.EQUALS, StandardFunction.NOT_EQUALS, StandardFunction.IN);
    private static final Set<CelStandardOverload> MIXED = Set.of(
            LessOverload.LESS_INT64_DOUBLE, LessOverload.LESS_DOUBLE_INT64,
            LessEqualsOverload.LESS_EQUALS_INT64_DOUBLE, LessEqualsOverload.LESS_EQUALS_DOUBLE_INT64,
            GreaterOverload.GREATER_INT64_DOUBLE, GreaterOverload.GREATER_DOUBLE_INT64,
            GreaterEqualsOverload.GREATER_EQUALS_INT64_DOUBLE, GreaterEqualsOverload.GREATER_EQUALS_DOUBLE_INT64,
            LessOverload.LESS_UINT64_DOUBLE, LessOverload.LESS_DOUBLE_UINT64,
            LessEqualsOverload.LESS_EQUALS_UINT64_DOUBLE, LessEqualsOverload.LESS_EQUALS_DOUBLE_UINT64,
            GreaterOverload.GREATER_UINT64_DOUBLE, GreaterOverload.GREATER_DOUBLE_UINT64,
            GreaterEqualsOverload.GREATER_EQUALS_UINT64_DOUBLE, GreaterEqualsOverload.GREATER_EQUALS_DOUBLE_UINT64);

    private interface Order {
        boolean holds(double left, double right);
    }

    private CelComparisons() {}

    // The comparison has no state, and the older runtime has no other way to leave out a function.
    @SuppressWarnings({"Immutable", "deprecation"})
    static CelRuntimeBuilder install(CelRuntimeBuilder builder, CelOptions options) {
        RuntimeEquality standard = RuntimeEquality.create(RuntimeHelpers.create(), options);
        return builder.setStandardEnvironmentEnabled(false)
                .setStandardFunctions(CelStandardFunctions.newBuilder()
                        .filterFunctions(
                                (function, overload) -> !EQUALITIES.contains(function) && !MIXED.contains(overload))
                        .build())
                .addFunctionBindings(mixed("less", (a, b) -> a < b))
                .addFunctionBindings(mixed("less_equals", (a, b) -> a <= b))
                .addFunctionBindings(mixed("greater", (a, b) -> a > b))
                .addFunctionBindings(mixed("greater_equals", (a, b) -> a >= b))
                .addFunctionBindings(
                        CelFunctionBinding.from(
                                "equals",
                                Object.class,
                                Object.class,
                                (a, b) -> standard.objectEquals(copy(comparable(a, b)), copy(b))),
                        CelFunctionBinding.from(
                                "not_equals",
                                Object.class,
                                Object.class,
                                (a, b) -> !standard.objectEquals(copy(comparable(a, b)), copy(b))),
                        CelFunctionBinding.from(
                                "in_list",
                                Object.class,
                                List.class,
                                (a, list) -> standard.inList(copies(list), copy(fitting(a, list)))),
                        CelFunctionBinding.from(
                                "in_map",
                                Object.class,
                                Map.class,
                                (key, map) -> standard.inMap(Collections.unmodifiableMap((Map<?, ?>) map), key)));
    }

    @SuppressWarnings("Immutable") // An Order has no state.
    private static List<CelFunctionBinding> mixed(String name, Order order) {
        return List.of(
                CelFunctionBinding.from(name + "_double_int64", Double.class, Long.class, (a, b) -> holds(order, a, b)),
                CelFunctionBinding.from(name + "_int64_double", Long.class, Double.class, (a, b) -> holds(order, a, b)),
                CelFunctionBinding.from(
                        name + "_double_uint64", Double.class, UnsignedLong.class, (a, b) -> holds(order, a, b)),
                CelFunctionBinding.from(
                        name + "_uint64_double", UnsignedLong.class, Double.class, (a, b) -> holds(order, a, b)));
    }

    /** Converting to doubles can give a wrong answer only if it makes the two equal. */
    private static boolean holds(Order order, Number left, Number right) {
        return left.doubleValue() == right.doubleValue()
                ? order.holds(WholeNumbers.exact(left).compareTo(WholeNumbers.exact(right)), 0)
                : order.holds(left.doubleValue(), right.doubleValue());
    }

    private static Object fitting(Object value, List<?> list) {
        return list.isEmpty() || list.stream().anyMatch(item -> fit(value, item))
                ? value
                : comparable(value, list.get(0));
    }

    private static Object comparable(Object one, Object other) {
        if (!fit(one, other)) {
            throw new ExpressionValues.BadValueException(
                    "it compares " + kind(one) + " with " + kind(other) + ", and those are never equal");
        }
        return one;
    }

    private static boolean fit(Object one, Object other) {
        String first = kind(one);
        String second = kind(other);
        return first.equals(second) || first.isEmpty() || second.isEmpty();
    }

    /** Empty for a value that no game reports, such as null. */
    private static String kind(Object value) {
        if (value instanceof Boolean) {
            return "a truth value";
        }
        if (value instanceof Number) {
            return "a number";
        }
        if (value instanceof String) {
            return "text";
        }
        return value instanceof List ? "a list" : value instanceof Map ? "an entity or a map" : "";
    }

    /**
     * A copy that is safe to compare. Comparing two maps looks up the keys of one in the other, which a {@link
     * TrackedMap} would report as misspelt names. And -0.0, which games report for a thing at rest, must equal 0.
     */
    private static Object copy(Object value) {
        if (value instanceof Double number && number == 0) {
            return 0.0;
        }
        // CEL would round the whole number that this is compared with.
        if (value instanceof Double number && Double.isFinite(number) && WholeNumbers.isLarge(number)) {
            return ExpressionValues.forCel(
                    WholeNumbers.canonical(WholeNumbers.exact(number).toBigInteger()));
        }
        if (value instanceof Map<?, ?> map) {
            Map<Object, Object> members = new HashMap<>();
            map.forEach((key, item) -> members.put(key, copy(item)));
            return members;
        }
        return value instanceof List<?> list ? copies(list) : value;
    }

    private static List<Object> copies(List<?> list) {
        return list.stream().map(CelComparisons::copy).toList();
    }
}
