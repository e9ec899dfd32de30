package dev.iv4xr.specs.machine;

import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.machine.Configuration;
import dev.iv4xr.engine.machine.Edge;
import dev.iv4xr.engine.machine.Machine;
import dev.iv4xr.engine.machine.Store;
import dev.iv4xr.engine.machine.Term;
import dev.iv4xr.specs.checking.QuestionReader;
import dev.iv4xr.specs.diagnostic.Diagnostics;
import dev.iv4xr.specs.diagnostic.Mistake;
import dev.iv4xr.specs.expression.Calculation;
import dev.iv4xr.specs.expression.Expressions;
import dev.iv4xr.specs.language.Context;
import dev.iv4xr.specs.language.Fields;
import dev.iv4xr.specs.language.Types;
import dev.iv4xr.specs.yaml.Node;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads the states, variables and transitions of a written model, and records all that is wrong with them. */
final class MachineReader {
    /** For each edge, the name of the goal that takes it. */
    final List<String> goalNames = new ArrayList<>();

    final Playbook playbook;
    private final Fields top;
    private final Context context;
    private final List<String> states = new ArrayList<>();
    private final Map<String, Integer> stateNumbers = new HashMap<>();
    private final List<String> variables;
    private final List<Edge> edges = new ArrayList<>();

    MachineReader(Fields top, Context context) {
        this.top = top;
        this.context = context;
        variables = top.find(ModelKeys.VARIABLES)
                .map(given -> List.copyOf(given.entries().keySet()))
                .orElse(List.of());
        playbook = new Playbook(top, variables, context);
        for (Node node : top.get(ModelKeys.STATES, List.of())) {
            context.diagnostics().attempt(() -> Types.ID.read(node, context)).ifPresent(name -> {
                if (stateNumbers.putIfAbsent(name, states.size()) == null) {
                    states.add(name);
                } else {
                    context.diagnostics().mistake(node.source(), "the state '" + name + "' is listed twice");
                }
            });
        }
    }

    /** Empty if it is too wrong to be built. */
    Optional<Machine> read() {
        Diagnostics diagnostics = context.diagnostics();
        if (lacksNames()) {
            return Optional.empty();
        }
        top.get(ModelKeys.TRANSITIONS, List.of()).forEach(node -> diagnostics.attempt(() -> transition(node)));
        Optional<Integer> start = diagnostics.attempt(
                () -> top.find(ModelKeys.START).map(this::state).orElse(0));
        return diagnostics
                .attempt(this::initial)
                .flatMap(store ->
                        start.map(state -> Machine.of(states, variables, new Configuration(state, store), edges)));
    }

    /** If so, whatever names a state or a variable would be reported too. */
    private boolean lacksNames() {
        return states.isEmpty() || top.isSpoilt(ModelKeys.VARIABLES);
    }

    QuestionReader questions(Context reading) {
        if (lacksNames()) {
            throw Mistake.recorded();
        }
        return new QuestionReader(
                reading.binding(ModelTerm.STATE), condition -> new ModelTerm(condition, variables, states, true));
    }

    private int state(Node node) {
        String name = Types.ID.read(node, context);
        Integer number = stateNumbers.get(name);
        return number != null ? number : ModelTerm.number(name, states, "state", node.source());
    }

    private Store initial() {
        Collection<Node.Entry> entries = top.find(ModelKeys.VARIABLES)
                .map(given -> given.entries().values())
                .orElse(List.of());
        return new Store(context.diagnostics().readAll(entries, entry -> {
            if (!Expressions.isFieldName(entry.key().text())) {
                throw new Mistake(entry.key().source(), "the name of a variable is made of letters, digits and _");
            }
            Expression value = Types.EXPRESSION.read(entry.value(), context);
            if (new Calculation(value).uses().contains("vars")) {
                throw new Mistake(value.source(), "a first value may use params, but no variables");
            }
            try {
                return new ModelTerm(value, List.of(), states, false).value(variable -> Store.UNKNOWN);
            } catch (Term.Undefined undefined) {
                throw new Mistake(value.source(), String.valueOf(undefined.getMessage()));
            }
        }));
    }

    private List<Edge.Update> updates(Node.Mapping set) {
        return context.diagnostics()
                .readAll(
                        set.entries().values(),
                        entry -> new Edge.Update(
                                ModelTerm.number(
                                        entry.key().text(),
                                        variables,
                                        "variable",
                                        entry.key().source()),
                                new ModelTerm(
                                        Types.EXPRESSION.read(entry.value(), context), variables, states, false)));
    }

    /** It gives an edge for each state that it leaves. */
    private String transition(Node node) {
        Diagnostics diagnostics = context.diagnostics();
        Fields fields = Fields.readWhatFits(
                "a transition", Types.MAPPING.read(node, context), ModelKeys.OF_TRANSITION, context);
        Term guard = fields.find(ModelKeys.WHEN)
                .flatMap(when -> diagnostics.attempt(() -> new ModelTerm(when, variables, states, true)))
                .orElse(null);
        Optional<List<Edge.Update>> updates =
                fields.find(ModelKeys.SET).flatMap(set -> diagnostics.attempt(() -> updates(set)));
        Optional<Integer> to = fields.find(ModelKeys.TO).flatMap(given -> diagnostics.attempt(() -> state(given)));
        List<Integer> sources = fields.get(ModelKeys.FROM, List.of()).stream()
                .flatMap(given -> diagnostics.attempt(() -> state(given)).stream())
                .distinct()
                .toList();
        String goal = playbook.define(fields, updates.isPresent());
        String name = fields.get(ModelKeys.NAME, goal);
        for (int from : sources) {
            String own = sources.size() == 1 ? name : name + " (from " + states.get(from) + ")";
            edges.add(new Edge(edges.size(), own, from, to.orElse(from), guard, updates.orElse(List.of())));
            goalNames.add(goal);
        }
        return name;
    }
}
