package dev.iv4xr.specs.expression;

import dev.cel.common.CelAbstractSyntaxTree;
import dev.cel.common.ast.CelExpr;
import dev.cel.parser.CelUnparserFactory;
import dev.cel.runtime.CelEvaluationException;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Lists the values that went into an expression: its properties and calls, without the operators between them. */
final class ExpressionExplanation {
    private final CelAbstractSyntaxTree ast;
    private final Map<Long, Object> values = new HashMap<>();
    private final Set<String> lines = new LinkedHashSet<>();

    private ExpressionExplanation(CelAbstractSyntaxTree ast) {
        this.ast = ast;
    }

    static List<String> of(CelExpression.Compiled compiled, ExpressionEvaluation evaluation) {
        ExpressionExplanation expressionExplanation = new ExpressionExplanation(compiled.ast());
        try {
            var unused = compiled.program()
                    .trace(
                            evaluation,
                            evaluation.functions(),
                            (node, value) -> expressionExplanation.values.put(node.id(), value));
        } catch (CelEvaluationException e) {
            // What was worked out before the error is still worth showing.
            expressionExplanation.values.remove(compiled.ast().getExpr().id());
        }
        expressionExplanation.visit(compiled.ast().getExpr());
        expressionExplanation.lines.addAll(evaluation.unknownIds());
        return List.copyOf(expressionExplanation.lines);
    }

    private void visit(CelExpr node) {
        switch (node.getKind()) {
            case SELECT, IDENT -> show(node);
            case COMPREHENSION -> {
                show(node);
                CelExpr range = node.comprehension().iterRange();
                if (range.getKind() != CelExpr.ExprKind.Kind.IDENT) {
                    visit(range);
                }
            }
            case CALL -> {
                String function = node.call().function();
                boolean operator = !Character.isLetter(function.charAt(0)) && !function.equals("_[_]");
                if (!operator) {
                    show(node);
                }
                if (!CelDialect.FUNCTIONS.contains(function) && !function.equals("_[_]")) {
                    node.call().target().ifPresent(this::visit);
                    node.call().args().forEach(this::visit);
                }
            }
            default -> {}
        }
    }

    private void show(CelExpr node) {
        Object value = values.get(node.id());
        if (value == null) {
            return;
        }
        String text = text(node, ast);
        try {
            lines.add(text + " = " + ExpressionValues.show(ExpressionValues.plain(value)));
        } catch (RuntimeException e) {
            lines.add(text + " has no value that can be shown");
        }
    }

    static String text(CelExpr node, CelAbstractSyntaxTree ast) {
        return CelUnparserFactory.newUnparser()
                .unparse(CelAbstractSyntaxTree.newParsedAst(node, ast.getSource()))
                .replace('"', '\'');
    }
}
