package dev.iv4xr.specs.expression;

import com.google.common.primitives.UnsignedLong;
import dev.cel.checker.CelStandardDeclarations;
import dev.cel.common.CelFunctionDecl;
import dev.cel.common.CelOptions;
import dev.cel.common.CelOverloadDecl;
import dev.cel.common.types.CelType;
import dev.cel.common.types.ListType;
import dev.cel.common.types.MapType;
import dev.cel.common.types.SimpleType;
import dev.cel.compiler.CelCompiler;
import dev.cel.compiler.CelCompilerBuilder;
import dev.cel.compiler.CelCompilerFactory;
import dev.cel.parser.CelStandardMacro;
import dev.cel.runtime.CelFunctionBinding;
import dev.cel.runtime.CelRuntime;
import dev.cel.runtime.CelRuntimeBuilder;
import dev.cel.runtime.CelRuntimeFactory;
import dev.iv4xr.engine.world.WholeNumbers;
import java.math.BigInteger;
import java.util.List;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What specs add to CEL: the names that they see, and arithmetic that mixes whole and decimal numbers. */
final class CelDialect {
    static final int MAX_ITERATIONS = 1_000_000;
    static final List<String> VARIABLES = List.of("agent", "world", "prev", "vars", "params", "entities", "message");
    static final List<String> FUNCTIONS = Stream.concat(
                    Stream.of("entity", "seen", "visible", "reachable", "distance", "holds", "query", "shows"),
                    AddedFunctions.NAMES.stream())
            .toList();

    /** @param exact for whole numbers; null for an operator whose result need not be whole */
    private record Operator(
            String function,
            DoubleBinaryOperator apply,
            @Nullable BinaryOperator<BigInteger> exact) {
        /** Large whole numbers would lose their last digits as doubles. */
        Object mixed(Number left, Number right) {
            double rounded = apply.applyAsDouble(left.doubleValue(), right.doubleValue());
            boolean large = WholeNumbers.isLarge(left) || WholeNumbers.isLarge(right) || WholeNumbers.isLarge(rounded);
            if (exact == null
                    || !large
                    || !Double.isFinite(rounded)
                    || left.doubleValue() % 1 != 0
                    || right.doubleValue() % 1 != 0) {
                return rounded;
            }
            return ExpressionValues.forCel(WholeNumbers.canonical(exact.apply(
                    WholeNumbers.exact(left).toBigInteger(),
                    WholeNumbers.exact(right).toBigInteger())));
        }

        /** For a signed and an unsigned integer. A result that does not fit in 64 bits is an error, as it is in CEL. */
        Object whole(Number left, Number right) {
            BigInteger second = WholeNumbers.exact(right).toBigInteger();
            BinaryOperator<BigInteger> operation = exact == null ? BigInteger::divide : exact;
            if (second.signum() == 0 && (exact == null || function.equals("_%_"))) {
                throw new ExpressionValues.BadValueException("it divides by zero");
            }
            BigInteger result = operation.apply(WholeNumbers.exact(left).toBigInteger(), second);
            if (result.bitLength() < Long.SIZE) {
                return result.longValue();
            }
            if (result.signum() < 0 || result.bitLength() > Long.SIZE) {
                throw new ExpressionValues.BadValueException(result + " does not fit in 64 bits");
            }
            return ExpressionValues.forCel(result);
        }

        CelType mixedType() {
            return exact == null ? SimpleType.DOUBLE : SimpleType.DYN;
        }
    }

    private static final List<Operator> OPERATORS = List.of(
            new Operator("_+_", (a, b) -> a + b, BigInteger::add),
            new Operator("_-_", (a, b) -> a - b, BigInteger::subtract),
            new Operator("_*_", (a, b) -> a * b, BigInteger::multiply),
            new Operator("_/_", (a, b) -> a / b, null),
            new Operator("_%_", (a, b) -> a % b, BigInteger::remainder));

    private static final CelOptions OPTIONS = CelOptions.current()
            .enableHeterogeneousNumericComparisons(true)
            .enablePrattParser(true)
            .populateMacroCalls(true)
            .comprehensionMaxIterations(MAX_ITERATIONS)
            .build();

    // The newer runtime ignores added overloads of an operator when an operand's type is known only at run time.
    @SuppressWarnings("deprecation")
    static final CelRuntime RUNTIME = runtime(CelRuntimeFactory.legacyCelRuntimeBuilder());

    private CelDialect() {}

    @SuppressWarnings("Immutable") // The operators are pure functions.
    private static CelRuntime runtime(CelRuntimeBuilder builder) {
        for (Operator operator : OPERATORS) {
            builder.addFunctionBindings(
                    CelFunctionBinding.from(operator.function + "di", Double.class, Long.class, operator::mixed),
                    CelFunctionBinding.from(operator.function + "id", Long.class, Double.class, operator::mixed),
                    CelFunctionBinding.from(
                            operator.function + "du", Double.class, UnsignedLong.class, operator::mixed),
                    CelFunctionBinding.from(
                            operator.function + "ud", UnsignedLong.class, Double.class, operator::mixed),
                    CelFunctionBinding.from(operator.function + "iu", Long.class, UnsignedLong.class, operator::whole),
                    CelFunctionBinding.from(operator.function + "ui", UnsignedLong.class, Long.class, operator::whole));
        }
        return CelComparisons.install(builder, OPTIONS)
                .addFunctionBindings(CelFunctionBinding.from("_%_dd", Double.class, Double.class, (a, b) -> a % b))
                .setOptions(OPTIONS)
                .build();
    }

    /**
     * @param bound the names that enclosing goals have given
     * @param lenient whether == and != take any two types. CEL's own would refuse a whole and a decimal number.
     */
    @SuppressWarnings("deprecation") // As for the runtime, there is no other way to leave out a function.
    static CelCompiler compiler(Set<String> bound, boolean lenient) {
        CelCompilerBuilder builder = CelCompilerFactory.standardCelCompilerBuilder()
                .setOptions(OPTIONS)
                .setStandardMacros(CelStandardMacro.STANDARD_MACROS);
        if (lenient) {
            builder.setStandardEnvironmentEnabled(false)
                    .setStandardDeclarations(CelStandardDeclarations.newBuilder()
                            .excludeFunctions(
                                    CelStandardDeclarations.StandardFunction.EQUALS,
                                    CelStandardDeclarations.StandardFunction.NOT_EQUALS)
                            .build());
            declare(builder, "_==_", "equals", SimpleType.BOOL, SimpleType.DYN, SimpleType.DYN);
            declare(builder, "_!=_", "not_equals", SimpleType.BOOL, SimpleType.DYN, SimpleType.DYN);
        }
        CelType record = MapType.create(SimpleType.STRING, SimpleType.DYN);
        VARIABLES.forEach(name -> builder.addVar(name, name.equals("entities") ? ListType.create(record) : record));
        bound.forEach(name -> builder.addVar(name, SimpleType.DYN));
        for (Operator operator : OPERATORS) {
            String name = operator.function;
            declare(builder, name, name + "di", operator.mixedType(), SimpleType.DOUBLE, SimpleType.INT);
            declare(builder, name, name + "id", operator.mixedType(), SimpleType.INT, SimpleType.DOUBLE);
            declare(builder, name, name + "du", operator.mixedType(), SimpleType.DOUBLE, SimpleType.UINT);
            declare(builder, name, name + "ud", operator.mixedType(), SimpleType.UINT, SimpleType.DOUBLE);
            declare(builder, name, name + "iu", SimpleType.DYN, SimpleType.INT, SimpleType.UINT);
            declare(builder, name, name + "ui", SimpleType.DYN, SimpleType.UINT, SimpleType.INT);
        }
        declare(builder, "_%_", "_%_dd", SimpleType.DOUBLE, SimpleType.DOUBLE, SimpleType.DOUBLE);
        declare(builder, "entity", "entity", record, SimpleType.DYN);
        declare(builder, "distance", "distance", SimpleType.DOUBLE, SimpleType.DYN, SimpleType.DYN);
        for (String test : List.of("seen", "visible", "reachable", "shows")) {
            declare(builder, test, test, SimpleType.BOOL, SimpleType.DYN);
        }
        for (String asking : List.of("holds", "query")) {
            CelType result = asking.equals("holds") ? SimpleType.BOOL : ListType.create(record);
            builder.addFunctionDeclarations(CelFunctionDecl.newFunctionDeclaration(
                    asking,
                    CelOverloadDecl.newGlobalOverload(asking, result, SimpleType.STRING),
                    CelOverloadDecl.newGlobalOverload(asking + "_with", result, SimpleType.STRING, SimpleType.DYN)));
        }
        AddedFunctions.ALL.forEach(functions -> functions.declare(builder, record));
        return builder.build();
    }

    private static void declare(
            CelCompilerBuilder builder, String function, String overload, CelType result, CelType... parameters) {
        builder.addFunctionDeclarations(CelFunctionDecl.newFunctionDeclaration(
                function, CelOverloadDecl.newGlobalOverload(overload, result, parameters)));
    }
}
