package dev.iv4xr.goalmodels.derivation;

import dev.iv4xr.engine.connector.Source;
import dev.iv4xr.goalmodels.derivation.GoalModel.Link;
import dev.iv4xr.goalmodels.outline.GoalModelOutline;
import dev.iv4xr.goalmodels.outline.GoalModelOutline.Sense;
import dev.iv4xr.goalmodels.outline.GoalModelRollUp;
import dev.iv4xr.specs.diagnostic.Diagnostic;
import dev.iv4xr.specs.diagnostic.Diagnostics;
import dev.iv4xr.specs.yaml.YamlNode;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;

/** Warns of the parts of a goal model that its scenarios leave untested, even if every test passes. */
final class ScenarioGapWarnings {
    private ScenarioGapWarnings() {}

    static void warn(GoalModel model, GoalModelOutline outline, Diagnostics diagnostics) {
        BiConsumer<Source, String> warning = (source, text) -> diagnostics.add(new Diagnostic(false, source, text));
        GoalModelRollUp best = new GoalModelRollUp(
                outline,
                outline.cases().stream()
                        .map(each -> new GoalModelRollUp.CaseResult(each.name(), each.name(), "passed"))
                        .toList());
        Set<String> idle =
                best.unexercised().stream().map(GoalModelOutline.Element::id).collect(Collectors.toSet());
        for (GoalModelNode node : model.nodes()) {
            if (idle.contains(node.id())) {
                warning.accept(
                        node.key().source(), "no case exercises " + node.key().describe());
            }
            Map<String, YamlNode.Scalar> unbroken =
                    new LinkedHashMap<>(node.fields().get(GoalModelKeys.REQUIRES, Map.of()));
            node.scenarios()
                    .forEach(each -> each.named()
                            .fields()
                            .find(GoalModelKeys.BREAKS)
                            .ifPresent(name -> unbroken.remove(name.text())));
            unbroken.forEach(
                    (name, condition) -> warning.accept(condition.source(), "no scenario breaks '" + name + "'"));
        }
        for (Sense sense : Sense.values()) {
            Set<GoalModelOutline.Edge> lacking = Set.copyOf(best.lacking(sense));
            for (Link link : model.links()) {
                if (lacking.contains(link.edge())) {
                    warning.accept(
                            link.source(),
                            link.kind().isInteraction()
                                    ? "no scenario of the agent lists both of these goals: "
                                            + link.edge().id()
                                    : "no scenario gives a " + GoalModelOutline.word(sense) + " case for "
                                            + link.edge().id());
                }
            }
        }
        model.agents().stream()
                .filter(agent -> best.cases(agent.name().text()).isEmpty())
                .forEach(agent -> warning.accept(
                        agent.name().source(),
                        agent.name().describe() + " has no scenario of its own, so its goals never run together"));
    }
}
