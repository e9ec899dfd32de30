package dev.iv4xr.specs.expression;

import dev.iv4xr.engine.agent.AgentExtension;
import dev.iv4xr.specs.rules.PrologProgram;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What an expression can refer to at one place in a spec.
 *
 * @param bound the names that enclosing goals have given
 * @param open whether more params may yet be given
 * @param extensions those that the test's agents will have
 */
public record ExpressionScope(
        Set<String> bound,
        Map<String, Object> params,
        boolean open,
        PrologProgram rules,
        List<AgentExtension.Factory> extensions) {}
