package dev.iv4xr.models.diff;

import dev.iv4xr.engine.model.CausalLinks;
import dev.iv4xr.engine.model.EntityProperty;
import dev.iv4xr.engine.model.ExplorerAction;
import dev.iv4xr.specs.expression.ExpressionValues;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Describes the differences between two models in words. */
public final class ModelChangeText {
    private static final Pattern OPEN = Pattern.compile("(?i)(is[_-]?)?open(ed)?");

    private ModelChangeText() {}

    public static String of(ModelComparison.Change change) {
        if (change instanceof ModelComparison.Change.Rewired rewired) {
            return effect(rewired.effect(), rewired.now() ? "now " : "no longer ");
        }
        if (change instanceof ModelComparison.Change.Value value) {
            return when(value.path())
                    + (value.property().property().equals(EntityProperty.EXISTS)
                            ? value.property().entity() + (value.now().equals(true) ? " is still there" : " is gone")
                            : value.property() + " is " + ExpressionValues.show(value.now()) + ", and was "
                                    + ExpressionValues.show(value.before()));
        }
        if (change instanceof ModelComparison.Change.Reach reach) {
            return when(reach.path())
                    + reach.entity()
                    + (reach.now() ? " can now be reached" : " can no longer be reached");
        }
        if (change instanceof ModelComparison.Change.Refusal refusal) {
            List<ExplorerAction> path = refusal.path();
            return when(path.subList(0, path.size() - 1))
                    + path.get(path.size() - 1).label()
                    + (refusal.now() ? " is now refused" : " is no longer refused");
        }
        ModelComparison.Change.Ground ground = (ModelComparison.Change.Ground) change;
        return when(ground.path()) + "other ground can be reached: " + ground.now() + " squares, where it was "
                + ground.before();
    }

    /** @param adverb goes before the verb, and includes its trailing space */
    public static String effect(CausalLinks.Effect effect, String adverb) {
        EntityProperty property = effect.property();
        String change = OPEN.matcher(property.property()).matches()
                ? "opens " + property.entity()
                : property.property().equals(EntityProperty.EXISTS)
                        ? "removes " + property.entity()
                        : "changes " + property;
        return (effect.action() instanceof ExplorerAction.Use use
                        ? use.entity()
                        : effect.action().label()) + " " + adverb + change;
    }

    private static String when(List<ExplorerAction> path) {
        return path.isEmpty()
                ? "at the start, "
                : path.stream().map(ExplorerAction::label).collect(Collectors.joining(", then ", "after ", ": "));
    }
}
