package dev.iv4xr.specs.expression;

import dev.cel.common.ast.CelExpr;
import dev.iv4xr.engine.agent.EntityRef;
import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.agent.PreviousState;
import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.world.Names;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Finds misspelt names that caused no error, because CEL skips or ignores errors on one side of || and &&. */
record MisspeltNames(GoalScope scope, Map<String, TrackedMap> misses) {
    private static final Set<String> BUILT_IN =
            Set.of("id", "type", "position", "children", "cycle", "time", "scene", "phase", "alive");

    Optional<String> problem(ExpressionOutline outline) {
        for (ExpressionOutline.Field field : outline.fields()) {
            Optional<String> problem = problem(field, outline);
            if (problem.isPresent()) {
                return problem;
            }
        }
        for (ExpressionOutline.Field field : outline.asked()) {
            if (!BUILT_IN.contains(field.name()) && (field.ofItem() || isOfGame(field))) {
                scope.agent().vacuityWarnings().askedForProperty(field.name());
            }
        }
        for (String id : outline.ids()) {
            if (!id.equals(scope.belief().now().self().id())) {
                scope.agent().vacuityWarnings().askedForId(id);
            }
        }
        for (String type : outline.types()) {
            Optional<String> problem = scope.agent().vacuityWarnings().askedForType(type);
            if (problem.isPresent()) {
                return problem;
            }
        }
        return Optional.empty();
    }

    private Optional<String> problem(ExpressionOutline.Field field, ExpressionOutline outline) {
        String name = field.name();
        TrackedMap missed = misses.get(name);
        if (missed != null
                && outline.fields().stream()
                        .noneMatch(other -> other.ofItem() && other.name().equals(name))) {
            return Optional.of(missed.lacks(name));
        }
        Belief belief = scope.belief();
        if (BUILT_IN.contains(name)
                || belief.propertyNames().contains(name)
                || belief.now().world().containsKey(name)
                || belief.now().widgets().stream()
                        .anyMatch(widget -> widget.asEntity().properties().containsKey(name))
                || (missed == null && !isOfGame(field))) {
            return Optional.empty();
        }
        // The name may be missing only for now, so it is reported only if it is close to a known one.
        Set<String> known = new HashSet<>(BUILT_IN);
        known.addAll(belief.propertyNames());
        known.addAll(belief.now().world().keySet());
        return Names.slipFor(name, known)
                .map(meant -> "nothing seen has a property '" + name + "'; did you mean '" + meant + "'?");
    }

    private boolean isOfGame(ExpressionOutline.Field field) {
        String owner = field.owner().identOrDefault().name();
        boolean ofPrev = field.owner().getKind() == CelExpr.ExprKind.Kind.SELECT
                && field.owner().select().operand().identOrDefault().name().equals(PreviousState.NAME);
        return ofPrev
                || owner.equals("agent")
                || owner.equals("world")
                || field.owner().callOrDefault().function().equals("entity")
                || (!field.ofItem() && scope.bindings().get(owner) instanceof EntityRef);
    }
}
