package dev.iv4xr.engine.agent;

import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.event.Link;
import java.util.List;
import java.util.function.Supplier;

/** Reports what happens to an agent, and adds it to the test's totals. */
public final class Journal {
    private final Belief belief;
    private final Ledger ledger;

    Journal(Belief belief, Ledger ledger) {
        this.belief = belief;
        this.ledger = ledger;
    }

    public Event.Moment moment() {
        return new Event.Moment(
                belief.cycle(), belief.now().time(), belief.now().self().id());
    }

    public void report(Event.Kind kind, String name, String detail) {
        ledger.events.accept(new Event.Happening(moment(), kind, name, detail));
    }

    void goal(Frame frame, String status) {
        ledger.events.accept(
                new Event.Happening(moment(), Event.Kind.GOAL, frame.label(), status, frame.depth(), frame.source()));
    }

    void interaction(String name, String how) {
        ledger.interactions++;
        report(Event.Kind.INTERACTION, name, how);
    }

    public void checkPassed(String name) {
        ledger.checksPassed++;
        report(Event.Kind.VERDICT, name, "passed");
    }

    /** A must-fail has passed, and this failure is its evidence. */
    public void failedAsRequired(String name, Failure failure) {
        checkPassed(name);
        String evidence = failure.kind().label() + ": " + failure.message();
        ledger.noteEvidence(evidence);
        report(Event.Kind.EVIDENCE, name, evidence);
    }

    public void checkFailed(String name, Failure failure) {
        ledger.checksFailed++;
        report(Event.Kind.VERDICT, name, "failed: " + failure.message());
    }

    /** Fails the test without stopping it. */
    public void failLater(Failure failure) {
        ledger.failLater(failure);
    }

    public void cover(String point) {
        ledger.covered.merge(point, 1, Integer::sum);
        report(Event.Kind.COVERAGE, point, "reached");
    }

    public void warn(String subject, String message) {
        ledger.warnings.add(subject + ": " + message);
        report(Event.Kind.WARNING, subject, message);
    }

    /** Has its links asked for at the end of the test, however that comes. */
    public void learner(Supplier<List<Link>> links) {
        ledger.learner(links);
    }

    /** Records a passed check too. */
    public void solved(String name, Event.Solved solved) {
        checkPassed(name);
        ledger.events.accept(solved);
    }
}
