package dev.iv4xr.specs.expression;

import dev.cel.common.CelAbstractSyntaxTree;
import dev.cel.common.ast.CelExpr;
import dev.cel.runtime.CelEvaluationException;
import dev.cel.runtime.CelRuntime;
import dev.iv4xr.engine.agent.Doubts;
import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.agent.Reading;
import dev.iv4xr.engine.agent.Scope;
import dev.iv4xr.engine.connector.Source;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** A compiled expression at one place in a spec. */
record CelExpression(String text, Source source, Compiled compiled, Vocabulary vocabulary) implements Expression {

    record Compiled(CelAbstractSyntaxTree ast, CelRuntime.Program program, Outline outline) {}

    @Override
    public Reading read(Scope scope) {
        Evaluation evaluation = new Evaluation(scope, vocabulary);
        try {
            Reading value = new Reading.Value(
                    Values.plain(evaluate(evaluation, scope.agent().doubts())), evaluation.entitiesRead());
            return evaluation
                    .spelling()
                    .problem(compiled.outline)
                    .<Reading>map(Reading.Broken::new)
                    .orElse(value);
        } catch (CelEvaluationException | Values.Unfit e) {
            return evaluation.diagnose(e);
        }
    }

    /** It looks on, which is slower, only until the list of each all has had an item. */
    private Object evaluate(Evaluation evaluation, Doubts doubts) throws CelEvaluationException {
        Map<Long, String> watched = new HashMap<>(0);
        compiled.outline.ranges().forEach((node, list) -> {
            if (!doubts.hadItems(list)) {
                watched.put(node, list);
            }
        });
        if (watched.isEmpty()) {
            return compiled.program.eval(evaluation, evaluation.functions());
        }
        return compiled.program.trace(evaluation, evaluation.functions(), (node, value) -> {
            String list = watched.get(node.id());
            if (list != null) {
                doubts.ranged(
                        list,
                        value instanceof Map<?, ?> map
                                ? !map.keySet().isEmpty()
                                : !List.of().equals(value));
            }
        });
    }

    @Override
    public List<String> explain(Scope scope) {
        return Explanation.of(compiled, new Evaluation(scope, vocabulary));
    }

    @Override
    public Set<String> worldOnly() {
        List<CelExpr> nodes = Outline.nodes(compiled.ast);
        boolean readsMore = nodes.stream()
                .anyMatch(
                        node -> Dialect.FUNCTIONS.contains(node.callOrDefault().function())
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
    public boolean isFelt() {
        return text.contains("emotion") && Outline.nodes(compiled.ast).stream().anyMatch(Sentiment::isCall);
    }
}
