package dev.iv4xr.goalmodels.derivation;

import com.google.common.collect.Lists;
import dev.iv4xr.goalmodels.derivation.GoalModel.Link;
import dev.iv4xr.goalmodels.derivation.GoalModelKeys.Named;
import dev.iv4xr.goalmodels.outline.GoalModelOutline;
import dev.iv4xr.goalmodels.outline.GoalModelOutline.Level;
import dev.iv4xr.goalmodels.outline.GoalModelOutline.Relation;
import dev.iv4xr.specs.diagnostic.InvalidInputException;
import dev.iv4xr.specs.language.JsonSchemas;
import dev.iv4xr.specs.yaml.YamlNode;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Derives the agent-level test cases, which give an agent several goals at once in one of its scenarios. */
final class AgentCases {
    private static final long DEFAULT_REACTION = 2;
    private static final Object GIVEN = DerivedSteps.set("given", true);

    private final GoalModel model;
    private final Named agent;
    private final Named scenario;
    private final List<GoalModelNode> goals;
    private final List<Link> interactions;

    AgentCases(GoalModel model, Named agent, Named scenario) {
        this.model = model;
        this.agent = agent;
        this.scenario = scenario;
        goals = model.goalsOf(agent, scenario);
        Set<GoalModelNode> inPlay = model.beneath(goals);
        // A subgoal's priority applies only once the agent has adopted it, which a test cannot observe.
        interactions = model.links().stream()
                .filter(link -> link.kind().isInteraction() && inPlay.containsAll(List.of(link.from(), link.to())))
                .filter(link -> link.kind() != Relation.OUTRANKS || goals.contains(link.from()))
                .toList();
    }

    void derive(Consumer<Supplier<DerivedTestBuilder.DerivedTest>> suite) {
        if (goals.isEmpty()) {
            throw new InvalidInputException(
                    scenario.name().source(), agent.name().describe() + " has no goals to run together");
        }
        suite.accept(() -> together(goals, "all goals"));
        if (goals.size() > 1) {

            suite.accept(() -> together(Lists.reverse(goals), "all goals, in reverse"));
        }
        model.delegatedBeneath(goals).forEach(goal -> suite.accept(() -> unanswered(goal)));
        for (Link link : interactions) {
            if (goals.containsAll(List.of(link.from(), link.to()))) {
                suite.accept(() -> pair(link, link.to(), link.from()));
                suite.accept(() -> pair(link, link.from(), link.to()));
            }
        }
    }

    private DerivedTestBuilder.DerivedTest together(List<GoalModelNode> order, String title) {
        DerivedTestBuilder builder = given(order, interactions);
        supervise(builder, order.stream().<Object>map(GoalModelNode::done).toList());
        requireNoConflict(builder, order);
        builder.addScenarioChecks();
        return finish(builder, title, true, agent.name().text());
    }

    /**
     * A case in which a mock ignores a request. Goals that need the answer must be given up, and all others fulfilled.
     */
    private DerivedTestBuilder.DerivedTest unanswered(GoalModelNode delegated) {
        List<GoalModelNode> hindered = goals.stream()
                .filter(goal -> model.beneath(List.of(goal)).contains(delegated))
                .toList();
        DerivedTestBuilder builder = given(
                goals,
                interactions.stream()
                        .filter(link -> link.kind() != Relation.OUTRANKS || !hindered.contains(link.from()))
                        .toList());
        builder.leaveUnanswered(delegated);
        supervise(
                builder,
                goals.stream()
                        .map(goal -> hindered.contains(goal) ? settled(goal) : goal.done())
                        .toList());
        // The 'otherwise' condition may have held from the start, before the agent noticed that no answer comes.
        builder.steps.add(DerivedSteps.pause(builder.patience()));
        hindered.forEach(goal ->
                builder.steps.add(DerivedSteps.check("the agent still copes with " + goal.name(), settled(goal))));
        return finish(
                builder,
                "all goals, with no answer to " + delegated.name(),
                false,
                agent.name().text());
    }

    private static Object settled(GoalModelNode goal) {
        return DerivedSteps.either(goal.done(), goal.need(GoalModelKeys.OTHERWISE, "for its negative cases"));
    }

    private DerivedTestBuilder given(List<GoalModelNode> order, List<Link> watched) {
        DerivedTestBuilder builder = new DerivedTestBuilder(model, agent, scenario);
        builder.steps.add(DerivedSteps.check("there is something to do", "!(" + allDone(order) + ")"));
        order.forEach(goal -> builder.steps.addAll(builder.begin(goal)));
        if (watched.stream().anyMatch(link -> link.kind() == Relation.OUTRANKS)) {
            builder.steps.add(GIVEN);
        }
        watched.forEach(link -> builder.properties.add(JsonSchemas.plus(property(link), "may-be-vacuous", true)));
        return builder;
    }

    /** Gives the second goal while the first is under way, so that the two are sure to overlap. */
    private DerivedTestBuilder.DerivedTest pair(Link link, GoalModelNode first, GoalModelNode second) {
        DerivedTestBuilder builder = new DerivedTestBuilder(model, agent, scenario);
        for (GoalModelNode goal : List.of(first, second)) {
            builder.steps.addAll(builder.begin(goal));
            if (link.kind() == Relation.OUTRANKS && goal.equals(link.from())) {
                builder.steps.add(GIVEN);
            }
            if (goal.equals(first)) {
                builder.steps.add(DerivedSteps.await(first.name() + " is under way", active(first), builder.budget()));
                builder.requireUndone(first);
                builder.requireUndone(second);
            }
        }
        supervise(builder, List.of(first.done(), second.done()));
        requireNoConflict(builder, List.of(first, second));
        builder.properties.add(property(link));
        return finish(
                builder,
                claim(link) + ", with " + first.name() + " first",
                true,
                link.edge().id());
    }

    private static String claim(Link link) {
        String verb = link.kind() == Relation.SHARES ? "shares with" : GoalModelOutline.word(link.kind());
        return "(" + link.from().name() + ") " + verb + " (" + link.to().name() + ")";
    }

    private static YamlNode.Scalar active(GoalModelNode goal) {
        return goal.need(GoalModelKeys.ACTIVE, "for priority, inhibition and resources");
    }

    private Map<String, Object> property(Link link) {
        GoalModelNode ahead = link.from();
        YamlNode.Scalar other = active(link.to());
        Map<String, Object> formula =
                switch (link.kind()) {
                    case OUTRANKS ->
                        yielding(
                                "has(vars.given) && " + DerivedSteps.not(ahead.done()),
                                ahead.done(),
                                DerivedSteps.not(ahead.done()) + " && " + DerivedSteps.either(other));
                    case INHIBITS ->
                        yielding(
                                active(ahead),
                                DerivedSteps.not(active(ahead)),
                                DerivedSteps.both(List.of(active(ahead), other)));
                    default -> Map.of("never", DerivedSteps.both(List.of(active(ahead), other)));
                };
        Map<String, Object> property = JsonSchemas.of("name", claim(link));
        property.putAll(formula);
        return property;
    }

    /** A formula: in each interval, the clash ends within the agent's reaction time and does not recur. */
    private Map<String, Object> yielding(Object from, Object to, String clash) {
        long reaction = agent.fields().get(GoalModelKeys.REACTION, DEFAULT_REACTION);
        Object ends = Map.of("within", JsonSchemas.of("cycles", reaction, "that", Map.of("never", clash)));
        return Map.of("between", JsonSchemas.of("from", from, "to", to, "that", ends));
    }

    private void supervise(DerivedTestBuilder builder, List<Object> ends) {
        Map<String, Object> keys = JsonSchemas.of("until", ends);
        Stream.of(GoalModelKeys.PROGRESS, GoalModelKeys.ACTIVITY)
                .forEach(key -> agent.fields().find(key).ifPresent(expression -> keys.put(key.name(), expression)));
        keys.put("patience", builder.patience());
        builder.steps.add(JsonSchemas.of(
                "name",
                "no deadlock or livelock",
                "supervise",
                keys,
                "budget",
                Math.min(builder.budget(), Integer.MAX_VALUE) * ends.size()));
    }

    /** Each goal was fulfilled at some time, but one may have undone another. */
    private static void requireNoConflict(DerivedTestBuilder builder, List<GoalModelNode> fulfilled) {
        builder.steps.add(
                DerivedSteps.await("no conflict: all are fulfilled at once", allDone(fulfilled), builder.budget()));
    }

    private static String allDone(List<GoalModelNode> goals) {
        return DerivedSteps.both(goals.stream().map(GoalModelNode::done).toList());
    }

    private DerivedTestBuilder.DerivedTest finish(
            DerivedTestBuilder builder, String title, boolean positive, String about) {
        return builder.finish("together, " + scenario.name().text() + ": " + title, Level.AGENT, positive, about);
    }
}
