package dev.iv4xr.specs.expression;

import dev.cel.common.ast.CelExpr;
import dev.cel.common.types.CelType;
import dev.cel.compiler.CelCompilerBuilder;
import dev.cel.runtime.CelFunctionBinding;
import dev.iv4xr.engine.agent.GoalScope;
import java.util.List;
import java.util.Optional;

/** More functions for expressions. An implementation is listed in META-INF/services. */
public interface ExpressionFunctions {

    List<String> names();

    /** @param previous the type of {@code prev}, for functions that may be called on it */
    void declare(CelCompilerBuilder builder, CelType previous);

    /** Their values for one agent at one moment. */
    List<CelFunctionBinding> bindings(GoalScope scope);

    /** What is wrong with a call of one of them, as far as that shows before the game starts. */
    Optional<String> problem(CelExpr.CelCall call, ExpressionScope scope);

    /** Whether a trace column that calls this function gets a heatmap of its own. */
    default boolean hasOwnHeatmap(String function) {
        return false;
    }
}
