package dev.iv4xr.specs.language;

import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.agent.Operand;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.tactic.Tactic;
import dev.iv4xr.engine.world.Names;
import dev.iv4xr.specs.diagnostic.InvalidInputException;
import dev.iv4xr.specs.expression.PassedParam;
import dev.iv4xr.specs.language.StepDefinition.Shorthand;
import dev.iv4xr.specs.yaml.YamlNode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;

/** The step {@code use}, which reads a named goal or tactic in its place, with its {@code with} as params. */
final class NamedStepCall {
    private static final Key<YamlNode.Mapping> WITH =
            Key.optional("with", ValueTypes.MAPPING, "Values that it sees as params.");

    private NamedStepCall() {}

    static StepDefinition<Goal> goal() {
        return form(
                "goal",
                "That goal from `goals:` succeeded.",
                StepTypes.GOAL,
                (goal, enter) -> scope -> goal.start(enter.apply(scope)));
    }

    static StepDefinition<Tactic> tactic() {
        return form(
                "tactic",
                "Does what that tactic from `tactics:` does.",
                StepTypes.TACTIC,
                (tactic, enter) -> scope -> tactic.start(enter.apply(scope)));
    }

    private static <T> StepDefinition<T> form(
            String kind, String description, ValueType<T> type, BiFunction<T, UnaryOperator<GoalScope>, T> within) {
        Key<String> name = Key.required(kind, ValueTypes.ID, "The name of a " + kind + " under `" + kind + "s:`.");
        return StepDefinition.of("use", description, Shorthand.VALUE, List.of(name, WITH), fields -> {
            ParseContext caller = fields.context();
            Map<String, NamedSteps.Definition> defined =
                    caller.parseState().library.all(kind);
            NamedSteps.Definition definition = defined.get(fields.get(name));
            if (definition == null) {
                throw new InvalidInputException(
                        fields.source(name),
                        "there is no " + kind + " '" + fields.get(name) + "' under " + kind + "s; "
                                + Names.suggest(fields.get(name), defined.keySet()));
            }
            Map<String, Operand<Object>> computed = new LinkedHashMap<>();
            Params params = params(definition, fields, computed);
            ParseContext callee = caller.with(params).keepingOnly("it");
            T step = caller.parseState()
                    .expand(kind, definition, fields.source(name), () -> type.read(definition.body(), callee));
            return computed.isEmpty() ? step : within.apply(step, scope -> enter(scope, computed));
        });
    }

    private static Params params(NamedSteps.Definition definition, Fields use, Map<String, Operand<Object>> computed) {
        ParseContext caller = use.context();
        Params params = caller.params().forUseAt(use.source());
        Map<String, YamlNode.Entry> given =
                use.find(WITH).map(YamlNode.Mapping::entries).orElse(Map.of());
        caller.diagnostics().readAll(given.values(), entry -> {
            String name = entry.key().text();
            if (!definition.params().contains(name)) {
                throw new InvalidInputException(
                        entry.key().source(),
                        definition.name().describe() + " has no use for '" + name + "'; "
                                + Names.suggest(name, definition.params()));
            }
            YamlNode value = caller.params().fillAll(entry.value());
            if (OperandTypes.isComputed(value)) {
                computed.put(
                        name,
                        OperandTypes.ANYTHING.read(
                                OperandTypes.isComputed(entry.value()) ? entry.value() : value, caller));
                params.pass(name, entry.value().source());
            } else {
                params.put(name, value);
            }
            return name;
        });
        definition.defaults().entries().forEach((name, entry) -> {
            if (!given.containsKey(name)) {
                params.declare(name, entry.value(), caller.diagnostics());
            }
        });
        return params;
    }

    private static GoalScope enter(GoalScope caller, Map<String, Operand<Object>> computed) {
        GoalScope scope = caller;
        for (Map.Entry<String, Operand<Object>> argument : computed.entrySet()) {
            scope = scope.binding(
                    new PassedParam(argument.getKey()).binding(),
                    argument.getValue().resolve(caller));
        }
        return scope;
    }
}
