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
            return wire(rewired.wire(), rewired.now() ? "now " : "no longer ");
        }
        if (change instanceof ModelComparison.Change.Value value) {
            return when(value.way())
                    + (value.fact().property().equals(EntityProperty.EXISTS)
                            ? value.fact().entity() + (value.now().equals(true) ? " is still there" : " is gone")
                            : value.fact() + " is " + ExpressionValues.show(value.now()) + ", and was "
                                    + ExpressionValues.show(value.before()));
        }
        if (change instanceof ModelComparison.Change.Reach reach) {
            return when(reach.way())
                    + reach.entity()
                    + (reach.now() ? " can now be reached" : " can no longer be reached");
        }
        if (change instanceof ModelComparison.Change.Refusal refusal) {
            List<ExplorerAction> way = refusal.way();
            return when(way.subList(0, way.size() - 1))
                    + way.get(way.size() - 1).label()
                    + (refusal.now() ? " is now refused" : " is no longer refused");
        }
        ModelComparison.Change.Ground ground = (ModelComparison.Change.Ground) change;
        return when(ground.way()) + "other ground can be reached: " + ground.now() + " squares, where it was "
                + ground.before();
    }

    /**
     * @param adverb goes before the verb, and includes its trailing space
     */
    public static String wire(CausalLinks.Effect wire, String adverb) {
        EntityProperty fact = wire.fact();
        String effect = OPEN.matcher(fact.property()).matches()
                ? "opens " + fact.entity()
                : fact.property().equals(EntityProperty.EXISTS) ? "removes " + fact.entity() : "changes " + fact;
        return (wire.action() instanceof ExplorerAction.Use use
                        ? use.entity()
                        : wire.action().label()) + " " + adverb + effect;
    }

    private static String when(List<ExplorerAction> way) {
        return way.isEmpty()
                ? "at the start, "
                : way.stream().map(ExplorerAction::label).collect(Collectors.joining(", then ", "after ", ": "));
    }
}
