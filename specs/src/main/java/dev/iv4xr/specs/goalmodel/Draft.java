package dev.iv4xr.specs.goalmodel;

import dev.iv4xr.engine.connector.Source;
import dev.iv4xr.specs.diagnostic.Mistake;
import dev.iv4xr.specs.goalmodel.ModelKeys.Named;
import dev.iv4xr.specs.language.Fields;
import dev.iv4xr.specs.language.Shapes;
import dev.iv4xr.specs.outline.Outline;
import dev.iv4xr.specs.outline.Outline.Kind;
import dev.iv4xr.specs.outline.Outline.Level;
import dev.iv4xr.specs.outline.Outline.Sense;
import dev.iv4xr.specs.yaml.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A test in the making: an agent, a scenario, and the steps that set its goals and plans going and judge them. */
final class Draft {
    private static final long USUAL_BUDGET = 1000;
    private static final long USUAL_PATIENCE = 50;
    private static final String ASKED = "asked for ";

    /** The variable that tells whether the sign of failure held before the agent had begun, and so shows nothing. */
    private static final String HELD = "heldAtStart";

    /** A finished case. Mistakes in what was put together for it show at its source. */
    record Test(Outline.Case outline, Map<String, Object> keys, Source source) {}

    final List<Object> steps = new ArrayList<>();
    final List<Object> properties = new ArrayList<>();
    private final GoalModel model;
    private final Named agent;
    private final Named scenario;
    private final Set<Intent> exercised = new LinkedHashSet<>();
    private final List<Intent> begun = new ArrayList<>();
    private @Nullable Intent unanswered;
    private @Nullable Intent asked;

    Draft(GoalModel model, Named agent, Named scenario) {
        this.model = model;
        this.agent = agent;
        this.scenario = scenario;
    }

    /** It begins by making sure that the scenario is what it claims to be. */
    static Draft in(GoalModel model, Intent.Scenario scenario) {
        Draft draft = new Draft(model, scenario.owner().agent(), scenario.named());
        Optional<String> broken =
                scenario.named().fields().find(ModelKeys.BREAKS).map(Node.Scalar::text);
        scenario.owner().fields().get(ModelKeys.REQUIRES, Map.of()).forEach((name, condition) -> {
            if (broken.isEmpty()) {
                draft.steps.add(Steps.check("precondition: " + name, condition));
            } else if (broken.get().equals(name)) {
                draft.steps.add(Steps.check("broken precondition: " + name, Steps.not(condition)));
            }
        });
        return draft;
    }

    long budget() {
        return agent.fields().get(ModelKeys.BUDGET, USUAL_BUDGET);
    }

    long patience() {
        return agent.fields().get(ModelKeys.PATIENCE, USUAL_PATIENCE);
    }

    void exercise(Intent intent) {
        exercised.add(intent);
    }

    /** The steps that start a plan, or give the agent a goal. */
    List<Object> begin(Intent intent) {
        exercise(intent);
        begun.add(intent);
        return Steps.of(intent.fields().get(intent.kind() == Kind.PLAN ? ModelKeys.START : ModelKeys.ADOPT));
    }

    /** What is done already would pass without the agent's doing anything. */
    void requireUndone(Intent intent) {
        steps.add(Steps.check(intent.name() + " is not done yet", Steps.not(intent.done())));
    }

    void awaitDone(Intent intent) {
        exercise(intent);
        String verb = intent.kind() == Kind.PLAN ? " succeeds" : " is fulfilled";
        steps.add(Steps.await(intent.name() + verb, intent.done(), budget()));
    }

    /** Sets a plan or a goal going, and judges how it ends. */
    void attempt(Intent intent, boolean succeeds) {
        requireUndone(intent);
        if (!succeeds) {
            pursueInVain(intent);
        } else if (intent.fields().has(ModelKeys.FAILED)) {
            Node.Scalar failed = intent.fields().get(ModelKeys.FAILED);
            steps.add(Steps.set(HELD, failed));
            steps.addAll(begin(intent));
            String ended = Steps.either(intent.done()) + " || !vars." + HELD + " && " + Steps.either(failed);
            steps.add(Steps.await(intent.name() + " ends", ended, budget()));
            steps.add(Steps.check(intent.name() + " succeeds", intent.done()));
        } else {
            steps.addAll(begin(intent));
            awaitDone(intent);
        }
    }

    /** Unless the agent shows that it has stopped trying, it is watched for as long as a success may take. */
    private void pursueInVain(Intent intent) {
        boolean isPlan = intent.kind() == Kind.PLAN;
        Node.Scalar sign = isPlan
                ? intent.need(ModelKeys.FAILED, "for a scenario in which it fails")
                : intent.need(ModelKeys.OTHERWISE, "for its negative cases");
        steps.add(Steps.set(HELD, sign));
        List<Object> watch = new ArrayList<>(begin(intent));
        watch.add(Steps.await(
                isPlan ? intent.name() + " fails" : "the agent copes without " + intent.name(), sign, budget()));
        watch.add(Map.of("if", Shapes.of("that", "vars." + HELD, "then", Steps.pause(budget()))));
        if (!isPlan) {
            watch.add(Steps.pause(patience()));
            watch.add(Steps.check("it still does", sign));
        }
        String surprise =
                intent.name() + (isPlan ? " succeeds, though it cannot" : " is fulfilled, though it cannot be");
        steps.add(Steps.unless(intent.done(), surprise, watch));
        steps.add(Steps.check(intent.name() + " is still not done", Steps.not(intent.done())));
    }

    /** The mock of this delegated goal will hear the request and do nothing. */
    void leaveUnanswered(Intent goal) {
        unanswered = goal;
    }

    void requireAsked(Intent goal) {
        asked = goal;
        steps.add(Shapes.of("name", "the mock was asked", "receive", ASKED + goal.name(), "budget", budget()));
    }

    /** Adds what the scenario itself expects. */
    void judgeScenario() {
        scenario.fields().get(ModelKeys.THEN, List.of()).forEach(condition -> steps.add(Map.of("assert", condition)));
        properties.addAll(scenario.fields().get(ModelKeys.PROPERTIES, List.of()));
    }

    Test finish(String title, Level level, boolean positive, String about) {
        Sense sense = positive ? Sense.POSITIVE : Sense.NEGATIVE;
        String name = agent.name().text() + ": " + title;
        Map<String, Object> keys = Shapes.of("name", name, "tags", List.of(Outline.word(level), Outline.word(sense)));
        scenario.fields().find(ModelKeys.SUT).ifPresent(sut -> keys.put("sut", sut));
        scenario.fields().find(ModelKeys.SETUP).ifPresent(setup -> keys.put("setup", setup));
        Node.Scalar id = model.idOf(agent.name().text());
        Map<String, Object> mocks = mocks(id);
        if (mocks.isEmpty()) {
            keys.putAll(Shapes.of("agent", id, "goal", steps));
        } else {
            Map<String, Object> cast = Shapes.of(id.text(), Map.of("goal", steps));
            cast.putAll(mocks);
            keys.put("agents", cast);
        }
        if (!properties.isEmpty()) {
            keys.put("properties", properties);
        }
        List<String> ids = exercised.stream().map(Intent::id).toList();
        return new Test(
                new Outline.Case(name, level, sense, about, ids),
                keys,
                scenario.name().source());
    }

    /** One for each agent that the test's goals may come to delegate to. */
    private Map<String, Object> mocks(Node.Scalar asker) {
        Map<String, List<Object>> handlers = new LinkedHashMap<>();
        Map<String, Object> guards = new HashMap<>();
        for (Intent goal : model.delegatedBeneath(begun)) {
            Fields delegation = goal.fields().get(ModelKeys.DELEGATED);
            Node.Scalar mock = model.idOf(delegation.get(ModelKeys.TO).text());
            if (mock.text().equals(asker.text())) {
                throw new Mistake(delegation.source(ModelKeys.TO), "a mock needs another id than the agent under test");
            }
            List<Object> answer = new ArrayList<>();
            answer.add(Map.of("send", Shapes.of("to", asker, "message", ASKED + goal.name())));
            Object when = delegation.get(ModelKeys.WHEN);
            if (goal.equals(asked)) {
                // Otherwise the mock would do the work, and report a request, though the agent did nothing.
                guards.put(
                        mock.text(),
                        Steps.unless(when, "'when' holds before the agent has asked for " + goal.name(), "succeed"));
            }
            if (goal.equals(unanswered)) {
                // A request that stays open must not keep the mock from its other work.
                answer.add(Steps.set("ignoring", true));
                when = "!has(vars.ignoring) && " + Steps.either(delegation.get(ModelKeys.WHEN));
            } else {
                answer.addAll(Steps.of(delegation.get(ModelKeys.MOCK)));
            }
            handlers.computeIfAbsent(mock.text(), unused -> new ArrayList<>())
                    .add(Shapes.of("when", when, "do", answer));
        }
        Map<String, Object> mocks = new LinkedHashMap<>();
        Object idle = Map.of("wait", Map.of("until", false));
        handlers.forEach((id, own) -> {
            Object serving = Map.of("interrupt", Shapes.of("do", idle, "handlers", own));
            Object guard = guards.get(id);
            mocks.put(id, Shapes.of("mock", true, "goal", guard == null ? serving : List.of(guard, serving)));
        });
        return mocks;
    }
}
