package dev.iv4xr.models.written;

import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.models.checkable.ModelPropertyReader;
import dev.iv4xr.models.machine.MachineConfiguration;
import dev.iv4xr.models.machine.MachineExpression;
import dev.iv4xr.models.machine.MachineTransition;
import dev.iv4xr.models.machine.StateMachine;
import dev.iv4xr.models.machine.VariableStore;
import dev.iv4xr.specs.diagnostic.Diagnostics;
import dev.iv4xr.specs.diagnostic.InvalidInputException;
import dev.iv4xr.specs.expression.ExpressionCompiler;
import dev.iv4xr.specs.expression.ModelExpression;
import dev.iv4xr.specs.language.Fields;
import dev.iv4xr.specs.language.ParseContext;
import dev.iv4xr.specs.language.ValueTypes;
import dev.iv4xr.specs.yaml.YamlNode;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads the states, variables and transitions of a written model, and records all their mistakes. */
final class MachineReader {
    /** For each edge, the name of the goal that takes it. */
    final List<String> goalNames = new ArrayList<>();

    final TransitionGoals transitionGoals;
    private final Fields top;
    private final ParseContext context;
    private final List<String> states = new ArrayList<>();
    private final Map<String, Integer> stateNumbers = new HashMap<>();
    private final List<String> variables;
    private final List<MachineTransition> edges = new ArrayList<>();

    MachineReader(Fields top, ParseContext context) {
        this.top = top;
        this.context = context;
        variables = top.find(WrittenModelKeys.VARIABLES)
                .map(given -> List.copyOf(given.entries().keySet()))
                .orElse(List.of());
        transitionGoals = new TransitionGoals(top, variables, context);
        for (YamlNode node : top.get(WrittenModelKeys.STATES, List.of())) {
            context.diagnostics()
                    .attempt(() -> ValueTypes.ID.read(node, context))
                    .ifPresent(name -> {
                        if (stateNumbers.putIfAbsent(name, states.size()) == null) {
                            states.add(name);
                        } else {
                            context.diagnostics().error(node.source(), "the state '" + name + "' is listed twice");
                        }
                    });
        }
    }

    /** Empty if the mistakes prevent building a machine. */
    Optional<StateMachine> read() {
        Diagnostics diagnostics = context.diagnostics();
        if (lacksNames()) {
            return Optional.empty();
        }
        top.get(WrittenModelKeys.TRANSITIONS, List.of()).forEach(node -> diagnostics.attempt(() -> transition(node)));
        Optional<Integer> start = diagnostics.attempt(
                () -> top.find(WrittenModelKeys.START).map(this::state).orElse(0));
        return diagnostics
                .attempt(this::initial)
                .flatMap(store -> start.map(
                        state -> StateMachine.of(states, variables, new MachineConfiguration(state, store), edges)));
    }

    /** If the states or variables could not be read, every reference to one would be reported too. */
    private boolean lacksNames() {
        return states.isEmpty() || top.isInvalid(WrittenModelKeys.VARIABLES);
    }

    ModelPropertyReader modelProperties(ParseContext reading) {
        if (lacksNames()) {
            throw InvalidInputException.recorded();
        }
        return new ModelPropertyReader(
                reading.binding(CachedModelExpression.STATE),
                condition -> new CachedModelExpression(condition, variables, states, true));
    }

    private int state(YamlNode node) {
        String name = ValueTypes.ID.read(node, context);
        Integer number = stateNumbers.get(name);
        return number != null ? number : CachedModelExpression.number(name, states, "state", node.source());
    }

    private VariableStore initial() {
        Collection<YamlNode.Entry> entries = top.find(WrittenModelKeys.VARIABLES)
                .map(given -> given.entries().values())
                .orElse(List.of());
        return new VariableStore(context.diagnostics().readAll(entries, entry -> {
            if (!ExpressionCompiler.isFieldName(entry.key().text())) {
                throw new InvalidInputException(
                        entry.key().source(), "the name of a variable is made of letters, digits and _");
            }
            Expression value = ValueTypes.EXPRESSION.read(entry.value(), context);
            if (new ModelExpression(value).uses().contains("vars")) {
                throw new InvalidInputException(value.source(), "a first value may use params, but no variables");
            }
            try {
                return new CachedModelExpression(value, List.of(), states, false)
                        .value(variable -> VariableStore.UNKNOWN);
            } catch (MachineExpression.UndefinedValueException undefinedValueException) {
                throw new InvalidInputException(value.source(), String.valueOf(undefinedValueException.getMessage()));
            }
        }));
    }

    private List<MachineTransition.Update> updates(YamlNode.Mapping set) {
        return context.diagnostics()
                .readAll(
                        set.entries().values(),
                        entry -> new MachineTransition.Update(
                                CachedModelExpression.number(
                                        entry.key().text(),
                                        variables,
                                        "variable",
                                        entry.key().source()),
                                new CachedModelExpression(
                                        ValueTypes.EXPRESSION.read(entry.value(), context), variables, states, false)));
    }

    /** Adds an edge for each of the transition's source states. */
    private String transition(YamlNode node) {
        Diagnostics diagnostics = context.diagnostics();
        Fields fields = Fields.readLeniently(
                "a transition", ValueTypes.MAPPING.read(node, context), WrittenModelKeys.OF_TRANSITION, context);
        MachineExpression guard = fields.find(WrittenModelKeys.WHEN)
                .flatMap(when -> diagnostics.attempt(() -> new CachedModelExpression(when, variables, states, true)))
                .orElse(null);
        Optional<List<MachineTransition.Update>> updates =
                fields.find(WrittenModelKeys.SET).flatMap(set -> diagnostics.attempt(() -> updates(set)));
        Optional<Integer> to =
                fields.find(WrittenModelKeys.TO).flatMap(given -> diagnostics.attempt(() -> state(given)));
        List<Integer> sources = fields.get(WrittenModelKeys.FROM, List.of()).stream()
                .flatMap(given -> diagnostics.attempt(() -> state(given)).stream())
                .distinct()
                .toList();
        String goal = transitionGoals.define(fields, updates.isPresent());
        String name = fields.get(WrittenModelKeys.NAME, goal);
        for (int from : sources) {
            String own = sources.size() == 1 ? name : name + " (from " + states.get(from) + ")";
            edges.add(
                    new MachineTransition(edges.size(), own, from, to.orElse(from), guard, updates.orElse(List.of())));
            goalNames.add(goal);
        }
        return name;
    }
}
