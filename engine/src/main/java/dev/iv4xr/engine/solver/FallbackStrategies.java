package dev.iv4xr.engine.solver;

import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.navigation.ObstacleAreaGraph;
import dev.iv4xr.engine.world.Entity;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * The last things that the solver tries once its knowledge says that there is no way: untried uses, touches, retries,
 * waits and combinations.
 */
final class FallbackStrategies {
    /** Game seconds to wait for a slow effect. */
    static final double WAIT = 20;
    /** Game seconds to wait after each use, if nothing shows that effects are immediate. */
    private static final double PAUSE = 3;

    /** Plans the way to the nearest of some subgoals, or to the target or a frontier. */
    interface Search {
        UsePlanner.@Nullable Plan find(EffectPredictor.Assumption assumption, List<Subgoal> subgoals);
    }

    /** A plan or, if there is none, whether the knowledge has changed so that another search is worthwhile. */
    record Next(UsePlanner.@Nullable Plan plan, boolean again) {
        static final Next AGAIN = new Next(null, true);
        static final Next NOTHING = new Next(null, false);

        static Next of(UsePlanner.@Nullable Plan plan) {
            return new Next(plan, false);
        }

        boolean isNothing() {
            return plan == null && !again;
        }
    }

    private final GoalScope scope;
    private final Belief belief;
    private final SolverKnowledge knowledge;
    private final MechanismClassifier classifier;
    private final FailedSubgoals failed;
    private final CombinationExperiments experiments;
    private final WalkOnCandidates touchTargets;
    private int triedAfter;
    private int changesRetried;
    private int discoveriesRetried = -1;
    private boolean spareRetry = true;
    private boolean touching;
    private boolean standing;
    private int touchesLookedAfter;
    private double stay = Double.NaN;
    private boolean waited;
    private int discoveriesWaitedFor;
    private boolean unseenUses;
    private double waitEnd = Double.NaN;
    private double longestWait;
    private double patience;
    private double pause;

    FallbackStrategies(GoalScope scope, SolveTarget target, SolverKnowledge knowledge, FailedSubgoals failed) {
        this.scope = scope;
        this.knowledge = knowledge;
        classifier = new MechanismClassifier(knowledge);
        this.failed = failed;
        belief = scope.belief();
        experiments = new CombinationExperiments(knowledge, belief, target);
        touchTargets = new WalkOnCandidates(belief, scope.body(), target, knowledge);
    }

    /** Game seconds to let pass after each use. */
    double pause() {
        return Math.max(patience, pause);
    }

    double longestWait() {
        return longestWait;
    }

    WalkOnCandidates touchTargets() {
        return touchTargets;
    }

    Set<String> omitted() {
        return experiments.omitted();
    }

    /** Call it before each search. */
    void update() {
        pause = 0;
        if (experiments.advance()) {
            failed.noteProgress();
        }
    }

    Next next(ObstacleAreaGraph areaMap, Search search) {
        // Even with nothing in the way, a use may spawn something new.
        Next next = use(search, this::isUntried);
        // Touches may be irreversible, so they come last, unless a refused use suggests that a key is needed.
        next = next.isNothing() && !knowledge.refused().isEmpty() ? touch(search) : next;
        next = next.isNothing() ? retry(search) : next;
        next = next.isNothing() && (!waited || discoveriesWaitedFor != knowledge.discoveries()) ? await(search) : next;
        next = next.isNothing() ? slowDown() : next;
        next = next.isNothing() ? combine(areaMap, search) : next;
        next = next.isNothing() && unseenUses ? standStill() : next;
        next = next.isNothing() ? touch(search) : next;
        return next.isNothing() ? standOnPlates(search) : next;
    }

    /** Whether the entity refused its use, or had no effect and has not been used since that may have changed. */
    private boolean isUntried(String usable) {
        return knowledge.refused().contains(usable)
                || (knowledge.lastUseOf(usable) <= triedAfter && !classifier.hasEffect(usable));
    }

    private Next use(Search search, Predicate<String> wanted) {
        return toNearest(
                search,
                knowledge.available().stream()
                        .map(Entity::id)
                        .filter(wanted)
                        .<Subgoal>map(Subgoal.Use::new)
                        .toList());
    }

    private Next touch(Search search) {
        Next next = toNearest(search, touches(touchTargets.untouched(), entity -> 0));
        boolean over = touching && next.isNothing();
        touching = !next.isNothing();
        return over ? lookAgain() : next;
    }

    /** Flat plates share a third of the remaining budget, and the others get a short stay. */
    private Next standOnPlates(Search search) {
        List<Entity> plates = touchTargets.plates().stream()
                .filter(plate -> !knowledge.changes.stoodOn().contains(plate.id()))
                .toList();
        if (Double.isNaN(stay) && !plates.isEmpty()) {
            stay = Math.max(PAUSE, Math.min(WAIT, secondsLeft() / 3 / plates.size()));
        }
        Next next = toNearest(search, touches(plates, plate -> touchTargets.isFlat(plate) ? stay : PAUSE));
        boolean over = standing && next.isNothing();
        standing = !next.isNothing();
        return over ? lookAgain() : next;
    }

    private static List<Subgoal> touches(List<Entity> things, ToDoubleFunction<Entity> stay) {
        return things.stream()
                .<Subgoal>map(thing -> new Subgoal.Touch(thing.id(), stay.applyAsDouble(thing)))
                .toList();
    }

    /**
     * Looks at the obstacles again, but only after a new touch. A look unbars failed touches, so this could otherwise
     * loop.
     */
    private Next lookAgain() {
        if (touchesLookedAfter == knowledge.changes.touches()) {
            return Next.NOTHING;
        }
        touchesLookedAfter = knowledge.changes.touches();
        knowledge.markStale(knowledge.unchangedObstacles());
        return Next.AGAIN;
    }

    private double secondsLeft() {
        return (scope.deadline() - belief.cycle()) * (belief.time() / Math.max(1, belief.cycle()));
    }

    private static Next toNearest(Search search, List<Subgoal> subgoals) {
        return subgoals.isEmpty()
                ? Next.NOTHING
                : Next.of(search.find(EffectPredictor.Assumption.OPTIMISTIC, subgoals));
    }

    /**
     * After a change to the agent, a use that did nothing may now work. Uses that keep changing it get one more round.
     */
    private Next retry(Search search) {
        boolean discovered = discoveriesRetried != knowledge.discoveries();
        if (changesRetried == knowledge.changes.count() || !(discovered || spareRetry)) {
            return Next.NOTHING;
        }
        int uses = knowledge.changes.usesAtLast();
        // A switch may act only when it is turned on.
        List<String> idle = classifier.ineffective();
        Next reset = use(
                search,
                id -> idle.contains(id) && classifier.isPlain(id) && isOn(id) && knowledge.lastUseOf(id) <= uses);
        if (!reset.isNothing()) {
            return reset;
        }
        spareRetry &= discovered;
        discoveriesRetried = knowledge.discoveries();
        changesRetried = knowledge.changes.count();
        triedAfter = uses;
        knowledge.forgetFailuresBefore(uses);
        return startOver();
    }

    private Next startOver() {
        waited = false;
        experiments.reset();
        knowledge.changes.stoodOn().clear();
        failed.clear();
        return Next.AGAIN;
    }

    private boolean isOn(String usable) {
        return knowledge.toggles().get(knowledge.number(usable));
    }

    /** Turns on every switch that has had no effect yet, and then waits. */
    private Next await(Search search) {
        List<String> idle = classifier.ineffective();
        Next next = use(search, id -> idle.contains(id) && classifier.isPlain(id) && !isOn(id));
        return next.isNothing() ? standStill() : next;
    }

    private Next standStill() {
        double now = belief.time();
        if (Double.isNaN(waitEnd)) {
            // A tight budget shortens the wait, and the evidence says how long it was.
            double seconds = Math.max(Math.max(PAUSE, patience), Math.min(WAIT, secondsLeft() / 3));
            longestWait = Math.max(longestWait, seconds);
            waitEnd = now + seconds;
        }
        if (now < waitEnd) {
            return Next.of(new UsePlanner.Plan(new Subgoal.Wait(waitEnd), Set.of(), 0));
        }
        waitEnd = Double.NaN;
        waited = true;
        unseenUses = false;
        discoveriesWaitedFor = knowledge.discoveries();
        knowledge.forgetRefusals();
        knowledge.markStale(knowledge.unchangedObstacles());
        failed.clear();
        return Next.AGAIN;
    }

    /** A delayed effect gets attributed to the wrong use, so everything is learned again with a wait after each use. */
    private Next slowDown() {
        if (patience > 0 || !knowledge.maySeeEffectsLate()) {
            return Next.NOTHING;
        }
        patience = Math.min(WAIT, PAUSE + 2 * knowledge.longestDelay());
        triedAfter = knowledge.history.size();
        knowledge.forgetAll();
        return startOver();
    }

    private Next combine(ObstacleAreaGraph areaMap, Search search) {
        boolean prompt = classifier.hasWorkingSwitch();
        UsePlanner.Plan plan = search.find(EffectPredictor.Assumption.COMBINATIONS_MATTER, List.of());
        pause = plan == null || prompt ? 0 : PAUSE;
        for (Subgoal.Use use = plan == null ? experiments.next(areaMap) : null;
                use != null;
                use = experiments.next(areaMap)) {
            plan = knowledge.isAvailable(use.entity())
                    ? search.find(EffectPredictor.Assumption.OPTIMISTIC, List.of(use))
                    : null;
            if (plan != null) {
                pause = experiments.isCombining() && !prompt ? PAUSE : 0;
                break;
            }
            experiments.abandon();
        }
        unseenUses |= plan != null && !prompt;
        return Next.of(plan);
    }
}
