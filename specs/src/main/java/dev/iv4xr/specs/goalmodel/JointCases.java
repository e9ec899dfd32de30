package dev.iv4xr.specs.goalmodel;

import dev.iv4xr.specs.diagnostic.Mistake;
import dev.iv4xr.specs.goalmodel.GoalModel.Link;
import dev.iv4xr.specs.goalmodel.ModelKeys.Named;
import dev.iv4xr.specs.language.Shapes;
import dev.iv4xr.specs.outline.Outline;
import dev.iv4xr.specs.outline.Outline.Level;
import dev.iv4xr.specs.outline.Outline.Relation;
import dev.iv4xr.specs.yaml.Node;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The third level: cases that give an agent several goals at once, in one of its scenarios. */
final class JointCases {
    private static final long USUAL_REACTION = 2;
    private static final Object GIVEN = Steps.set("given", true);

    private final GoalModel model;
    private final Named agent;
    private final Named scenario;
    private final List<Intent> goals;
    private final List<Link> interactions;

    JointCases(GoalModel model, Named agent, Named scenario) {
        this.model = model;
        this.agent = agent;
        this.scenario = scenario;
        goals = model.goalsOf(agent, scenario);
        Set<Intent> inPlay = model.beneath(goals);
        // A subgoal has no claim to go first until the agent has come to it, which a test cannot tell.
        interactions = model.links().stream()
                .filter(link -> link.kind().isInteraction() && inPlay.containsAll(List.of(link.from(), link.to())))
                .filter(link -> link.kind() != Relation.OUTRANKS || goals.contains(link.from()))
                .toList();
    }

    void derive(Consumer<Supplier<Draft.Test>> suite) {
        if (goals.isEmpty()) {
            throw new Mistake(scenario.name().source(), agent.name().describe() + " has no goals to run together");
        }
        suite.accept(() -> together(goals, "all goals"));
        if (goals.size() > 1) {
            List<Intent> reversed = new ArrayList<>(goals);
            Collections.reverse(reversed);
            suite.accept(() -> together(reversed, "all goals, in reverse"));
        }
        model.delegatedBeneath(goals).forEach(goal -> suite.accept(() -> unanswered(goal)));
        for (Link link : interactions) {
            if (goals.containsAll(List.of(link.from(), link.to()))) {
                suite.accept(() -> pair(link, link.to(), link.from()));
                suite.accept(() -> pair(link, link.from(), link.to()));
            }
        }
    }

    private Draft.Test together(List<Intent> order, String title) {
        Draft draft = given(order, interactions);
        supervise(draft, order.stream().<Object>map(Intent::done).toList());
        requireHarmony(draft, order);
        draft.judgeScenario();
        return finish(draft, title, true, agent.name().text());
    }

    /** What needs the answer must be given up, and all else must get done. */
    private Draft.Test unanswered(Intent delegated) {
        List<Intent> hindered = goals.stream()
                .filter(goal -> model.beneath(List.of(goal)).contains(delegated))
                .toList();
        Draft draft = given(
                goals,
                interactions.stream()
                        .filter(link -> link.kind() != Relation.OUTRANKS || !hindered.contains(link.from()))
                        .toList());
        draft.leaveUnanswered(delegated);
        supervise(
                draft,
                goals.stream()
                        .map(goal -> hindered.contains(goal) ? settled(goal) : goal.done())
                        .toList());
        // What is proper may have held from the start, before the agent found that no answer comes.
        draft.steps.add(Steps.pause(draft.patience()));
        hindered.forEach(
                goal -> draft.steps.add(Steps.check("the agent still copes with " + goal.name(), settled(goal))));
        return finish(
                draft,
                "all goals, with no answer to " + delegated.name(),
                false,
                agent.name().text());
    }

    private static Object settled(Intent goal) {
        return Steps.either(goal.done(), goal.need(ModelKeys.OTHERWISE, "for its negative cases"));
    }

    private Draft given(List<Intent> order, List<Link> watched) {
        Draft draft = new Draft(model, agent, scenario);
        draft.steps.add(Steps.check("there is something to do", "!(" + allDone(order) + ")"));
        order.forEach(goal -> draft.steps.addAll(draft.begin(goal)));
        if (watched.stream().anyMatch(link -> link.kind() == Relation.OUTRANKS)) {
            draft.steps.add(GIVEN);
        }
        watched.forEach(link -> draft.properties.add(Shapes.plus(property(link), "may-be-vacuous", true)));
        return draft;
    }

    /** The second goal comes while the first is under way, so that they are sure to meet. */
    private Draft.Test pair(Link link, Intent first, Intent second) {
        Draft draft = new Draft(model, agent, scenario);
        for (Intent goal : List.of(first, second)) {
            draft.steps.addAll(draft.begin(goal));
            if (link.kind() == Relation.OUTRANKS && goal.equals(link.from())) {
                draft.steps.add(GIVEN);
            }
            if (goal.equals(first)) {
                draft.steps.add(Steps.await(first.name() + " is under way", active(first), draft.budget()));
                draft.requireUndone(first);
                draft.requireUndone(second);
            }
        }
        supervise(draft, List.of(first.done(), second.done()));
        requireHarmony(draft, List.of(first, second));
        draft.properties.add(property(link));
        return finish(
                draft,
                claim(link) + ", with " + first.name() + " first",
                true,
                link.edge().id());
    }

    private static String claim(Link link) {
        String verb = link.kind() == Relation.SHARES ? "shares with" : Outline.word(link.kind());
        return "(" + link.from().name() + ") " + verb + " (" + link.to().name() + ")";
    }

    private static Node.Scalar active(Intent goal) {
        return goal.need(ModelKeys.ACTIVE, "for priority, inhibition and resources");
    }

    private Map<String, Object> property(Link link) {
        Intent ahead = link.from();
        Node.Scalar other = active(link.to());
        Map<String, Object> formula =
                switch (link.kind()) {
                    case OUTRANKS ->
                        yielding(
                                "has(vars.given) && " + Steps.not(ahead.done()),
                                ahead.done(),
                                Steps.not(ahead.done()) + " && " + Steps.either(other));
                    case INHIBITS ->
                        yielding(active(ahead), Steps.not(active(ahead)), Steps.both(List.of(active(ahead), other)));
                    default -> Map.of("never", Steps.both(List.of(active(ahead), other)));
                };
        Map<String, Object> property = Shapes.of("name", claim(link));
        property.putAll(formula);
        return property;
    }

    /** In each such stretch, the clash ends within the agent's time to react, and does not come back. */
    private Map<String, Object> yielding(Object from, Object to, String clash) {
        long reaction = agent.fields().get(ModelKeys.REACTION, USUAL_REACTION);
        Object ends = Map.of("within", Shapes.of("cycles", reaction, "that", Map.of("never", clash)));
        return Map.of("between", Shapes.of("from", from, "to", to, "that", ends));
    }

    private void supervise(Draft draft, List<Object> ends) {
        Map<String, Object> keys = Shapes.of("until", ends);
        Stream.of(ModelKeys.PROGRESS, ModelKeys.ACTIVITY)
                .forEach(key -> agent.fields().find(key).ifPresent(expression -> keys.put(key.name(), expression)));
        keys.put("patience", draft.patience());
        draft.steps.add(Shapes.of(
                "name",
                "no deadlock or livelock",
                "supervise",
                keys,
                "budget",
                Math.min(draft.budget(), Integer.MAX_VALUE) * ends.size()));
    }

    /** Each was fulfilled at some time, but one may have undone another. */
    private static void requireHarmony(Draft draft, List<Intent> fulfilled) {
        draft.steps.add(Steps.await("no conflict: all are fulfilled at once", allDone(fulfilled), draft.budget()));
    }

    private static String allDone(List<Intent> goals) {
        return Steps.both(goals.stream().map(Intent::done).toList());
    }

    private Draft.Test finish(Draft draft, String title, boolean positive, String about) {
        return draft.finish("together, " + scenario.name().text() + ": " + title, Level.AGENT, positive, about);
    }
}
