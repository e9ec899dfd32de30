package dev.iv4xr.specs.expression;

import dev.cel.common.CelAbstractSyntaxTree;
import dev.cel.common.ast.CelConstant;
import dev.cel.common.ast.CelExpr;
import dev.cel.common.navigation.CelNavigableAst;
import dev.cel.common.navigation.CelNavigableExpr;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The names and literals in an expression where a typo could go unnoticed, because the result may not depend on them.
 *
 * @param fields those that it reads without testing for them with has() or in
 * @param asked those that it tests for first
 * @param types the literals that it compares a type with
 * @param ids the literals that it compares an id with
 * @param ranges the text of each list that it calls all on, by its node
 */
public record ExpressionOutline(
        List<Field> fields, List<Field> asked, List<String> types, List<String> ids, Map<Long, String> ranges) {

    /** @param ofItem whether it is of an item in a macro such as exists, whose items may differ in what they have */
    record Field(CelExpr owner, String name, boolean ofItem) {}

    static ExpressionOutline of(CelAbstractSyntaxTree ast) {
        List<CelExpr> nodes = nodes(ast);
        Set<String> items = new HashSet<>();
        List<CelExpr> questions = new ArrayList<>();
        Map<Long, String> ranges = new HashMap<>();
        for (CelExpr node : nodes) {
            switch (node.getKind()) {
                case SELECT -> {
                    if (node.select().testOnly()) {
                        questions.add(node);
                    }
                }
                case COMPREHENSION -> {
                    items.add(node.comprehension().iterVar());
                    // Of the macros, only all begins from true.
                    if (node.comprehension().accuInit().constantOrDefault().equals(CelConstant.ofValue(true))) {
                        CelExpr range = node.comprehension().iterRange();
                        ranges.put(range.id(), "`" + ExpressionExplanation.text(range, ast) + "`");
                    }
                }
                case CALL -> {
                    if (node.call().function().equals("@in")) {
                        questions.add(node);
                    }
                }
                default -> {}
            }
        }
        List<Field> asked =
                questions.stream().flatMap(node -> field(node, items).stream()).toList();
        List<Field> fields = nodes.stream()
                .flatMap(node -> field(node, items).stream())
                .filter(field -> asked.stream().noneMatch(other -> other.name.equals(field.name)))
                .toList();
        return new ExpressionOutline(
                fields,
                asked,
                comparedWith(nodes, arg -> arg.selectOrDefault().field().equals("type")),
                comparedWith(nodes, arg -> arg.selectOrDefault().field().equals("id")),
                Map.copyOf(ranges));
    }

    static List<CelExpr> nodes(CelAbstractSyntaxTree ast) {
        return CelNavigableAst.fromAst(ast)
                .getRoot()
                .allNodes()
                .map(CelNavigableExpr::expr)
                .toList();
    }

    /** The texts on the other side of each ==, != or in that has such an operand. */
    static List<String> comparedWith(List<CelExpr> nodes, Predicate<CelExpr> operand) {
        return textsIn(
                nodes,
                call -> Set.of("_==_", "_!=_", "@in").contains(call.function())
                        && call.args().stream().anyMatch(operand));
    }

    /** The texts that such calls are given, alone or in a list. */
    static List<String> textsIn(List<CelExpr> nodes, Predicate<CelExpr.CelCall> wanted) {
        return nodes.stream()
                .map(CelExpr::callOrDefault)
                .filter(wanted)
                .flatMap(call -> call.args().stream())
                .flatMap(arg -> Stream.concat(Stream.of(arg), arg.listOrDefault().elements().stream()))
                .flatMap(arg -> text(arg).stream())
                .toList();
    }

    private static Optional<Field> field(CelExpr node, Set<String> items) {
        if (node.getKind() == CelExpr.ExprKind.Kind.SELECT) {
            return Optional.of(field(node.select().operand(), node.select().field(), items));
        }
        List<CelExpr> args = node.callOrDefault().args();
        return switch (node.callOrDefault().function()) {
            case "_[_]" -> text(args.get(1)).map(name -> field(args.get(0), name, items));
            case "@in" -> text(args.get(0)).map(name -> field(args.get(1), name, items));
            default -> Optional.empty();
        };
    }

    private static Field field(CelExpr owner, String name, Set<String> items) {
        return new Field(owner, name, mentions(owner, items));
    }

    private static boolean mentions(CelExpr node, Set<String> names) {
        return CelNavigableExpr.fromExpr(node)
                .allNodes()
                .anyMatch(part -> names.contains(part.expr().identOrDefault().name()));
    }

    public static Optional<String> text(CelExpr node) {
        return Optional.of(node.constantOrDefault())
                .filter(constant -> constant.getKind() == CelConstant.Kind.STRING_VALUE)
                .map(CelConstant::stringValue);
    }
}
