package dev.iv4xr.goalmodels.derivation;

import dev.iv4xr.engine.connector.Source;
import dev.iv4xr.goalmodels.derivation.GoalModelKeys.Named;
import dev.iv4xr.goalmodels.outline.GoalModelOutline;
import dev.iv4xr.goalmodels.outline.GoalModelOutline.Kind;
import dev.iv4xr.goalmodels.outline.GoalModelOutline.Level;
import dev.iv4xr.goalmodels.outline.GoalModelOutline.Sense;
import dev.iv4xr.specs.diagnostic.InvalidInputException;
import dev.iv4xr.specs.language.Fields;
import dev.iv4xr.specs.language.JsonSchemas;
import dev.iv4xr.specs.yaml.YamlNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Builds one derived test from an agent, a scenario, and the steps that start and check its goals and plans. */
final class DerivedTestBuilder {
    private static final long DEFAULT_BUDGET = 1000;
    private static final long DEFAULT_PATIENCE = 50;
    private static final String ASKED = "asked for ";

    /**
     * The variable that records whether the failure condition held before the agent began, in which case it proves
     * nothing.
     */
    private static final String HELD = "heldAtStart";

    /** A finished case. Mistakes in its generated steps are reported at {@code source}. */
    record DerivedTest(GoalModelOutline.Case outline, Map<String, Object> keys, Source source) {}

    final List<Object> steps = new ArrayList<>();
    final List<Object> properties = new ArrayList<>();
    private final GoalModel model;
    private final Named agent;
    private final Named scenario;
    private final Set<GoalModelNode> exercised = new LinkedHashSet<>();
    private final List<GoalModelNode> begun = new ArrayList<>();
    private @Nullable GoalModelNode unanswered;
    private @Nullable GoalModelNode asked;

    DerivedTestBuilder(GoalModel model, Named agent, Named scenario) {
        this.model = model;
        this.agent = agent;
        this.scenario = scenario;
    }

    /** Starts a test that first checks the scenario's preconditions. */
    static DerivedTestBuilder in(GoalModel model, GoalModelNode.Scenario scenario) {
        DerivedTestBuilder builder =
                new DerivedTestBuilder(model, scenario.owner().agent(), scenario.named());
        Optional<String> broken =
                scenario.named().fields().find(GoalModelKeys.BREAKS).map(YamlNode.Scalar::text);
        scenario.owner().fields().get(GoalModelKeys.REQUIRES, Map.of()).forEach((name, condition) -> {
            if (broken.isEmpty()) {
                builder.steps.add(DerivedSteps.check("precondition: " + name, condition));
            } else if (broken.get().equals(name)) {
                builder.steps.add(DerivedSteps.check("broken precondition: " + name, DerivedSteps.not(condition)));
            }
        });
        return builder;
    }

    long budget() {
        return agent.fields().get(GoalModelKeys.BUDGET, DEFAULT_BUDGET);
    }

    long patience() {
        return agent.fields().get(GoalModelKeys.PATIENCE, DEFAULT_PATIENCE);
    }

    void exercise(GoalModelNode node) {
        exercised.add(node);
    }

    /** The steps that start a plan, or give the agent a goal. */
    List<Object> begin(GoalModelNode node) {
        exercise(node);
        begun.add(node);
        return DerivedSteps.of(node.fields().get(node.kind() == Kind.PLAN ? GoalModelKeys.START : GoalModelKeys.ADOPT));
    }

    /** A goal that is already done would pass without the agent doing anything. */
    void requireUndone(GoalModelNode node) {
        steps.add(DerivedSteps.check(node.name() + " is not done yet", DerivedSteps.not(node.done())));
    }

    void awaitDone(GoalModelNode node) {
        exercise(node);
        String verb = node.kind() == Kind.PLAN ? " succeeds" : " is fulfilled";
        steps.add(DerivedSteps.await(node.name() + verb, node.done(), budget()));
    }

    /** Starts a plan or a goal, and checks how it ends. */
    void attempt(GoalModelNode node, boolean succeeds) {
        requireUndone(node);
        if (!succeeds) {
            expectFailure(node);
        } else if (node.fields().has(GoalModelKeys.FAILED)) {
            YamlNode.Scalar failed = node.fields().get(GoalModelKeys.FAILED);
            steps.add(DerivedSteps.set(HELD, failed));
            steps.addAll(begin(node));
            String ended =
                    DerivedSteps.either(node.done()) + " || !vars." + HELD + " && " + DerivedSteps.either(failed);
            steps.add(DerivedSteps.await(node.name() + " ends", ended, budget()));
            steps.add(DerivedSteps.check(node.name() + " succeeds", node.done()));
        } else {
            steps.addAll(begin(node));
            awaitDone(node);
        }
    }

    /** Unless the agent shows that it has stopped trying, it is watched for as long as a success could take. */
    private void expectFailure(GoalModelNode node) {
        boolean isPlan = node.kind() == Kind.PLAN;
        YamlNode.Scalar sign = isPlan
                ? node.need(GoalModelKeys.FAILED, "for a scenario in which it fails")
                : node.need(GoalModelKeys.OTHERWISE, "for its negative cases");
        steps.add(DerivedSteps.set(HELD, sign));
        List<Object> watch = new ArrayList<>(begin(node));
        watch.add(DerivedSteps.await(
                isPlan ? node.name() + " fails" : "the agent copes without " + node.name(), sign, budget()));
        watch.add(Map.of("if", JsonSchemas.of("that", "vars." + HELD, "then", DerivedSteps.pause(budget()))));
        if (!isPlan) {
            watch.add(DerivedSteps.pause(patience()));
            watch.add(DerivedSteps.check("it still does", sign));
        }
        String surprise = node.name() + (isPlan ? " succeeds, though it cannot" : " is fulfilled, though it cannot be");
        steps.add(DerivedSteps.unless(node.done(), surprise, watch));
        steps.add(DerivedSteps.check(node.name() + " is still not done", DerivedSteps.not(node.done())));
    }

    /** Makes the mock of this delegated goal receive the request and do nothing. */
    void leaveUnanswered(GoalModelNode goal) {
        unanswered = goal;
    }

    void requireAsked(GoalModelNode goal) {
        asked = goal;
        steps.add(JsonSchemas.of("name", "the mock was asked", "receive", ASKED + goal.name(), "budget", budget()));
    }

    /** Adds the scenario's own conditions and properties. */
    void addScenarioChecks() {
        scenario.fields()
                .get(GoalModelKeys.THEN, List.of())
                .forEach(condition -> steps.add(Map.of("assert", condition)));
        properties.addAll(scenario.fields().get(GoalModelKeys.PROPERTIES, List.of()));
    }

    DerivedTest finish(String title, Level level, boolean positive, String about) {
        Sense sense = positive ? Sense.POSITIVE : Sense.NEGATIVE;
        String name = agent.name().text() + ": " + title;
        Map<String, Object> keys = JsonSchemas.of(
                "name", name, "tags", List.of(GoalModelOutline.word(level), GoalModelOutline.word(sense)));
        scenario.fields().find(GoalModelKeys.SUT).ifPresent(sut -> keys.put("sut", sut));
        scenario.fields().find(GoalModelKeys.SETUP).ifPresent(setup -> keys.put("setup", setup));
        YamlNode.Scalar id = model.idOf(agent.name().text());
        Map<String, Object> mocks = mocks(id);
        if (mocks.isEmpty()) {
            keys.putAll(JsonSchemas.of("agent", id, "goal", steps));
        } else {
            Map<String, Object> cast = JsonSchemas.of(id.text(), Map.of("goal", steps));
            cast.putAll(mocks);
            keys.put("agents", cast);
        }
        if (!properties.isEmpty()) {
            keys.put("properties", properties);
        }
        List<String> ids = exercised.stream().map(GoalModelNode::id).toList();
        return new DerivedTest(
                new GoalModelOutline.Case(name, level, sense, about, ids),
                keys,
                scenario.name().source());
    }

    /** One mock for each agent that the test's goals may delegate to. */
    private Map<String, Object> mocks(YamlNode.Scalar asker) {
        Map<String, List<Object>> handlers = new LinkedHashMap<>();
        Map<String, Object> guards = new HashMap<>();
        for (GoalModelNode goal : model.delegatedBeneath(begun)) {
            Fields delegation = goal.fields().get(GoalModelKeys.DELEGATED);
            YamlNode.Scalar mock = model.idOf(delegation.get(GoalModelKeys.TO).text());
            if (mock.text().equals(asker.text())) {
                throw new InvalidInputException(
                        delegation.source(GoalModelKeys.TO), "a mock needs another id than the agent under test");
            }
            List<Object> answer = new ArrayList<>();
            answer.add(Map.of("send", JsonSchemas.of("to", asker, "message", ASKED + goal.name())));
            Object when = delegation.get(GoalModelKeys.WHEN);
            if (goal.equals(asked)) {
                // Otherwise the mock would do the work, and report a request, though the agent did nothing.
                guards.put(
                        mock.text(),
                        DerivedSteps.unless(
                                when, "'when' holds before the agent has asked for " + goal.name(), "succeed"));
            }
            if (goal.equals(unanswered)) {
                // A request that stays open must not keep the mock from its other work.
                answer.add(DerivedSteps.set("ignoring", true));
                when = "!has(vars.ignoring) && " + DerivedSteps.either(delegation.get(GoalModelKeys.WHEN));
            } else {
                answer.addAll(DerivedSteps.of(delegation.get(GoalModelKeys.MOCK)));
            }
            handlers.computeIfAbsent(mock.text(), unused -> new ArrayList<>())
                    .add(JsonSchemas.of("when", when, "do", answer));
        }
        Map<String, Object> mocks = new LinkedHashMap<>();
        Object idle = Map.of("wait", Map.of("until", false));
        handlers.forEach((id, own) -> {
            Object serving = Map.of("interrupt", JsonSchemas.of("do", idle, "handlers", own));
            Object guard = guards.get(id);
            mocks.put(id, JsonSchemas.of("mock", true, "goal", guard == null ? serving : List.of(guard, serving)));
        });
        return mocks;
    }
}
