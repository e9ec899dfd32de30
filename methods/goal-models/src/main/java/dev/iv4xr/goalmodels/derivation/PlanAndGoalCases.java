package dev.iv4xr.goalmodels.derivation;

import dev.iv4xr.goalmodels.derivation.GoalModel.Link;
import dev.iv4xr.goalmodels.derivation.GoalModelNode.Scenario;
import dev.iv4xr.goalmodels.outline.GoalModelOutline.Kind;
import dev.iv4xr.goalmodels.outline.GoalModelOutline.Level;
import dev.iv4xr.goalmodels.outline.GoalModelOutline.Relation;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Derives the plan-level and goal-level test cases, each of which starts one plan or one goal. */
record PlanAndGoalCases(GoalModel model, Consumer<Supplier<DerivedTestBuilder.DerivedTest>> suite) {

    void derive() {
        for (GoalModelNode node : model.nodes()) {
            for (Scenario scenario : node.scenarios()) {
                suite.accept(() -> own(scenario));
                if (node.fields().has(GoalModelKeys.DELEGATED) && scenario.succeeds()) {
                    suite.accept(() -> unanswered(scenario));
                }
            }
        }
        for (Link link : model.links()) {
            if (link.kind() == Relation.MEANS) {
                scenarios(link).forEach(scenario -> suite.accept(() -> meansEnd(link, scenario)));
            } else if (link.kind().isContribution()) {
                // A helper that fails says nothing about a softgoal, unless the model says what must hold then.
                scenarios(link)
                        .filter(scenario -> scenario.succeeds()
                                || link.kind() == Relation.HURTS
                                || link.to().fields().has(GoalModelKeys.OTHERWISE))
                        .forEach(scenario -> suite.accept(() -> contribution(link, scenario)));
            }
        }
    }

    /** A goal with no scenarios of its own uses those of its plans. */
    private Stream<Scenario> scenarios(Link link) {
        GoalModelNode source = link.from();
        Stream<Scenario> all = source.scenarios().isEmpty()
                ? model.links().stream()
                        .filter(means ->
                                means.kind() == Relation.MEANS && means.to().equals(source))
                        .flatMap(this::scenarios)
                : source.scenarios().stream();
        return all.filter(scenario -> scenario.suits(link.to()));
    }

    private DerivedTestBuilder.DerivedTest own(Scenario scenario) {
        GoalModelNode owner = scenario.owner();
        DerivedTestBuilder builder = DerivedTestBuilder.in(model, scenario);
        builder.attempt(owner, scenario.succeeds());
        if (owner.fields().has(GoalModelKeys.DELEGATED) && scenario.succeeds()) {
            builder.requireAsked(owner);
        }
        builder.addScenarioChecks();
        return builder.finish(
                owner.name() + ": " + scenario.name(),
                owner.kind() == Kind.PLAN ? Level.PLAN : Level.GOAL,
                scenario.succeeds(),
                owner.id());
    }

    private DerivedTestBuilder.DerivedTest unanswered(Scenario scenario) {
        GoalModelNode goal = scenario.owner();
        DerivedTestBuilder builder = DerivedTestBuilder.in(model, scenario);
        builder.leaveUnanswered(goal);
        builder.attempt(goal, false);
        builder.requireAsked(goal);
        return builder.finish(goal.name() + ": " + scenario.name() + ", with no answer", Level.GOAL, false, goal.id());
    }

    /** The agent is given only the goal, and must choose the plan by itself. */
    private DerivedTestBuilder.DerivedTest meansEnd(Link link, Scenario scenario) {
        DerivedTestBuilder builder = DerivedTestBuilder.in(model, scenario);
        builder.requireUndone(link.from());
        builder.attempt(link.to(), scenario.succeeds());
        if (scenario.succeeds()) {
            builder.awaitDone(link.from());
        }
        return builder.finish(
                link.to().name() + ", by " + link.from().name() + ": " + scenario.name(),
                Level.GOAL,
                scenario.succeeds(),
                link.edge().id());
    }

    /** The softgoal can be fulfilled if what helps it succeeds, or if what hurts it does not. */
    private DerivedTestBuilder.DerivedTest contribution(Link link, Scenario scenario) {
        GoalModelNode softgoal = link.to();
        boolean helps = link.kind() == Relation.HELPS;
        boolean positive = helps == scenario.succeeds();
        DerivedTestBuilder builder = DerivedTestBuilder.in(model, scenario);
        builder.exercise(softgoal);
        if (!helps) {
            builder.steps.add(DerivedSteps.check(softgoal.name() + " is unhurt so far", softgoal.done()));
        }
        builder.attempt(link.from(), scenario.succeeds());
        if (positive && helps) {
            builder.awaitDone(softgoal);
        } else if (positive) {
            builder.steps.add(DerivedSteps.check(softgoal.name() + " is unhurt", softgoal.done()));
        } else {
            if (!helps) {
                builder.steps.add(DerivedSteps.await(
                        softgoal.name() + " is hurt", DerivedSteps.not(softgoal.done()), builder.budget()));
            }
            softgoal.fields()
                    .find(GoalModelKeys.OTHERWISE)
                    .ifPresent(proper -> builder.steps.add(DerivedSteps.await(
                            "the agent copes without " + softgoal.name(), proper, builder.budget())));
        }
        String through = scenario.owner().equals(link.from())
                ? ""
                : ", by " + scenario.owner().name();
        return builder.finish(
                softgoal.name() + (helps ? ", helped by " : ", hurt by ")
                        + link.from().name() + through + ": " + scenario.name(),
                Level.GOAL,
                positive,
                link.edge().id());
    }
}
