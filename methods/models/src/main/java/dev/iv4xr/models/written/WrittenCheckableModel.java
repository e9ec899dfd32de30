package dev.iv4xr.models.written;

import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.models.checkable.CheckableModel;
import dev.iv4xr.models.checking.TruthValue;
import dev.iv4xr.models.machine.ConfigurationSpace;
import dev.iv4xr.models.machine.MachineConfiguration;
import dev.iv4xr.models.machine.MachineExpression;
import dev.iv4xr.models.machine.MachineTransition;
import dev.iv4xr.models.machine.StateGraph;
import dev.iv4xr.models.machine.StateMachine;
import dev.iv4xr.models.machine.VariableStore;
import dev.iv4xr.specs.expression.ExpressionValues;
import java.nio.file.Path;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Presents a written model to the checker, as the graph of its configurations up to a bound. */
public final class WrittenCheckableModel implements CheckableModel {
    private final WrittenModel model;
    private final StateMachine machine;
    private final ConfigurationSpace space;
    private final IdentityHashMap<Expression, MachineExpression> conditions = new IdentityHashMap<>();

    public WrittenCheckableModel(WrittenModel model, int bound) {
        this.model = model;
        machine = model.machine();
        space = ConfigurationSpace.of(machine, bound);
    }

    @Override
    public StateGraph graph() {
        return space.graph();
    }

    @Override
    public TruthValue truth(Expression condition, int node) {
        MachineConfiguration at = space.configurations().get(node);
        Object value = conditions
                .computeIfAbsent(
                        condition,
                        unused -> new CachedModelExpression(condition, machine.variables(), machine.states(), true))
                .value(variable -> variable == machine.variables().size()
                        ? machine.states().get(at.state())
                        : at.store().get(variable));
        return value.equals(true) ? TruthValue.TRUE : TruthValue.FALSE;
    }

    @Override
    public String step(int label) {
        return machine.edges().get(label).name();
    }

    @Override
    public String describe(int node) {
        MachineConfiguration at = space.configurations().get(node);
        VariableStore first = machine.start().store();
        return machine.states().get(at.state())
                + IntStream.range(0, machine.variables().size())
                        .filter(variable -> !at.store().get(variable).equals(first.get(variable)))
                        .mapToObj(variable -> ", " + machine.variables().get(variable) + " = "
                                + ExpressionValues.show(at.store().get(variable)))
                        .collect(Collectors.joining());
    }

    @Override
    public String whyOpen(int node) {
        return "the bound was reached; raise --bound";
    }

    @Override
    public String extent() {
        return CheckableModel.count(graph().size(), "configuration")
                + (graph().isComplete() ? "" : ", and more past the bound");
    }

    @Override
    public String spec(List<Replay> replays, @Nullable Path folder) {
        Map<String, List<MachineTransition>> tests = new LinkedHashMap<>();
        replays.forEach(replay -> tests.put(
                replay.name(),
                replay.run().once().stream()
                        .map(arc -> machine.edges().get(arc.label()))
                        .toList()));
        return model.spec(model.name() + ", as checked", tests, folder);
    }
}
