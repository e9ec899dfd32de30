package dev.iv4xr.engine.solver;

import dev.iv4xr.engine.agent.Scope;
import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.goal.Attempt;
import dev.iv4xr.engine.goal.Status;
import dev.iv4xr.engine.library.Travel;
import dev.iv4xr.engine.navigation.Atlas;
import dev.iv4xr.engine.tactic.Aim;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Runs the errands of a plan as subgoals, and keeps to the plan until something is learned. Costs are estimates, so
 * planning anew after each errand could undo that errand for ever.
 */
final class Solving implements Attempt {
    /** Errands that take no cycle each bar something, so only a bug could reach this. */
    private static final int MOST_IN_ONE_CYCLE = 10_000;
    /** Game seconds to wait for ground, and to go on exploring at one place. */
    private static final double PATIENCE = 3;
    /** Game seconds to go after something that moves. */
    private static final double CHASE = 10;

    private final Scope scope;
    private final Belief belief;
    private final Quest quest;
    private final Knowledge knowledge;
    private final Vitals vitals;
    private final Confirmation confirmation;
    private final boolean confirming;
    private final Strategist strategist;
    private final List<Event.Move> moves;
    private final List<String> actions;
    private final ErrandGoals goals;
    /** What is left of the plan, from the errand that runs or is next. */
    private Planner.@Nullable Plan plan;
    /** Whether that errand was planned from where it began. */
    private boolean fresh;

    private boolean touchedSomething;
    private boolean changedScene;
    private int usesAtStart;
    /** How the walk that made sure of there being no way has failed. It stands until something is learned. */
    private @Nullable Failure noWay;

    private int lessonsAtNoWay;
    private int lessonsAtStart;
    private Vec3 lookedFrom = Vec3.ZERO;
    private @Nullable Errand errand;
    private @Nullable Attempt running;
    private long began;
    private double due;
    private double groundedAt;
    private boolean wasLow;

    Solving(
            Scope scope,
            Quest quest,
            @Nullable Vec3 hint,
            boolean confirming,
            List<String> actions,
            List<Event.Move> moves) {
        this.moves = moves;
        this.actions = actions;
        this.confirming = confirming;
        this.scope = scope;
        this.quest = quest;
        goals = new ErrandGoals(scope, quest);
        belief = scope.belief();
        knowledge = new Knowledge(scope, quest);
        vitals = new Vitals(belief, scope.agent().body().reach());
        confirmation = new Confirmation(scope, quest, knowledge);
        strategist = new Strategist(scope, quest, knowledge, vitals, confirmation, hint);
        groundedAt = belief.now().time();
        scope.agent().journal().learner(knowledge::links);
    }

    @Override
    public Status tick() {
        boolean news = perceive();
        if (confirmation.isWatching()) {
            drop();
            if (isFulfilled() && knowledge.isSettling()) {
                return Status.Acting.idle(scope);
            }
            confirmation.end();
        }
        if (!confirmation.isUnderWay() && isFulfilled()) {
            // Walking on is not worth a risk to life.
            if (!confirming || vitals.hasBeenHurt() || !strategist.confirms()) {
                return succeed();
            }
            news = true;
        }
        moveOn(news);
        for (int i = 0; i < MOST_IN_ONE_CYCLE; i++) {
            Status status = running == null ? begin() : null;
            status = status == null ? advance() : status;
            if (status != null) {
                return status;
            }
        }
        return new Status.Failed(scope.failure(Failure.Kind.STUCK, "no errand got the agent to move"));
    }

    /** Ends the errand that runs if it is done or out of date, and the plan too unless that is still good. */
    private void moveOn(boolean news) {
        boolean usedIt = running != null && errand instanceof Errand.Use && knowledge.history.size() > usesAtStart;
        boolean over = usedIt || (running != null && belief.now().time() > due);
        if (over && errand instanceof Errand.Touch chase) {
            knowledge.changes.noteTouch(chase);
        } else if (over) {
            strategist.noteDone(Objects.requireNonNull(errand));
        }
        // Any agent's interaction makes walks forget what the plan expected.
        boolean interacted =
                running != null && belief.interactedAt() > began && !(errand instanceof Errand.ConfirmNoWay);
        if (news || over || interacted) {
            Planner.Plan rest = usedIt && plan != null && !news ? plan.next() : null;
            drop();
            plan = rest;
        }
    }

    /** The errand that runs has taken the agent to another scene. */
    void leave() {
        if (running != null && errand instanceof Errand.Touch touch) {
            // It cannot be stood on for longer than this.
            knowledge.changes.stoodOn().add(touch.entity());
            knowledge.changes.noteTouch(touch);
            noteTouch(touch.entity());
        } else if (running != null) {
            strategist.noteDone(Objects.requireNonNull(errand));
        }
        drop();
    }

    /** The agent has come from another scene. */
    void enter() {
        changedScene = true;
        groundedAt = belief.now().time();
        takeInNewGround();
    }

    void takeInNewGround() {
        drop();
        strategist.takeInNewGround();
    }

    /** Says whether it is worth thinking again. */
    private boolean perceive() {
        for (Entity healer : vitals.update()) {
            if (!healer.is(Role.USABLE)) {
                moves.add(new Event.Move(healer.id(), goals.touch()));
            }
        }
        List<Entity> picked = knowledge.changes.update(knowledge.history);
        for (Entity item : picked) {
            boolean sought =
                    errand instanceof Errand.Touch touch && touch.entity().equals(item.id());
            if (!item.is(Role.USABLE)
                    && !item.is(Role.HEALING)
                    && !item.is(Role.SOLID)
                    && (sought || !item.is(Role.MOBILE))) {
                noteTouch(item.id());
            }
        }
        boolean news = knowledge.absorb() || !picked.isEmpty() || vitals.isLow() != wasLow;
        news = running == null ? news : interrupts(news);
        wasLow = vitals.isLow();
        strategist.noteIfTeleported();
        if (belief.sees(quest.entity())) {
            strategist.noteSighting();
        }
        return news;
    }

    /** Whether to end the errand that runs. What moves all the time would start a long one anew for ever. */
    private boolean interrupts(boolean news) {
        if (errand instanceof Errand.ConfirmNoWay) {
            return lessonsAtStart != knowledge.lessons() || hasWalkedToSomethingNew();
        }
        if (errand instanceof Errand.Touch touch && touch.stay() > 0) {
            boolean learned = lessonsAtStart != knowledge.lessons();
            if (learned) {
                noteTouch(touch.entity());
            }
            return learned || vitals.isLow() != wasLow || strategist.isDisappointed();
        }
        return news || strategist.isDisappointed();
    }

    /** The walk may cross a gap or take a teleporter, and would go back again without trying what is there. */
    private boolean hasWalkedToSomethingNew() {
        if (belief.position().distanceTo(lookedFrom) < 2 * scope.agent().body().reach()) {
            return false;
        }
        lookedFrom = belief.position();
        return strategist.hasGotToSomethingNew();
    }

    private void noteTouch(String id) {
        Event.Move move = new Event.Move(id, goals.touch());
        if (!moves.contains(move)) {
            moves.add(move);
        }
        touchedSomething = true;
    }

    private boolean isFulfilled() {
        return quest instanceof Quest.Make make
                ? belief.sees(quest.entity()) && make.holds(scope)
                : Travel.isAt(new Aim.Thing(quest.entity(), null), scope);
    }

    private Status succeed() {
        drop();
        scope.agent().navigator().doubtUnseen();
        String condition = quest instanceof Quest.Make make ? make.condition().text() : null;
        List<List<Event.Move>> drafts = new ArrayList<>();
        for (List<String> uses : changedScene ? List.<List<String>>of() : strategist.shortened()) {
            drafts.add(uses.stream().map(use -> new Event.Move(use, null)).toList());
        }
        // What is left out may be what kept the agent alive, or a key.
        List<Event.Move> likeliest =
                vitals.hasHealed() || touchedSomething || changedScene ? moves : drafts.get(drafts.size() - 1);
        drafts.add(moves);
        scope.agent()
                .journal()
                .solved(
                        scope.frame().label(),
                        new Event.Solved(
                                belief.now().self().id(),
                                (int) moves.stream()
                                        .filter(move -> move.within() == null)
                                        .count(),
                                drafts,
                                likeliest,
                                quest.entity(),
                                condition));
        return Status.SUCCEEDED;
    }

    private void drop() {
        scope.frame().abandonChildren("cancelled", scope.agent().journal());
        running = null;
        plan = null;
    }

    /** Null if an errand has begun. */
    private @Nullable Status begin() {
        double now = belief.now().time();
        if (strategist.isPausing()) {
            return Status.Acting.idle(scope);
        }
        plan = plan == null || strategist.isRuledOut(plan) ? null : plan;
        fresh = plan == null;
        if (plan == null) {
            Atlas atlas = strategist.atlas();
            if (atlas == null) {
                return now - groundedAt < PATIENCE
                        ? Status.Acting.idle(scope)
                        : new Status.Failed(scope.failure(Failure.Kind.STUCK, "the agent is not on walkable ground"));
            }
            plan = strategist.decide(atlas);
        }
        if (!confirmation.isUnderWay() && isFulfilled()) {
            return succeed();
        }
        if (plan != null) {
            strategist.prepare(plan);
        } else {
            scope.agent().navigator().doubtUnseen();
            if (noWay != null && lessonsAtNoWay == knowledge.lessons()) {
                return new Status.Failed(strategist.defeat(noWay, actions, changedScene));
            }
            lessonsAtNoWay = knowledge.lessons();
            noWay = null;
            plan = new Planner.Plan(new Errand.ConfirmNoWay(), Set.of(), 0);
        }
        errand = plan.errand();
        usesAtStart = knowledge.history.size();
        began = belief.cycle();
        lessonsAtStart = knowledge.lessons();
        lookedFrom = belief.position();
        due = now + plan.walk() / scope.agent().body().speed() + timeAllowed(errand);
        running = goals.of(errand).start(scope.mentioning(id -> {}));
        return null;
    }

    /** Game seconds beyond those of the walk there. */
    private double timeAllowed(Errand next) {
        Entity thing = next instanceof Errand.Touch touch ? belief.entity(touch.entity()) : null;
        if (thing != null && thing.is(Role.MOBILE)) {
            return CHASE;
        }
        return next instanceof Errand.Explore ? PATIENCE : Double.POSITIVE_INFINITY;
    }

    /** Null once the errand is over. */
    private @Nullable Status advance() {
        Errand current = Objects.requireNonNull(errand);
        Status status = Objects.requireNonNull(running).tick();
        if (status instanceof Status.Acting acting) {
            groundedAt = belief.now().time();
            return acting.command() instanceof Command.Use use ? watching(use, acting) : acting;
        }
        running = null;
        plan = null;
        Failure failure = status instanceof Status.Failed failed ? failed.failure() : null;
        if (failure != null
                && failure.kind() == Failure.Kind.INCONCLUSIVE
                && (belief.isGameOver() || !belief.now().isInScene())) {
            return status;
        }
        noteEnd(current, failure);
        return null;
    }

    private void noteEnd(Errand current, @Nullable Failure failure) {
        if (current instanceof Errand.ConfirmNoWay) {
            noWay = failure;
        } else if (current instanceof Errand.Heal heal) {
            vitals.spend(heal.entity());
        } else if (current instanceof Errand.Use use && failure != null && failure.kind() == Failure.Kind.GOAL) {
            knowledge.noteRefusal(use.entity());
        } else if (current instanceof Errand.Touch touch && failure == null) {
            knowledge.changes.noteTouch(touch);
            noteTouch(touch.entity());
        } else if (fresh && (failure != null || began == belief.cycle())) {
            strategist.bar(current, failure);
        } else {
            strategist.noteDone(current);
        }
    }

    private Status watching(Command.Use use, Status.Acting acting) {
        return acting.withReceipt(outcome -> {
            acting.receipt().accept(outcome);
            if (outcome instanceof Outcome.Done) {
                knowledge.noteUse(use.entity());
                moves.add(new Event.Move(use.entity(), null));
                if (errand instanceof Errand.Heal) {
                    vitals.spend(use.entity());
                }
            }
        });
    }
}
