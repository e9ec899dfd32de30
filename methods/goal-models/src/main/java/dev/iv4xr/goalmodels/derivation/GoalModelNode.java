package dev.iv4xr.goalmodels.derivation;

import dev.iv4xr.goalmodels.derivation.GoalModelKeys.Named;
import dev.iv4xr.goalmodels.outline.GoalModelOutline.Kind;
import dev.iv4xr.specs.diagnostic.InvalidInputException;
import dev.iv4xr.specs.language.Fields;
import dev.iv4xr.specs.language.Key;
import dev.iv4xr.specs.yaml.YamlNode;
import java.util.List;
import java.util.Locale;

/** A goal, a softgoal or a plan of an agent. */
record GoalModelNode(Named agent, Kind kind, YamlNode.Scalar key, Fields fields) {

    String name() {
        return key.text();
    }

    String id() {
        return agent.name().text() + "/" + name();
    }

    List<Scenario> scenarios() {
        return fields
                .get(kind == Kind.PLAN ? GoalModelKeys.PLAN_SCENARIOS : GoalModelKeys.GOAL_SCENARIOS, List.of())
                .stream()
                .map(named -> new Scenario(this, named))
                .toList();
    }

    /** The condition that shows that it is fulfilled or has succeeded. */
    YamlNode.Scalar done() {
        return fields.get(kind == Kind.PLAN ? GoalModelKeys.SUCCEEDED : GoalModelKeys.FULFILLED);
    }

    /** @throws InvalidInputException if it lacks this key, which only some cases need */
    YamlNode.Scalar need(Key<YamlNode.Scalar> needed, String purpose) {
        return fields.find(needed)
                .orElseThrow(() -> new InvalidInputException(
                        key.source(),
                        key.describe() + " needs '" + needed.name() + "' " + purpose + ": "
                                + needed.description().toLowerCase(Locale.ROOT).replace(".", "")));
    }

    /** A situation in which a goal or plan is tested. */
    record Scenario(GoalModelNode owner, Named named) {
        String name() {
            return named.name().text();
        }

        boolean succeeds() {
            return !named.fields().get(GoalModelKeys.FAILS, false)
                    && !named.fields().has(GoalModelKeys.BREAKS);
        }

        boolean suits(GoalModelNode end) {
            return named.fields()
                    .find(GoalModelKeys.FOR)
                    .map(names -> names.stream().anyMatch(name -> name.text().equals(end.name())))
                    .orElse(true);
        }
    }
}
