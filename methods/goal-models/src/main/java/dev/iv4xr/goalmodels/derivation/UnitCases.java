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
record UnitCases(GoalModel model, Consumer<Supplier<TestDraft.Test>> suite) {

    void derive() {
        for (GoalModelNode intent : model.intents()) {
            for (Scenario scenario : intent.scenarios()) {
                suite.accept(() -> own(scenario));
                if (intent.fields().has(GoalModelKeys.DELEGATED) && scenario.succeeds()) {
                    suite.accept(() -> unanswered(scenario));
                }
            }
        }
        for (Link link : model.links()) {
            if (link.kind() == Relation.MEANS) {
                scenarios(link).forEach(scenario -> suite.accept(() -> meansEnd(link, scenario)));
            } else if (link.kind().isContribution()) {
                // A helper that fails says nothing about a softgoal, unless the model says what
                // must hold then.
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

    private TestDraft.Test own(Scenario scenario) {
        GoalModelNode owner = scenario.owner();
        TestDraft draft = TestDraft.in(model, scenario);
        draft.attempt(owner, scenario.succeeds());
        if (owner.fields().has(GoalModelKeys.DELEGATED) && scenario.succeeds()) {
            draft.requireAsked(owner);
        }
        draft.judgeScenario();
        return draft.finish(
                owner.name() + ": " + scenario.name(),
                owner.kind() == Kind.PLAN ? Level.PLAN : Level.GOAL,
                scenario.succeeds(),
                owner.id());
    }

    private TestDraft.Test unanswered(Scenario scenario) {
        GoalModelNode goal = scenario.owner();
        TestDraft draft = TestDraft.in(model, scenario);
        draft.leaveUnanswered(goal);
        draft.attempt(goal, false);
        draft.requireAsked(goal);
        return draft.finish(goal.name() + ": " + scenario.name() + ", with no answer", Level.GOAL, false, goal.id());
    }

    /** The agent is given only the goal, and must choose the plan by itself. */
    private TestDraft.Test meansEnd(Link link, Scenario scenario) {
        TestDraft draft = TestDraft.in(model, scenario);
        draft.requireUndone(link.from());
        draft.attempt(link.to(), scenario.succeeds());
        if (scenario.succeeds()) {
            draft.awaitDone(link.from());
        }
        return draft.finish(
                link.to().name() + ", by " + link.from().name() + ": " + scenario.name(),
                Level.GOAL,
                scenario.succeeds(),
                link.edge().id());
    }

    /** The softgoal can be fulfilled if what helps it succeeds, or if what hurts it does not. */
    private TestDraft.Test contribution(Link link, Scenario scenario) {
        GoalModelNode softgoal = link.to();
        boolean helps = link.kind() == Relation.HELPS;
        boolean positive = helps == scenario.succeeds();
        TestDraft draft = TestDraft.in(model, scenario);
        draft.exercise(softgoal);
        if (!helps) {
            draft.steps.add(DerivedSteps.check(softgoal.name() + " is unhurt so far", softgoal.done()));
        }
        draft.attempt(link.from(), scenario.succeeds());
        if (positive && helps) {
            draft.awaitDone(softgoal);
        } else if (positive) {
            draft.steps.add(DerivedSteps.check(softgoal.name() + " is unhurt", softgoal.done()));
        } else {
            if (!helps) {
                draft.steps.add(DerivedSteps.await(
                        softgoal.name() + " is hurt", DerivedSteps.not(softgoal.done()), draft.budget()));
            }
            softgoal.fields()
                    .find(GoalModelKeys.OTHERWISE)
                    .ifPresent(proper -> draft.steps.add(
                            DerivedSteps.await("the agent copes without " + softgoal.name(), proper, draft.budget())));
        }
        String through = scenario.owner().equals(link.from())
                ? ""
                : ", by " + scenario.owner().name();
        return draft.finish(
                softgoal.name() + (helps ? ", helped by " : ", hurt by ")
                        + link.from().name() + through + ": " + scenario.name(),
                Level.GOAL,
                positive,
                link.edge().id());
    }
}
