package dev.iv4xr.specs.expression;

import dev.cel.common.CelAbstractSyntaxTree;
import dev.cel.common.ast.CelExpr;
import dev.iv4xr.engine.connector.Source;
import dev.iv4xr.engine.world.Names;
import dev.iv4xr.specs.diagnostic.InvalidInputException;
import java.util.Optional;
import java.util.Set;

/**
 * Checks the literal names in an expression: params, the predicates of its queries, and the arguments of added
 * functions.
 */
final class ReferenceChecker {
    private ReferenceChecker() {}

    /** @throws InvalidInputException for the first that does not exist */
    static void check(CelAbstractSyntaxTree ast, ExpressionScope vocabulary, Source source) {
        ExpressionOutline.nodes(ast).stream()
                .flatMap(node -> problem(node, vocabulary).stream())
                .findFirst()
                .ifPresent(problem -> {
                    throw new InvalidInputException(source, problem);
                });
    }

    private static Optional<String> problem(CelExpr node, ExpressionScope vocabulary) {
        if (node.getKind() == CelExpr.ExprKind.Kind.SELECT) {
            CelExpr.CelSelect select = node.select();
            Set<String> declared = vocabulary.params().keySet();
            boolean missing = !select.testOnly()
                    && select.operand().identOrDefault().name().equals("params")
                    && !declared.contains(select.field());
            return missing && !vocabulary.open()
                    ? Optional.of(
                            "there is no param '" + select.field() + "'; " + Names.suggest(select.field(), declared))
                    : Optional.empty();
        }
        CelExpr.CelCall call = node.callOrDefault();
        Optional<ExpressionFunctions> added = AddedFunctions.declaring(call.function());
        if (added.isPresent()) {
            return added.get().problem(call, vocabulary);
        }
        boolean isQuery = Set.of("holds", "query").contains(call.function())
                && call.args().get(0).getKind() == CelExpr.ExprKind.Kind.CONSTANT;
        return isQuery && !vocabulary.open()
                ? vocabulary.rules().problem(call.args().get(0).constant().stringValue())
                : Optional.empty();
    }
}
