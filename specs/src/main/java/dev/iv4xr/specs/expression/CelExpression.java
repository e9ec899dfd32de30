package dev.iv4xr.specs.expression;

import dev.cel.common.CelAbstractSyntaxTree;
import dev.cel.common.ast.CelExpr;
import dev.cel.runtime.CelEvaluationException;
import dev.cel.runtime.CelRuntime;
import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.agent.ExpressionResult;
import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.agent.VacuityWarnings;
import dev.iv4xr.engine.connector.Source;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** A compiled expression at one place in a spec. */
record CelExpression(String text, Source source, Compiled compiled, ExpressionScope vocabulary) implements Expression {

    private static final Set<String> ON_SCREEN = Set.of("world.widgets", "world.phase", "world.scene", "agent.alive");

    record Compiled(CelAbstractSyntaxTree ast, CelRuntime.Program program, ExpressionOutline outline) {}

    @Override
    public ExpressionResult read(GoalScope scope) {
        ExpressionEvaluation evaluation = new ExpressionEvaluation(scope, vocabulary);
        try {
            ExpressionResult value = new ExpressionResult.Value(
                    ExpressionValues.plain(evaluate(evaluation, scope.agent().vacuityWarnings())),
                    evaluation.entitiesRead());
            return evaluation
                    .spelling()
                    .problem(compiled.outline)
                    .<ExpressionResult>map(ExpressionResult.Invalid::new)
                    .orElse(value);
        } catch (CelEvaluationException | ExpressionValues.BadValueException e) {
            return evaluation.diagnose(e);
        }
    }

    /** Traces the evaluation, which is slower, only until each list that {@code all} ranges over has had an item. */
    private Object evaluate(ExpressionEvaluation evaluation, VacuityWarnings vacuityWarnings)
            throws CelEvaluationException {
        Map<Long, String> watched = new HashMap<>(0);
        compiled.outline.ranges().forEach((node, list) -> {
            if (!vacuityWarnings.hadItems(list)) {
                watched.put(node, list);
            }
        });
        if (watched.isEmpty()) {
            return compiled.program.eval(evaluation, evaluation.functions());
        }
        return compiled.program.trace(evaluation, evaluation.functions(), (node, value) -> {
            String list = watched.get(node.id());
            if (list != null) {
                vacuityWarnings.ranged(
                        list,
                        value instanceof Map<?, ?> map
                                ? !map.keySet().isEmpty()
                                : !List.of().equals(value));
            }
        });
    }

    @Override
    public List<String> explain(GoalScope scope) {
        return ExpressionExplanation.of(compiled, new ExpressionEvaluation(scope, vocabulary));
    }

    @Override
    public Set<String> worldOnly() {
        List<CelExpr> nodes = ExpressionOutline.nodes(compiled.ast);
        boolean readsMore = nodes.stream()
                .anyMatch(node ->
                        CelDialect.FUNCTIONS.contains(node.callOrDefault().function())
                                || !Set.of("", "world", "params", "vars")
                                        .contains(node.identOrDefault().name()));
        return readsMore
                ? Set.of()
                : nodes.stream()
                        .map(CelExpr::selectOrDefault)
                        .filter(select ->
                                select.operand().identOrDefault().name().equals("world"))
                        .map(CelExpr.CelSelect::field)
                        .collect(Collectors.toSet());
    }

    @Override
    public boolean readsScreen() {
        return ExpressionOutline.nodes(compiled.ast).stream().anyMatch(node -> {
            CelExpr.CelSelect select = node.selectOrDefault();
            return node.callOrDefault().function().equals("shows")
                    || ON_SCREEN.contains(select.operand().identOrDefault().name() + "." + select.field());
        });
    }

    @Override
    public boolean hasOwnHeatmap() {
        return ExpressionOutline.nodes(compiled.ast).stream()
                .map(node -> node.callOrDefault().function())
                .anyMatch(function -> AddedFunctions.declaring(function)
                        .filter(added -> added.hasOwnHeatmap(function))
                        .isPresent());
    }
}
