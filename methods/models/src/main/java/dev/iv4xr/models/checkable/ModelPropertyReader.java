package dev.iv4xr.models.checkable;

import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.connector.Source;
import dev.iv4xr.engine.temporal.Formula;
import dev.iv4xr.engine.temporal.TemporalProperty;
import dev.iv4xr.engine.world.Names;
import dev.iv4xr.models.checking.ModelProperty;
import dev.iv4xr.specs.diagnostic.InvalidInputException;
import dev.iv4xr.specs.language.Fields;
import dev.iv4xr.specs.language.FormulaGrammar;
import dev.iv4xr.specs.language.Key;
import dev.iv4xr.specs.language.ParseContext;
import dev.iv4xr.specs.language.ValueTypes;
import dev.iv4xr.specs.yaml.YamlNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Reads the properties to check on a model, from its file or from flags. */
public final class ModelPropertyReader {
    public static final String REACHABLE = "reachable";
    public static final String NO_DEAD_END = "no-dead-end";

    /** Each step of a {@code within} is a state of the automaton. */
    private static final int LONGEST_WITHIN = 1000;

    private static final Key<String> NAME = Key.optional("name", ValueTypes.TEXT, "What reports call the property.");

    private final ParseContext context;
    private final Consumer<Expression> validator;

    /** @param validator throws an {@link InvalidInputException} for a condition that the model cannot evaluate */
    public ModelPropertyReader(ParseContext context, Consumer<Expression> validator) {
        this.context = context;
        this.validator = validator;
    }

    /** @throws InvalidInputException after recording all mistakes in the diagnostics */
    public List<ModelProperty> read(List<YamlNode> nodes) {
        return context.diagnostics().readAll(nodes, this::readProperty);
    }

    /** The node that a model file would have in place of this flag. */
    public static YamlNode flag(String key, String condition) {
        Source source = new Source(Path.of("--" + key), 1, 1, condition);
        YamlNode.Entry entry = new YamlNode.Entry(
                new YamlNode.Scalar(key, true, source), new YamlNode.Scalar(condition, false, source));
        return new YamlNode.Mapping(Map.of(key, entry), source);
    }

    private ModelProperty readProperty(YamlNode node) {
        Optional<String> kind = node instanceof YamlNode.Mapping mapping
                ? mapping.entries().keySet().stream()
                        .flatMap(key -> Names.likelyMeant(key, List.of(REACHABLE, NO_DEAD_END)).stream())
                        .findFirst()
                : Optional.empty();
        if (kind.isEmpty()) {
            return temporal(node);
        }
        Key<Expression> key = Key.required(kind.get(), ValueTypes.CONDITION, "The condition of the goal.");
        Fields fields = Fields.read("a property", (YamlNode.Mapping) node, List.of(NAME, key), context);
        Expression goal = fields.get(key);
        validator.accept(goal);
        String name = fields.get(NAME, node.brief());
        return kind.get().equals(REACHABLE)
                ? new ModelProperty.Reachable(name, goal)
                : new ModelProperty.NoDeadEnd(name, goal);
    }

    private ModelProperty temporal(YamlNode node) {
        TemporalProperty property = FormulaGrammar.PROPERTY.read(node, context);
        if (property.agent() != null) {
            throw new InvalidInputException(
                    node.source(), "a model is of one agent, so its properties take no 'agent'");
        }
        ModelProperty readProperty =
                new ModelProperty.Temporal(property.name(), property.formula(), property.mayBeVacuous());
        if (property.formula()
                .nested()
                .anyMatch(part -> part instanceof Formula.Within within && within.cycles() > LONGEST_WITHIN)) {
            throw new InvalidInputException(
                    node.source(), "in a model, 'cycles' counts transitions, and this is past the limit of 1,000");
        }
        context.diagnostics().readAll(readProperty.conditions(), condition -> {
            validator.accept(condition);
            return condition;
        });
        return readProperty;
    }
}
