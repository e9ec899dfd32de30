package dev.iv4xr.engine.library;

import dev.iv4xr.engine.agent.Evidence;
import dev.iv4xr.engine.agent.Scope;
import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.goal.Attempt;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.goal.Sequence;
import dev.iv4xr.engine.goal.Status;
import dev.iv4xr.engine.navigation.Lead;
import dev.iv4xr.engine.navigation.Leads;
import dev.iv4xr.engine.navigation.Trial;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Chooses what an agent tries after it has found no route, and says at the end what that shows. */
final class Investigation {
    /** Game seconds to wait in any case. */
    private static final double SETTLE = 3;

    /** Game seconds for a gate that is wound up after an interaction, or before a test passes, for one on a timer. */
    private static final double SLOW_EFFECT = 10;

    /** Game seconds to wait at a door that has opened by itself before. */
    private static final double LONGEST_PERIOD = 30;

    /** A game that bakes its ground all the time must not restart the goal for ever. */
    private static final int MOST_REFRESHES = 4;

    /** How many edges of the known cells in a row the agent waits at in vain. */
    private static final int MOST_EDGES = 3;

    private static final int MOST_LEADS = 2000;

    private final Scope scope;
    private final Trial trial;
    private final double began;
    private final Vec3 start;
    private final int scene;
    private final List<Lead> tried = new ArrayList<>();
    private final List<Lead> gaps = new ArrayList<>();
    private final List<Lead> untried = new ArrayList<>();
    private final List<Vec3> edges = new ArrayList<>();
    private final Set<String> doubts = new LinkedHashSet<>();
    private final Map<String, Ride.Log> rides = new LinkedHashMap<>();
    private @Nullable Vec3 crossed;
    private double settledAt = Double.NaN;
    private int refreshes;
    private long refreshedAt = -1;
    private boolean explored;
    private boolean lookedAgain;

    /** @param start where the goal began, and in which scene */
    Investigation(Scope scope, Trial trial, Vec3 start, int scene) {
        this.start = start;
        this.scene = scene;
        this.scope = scope;
        this.trial = trial;
        began = scope.belief().now().time();
    }

    private boolean isLight() {
        return scope.evidence() == Evidence.LIGHT;
    }

    /** What to do before the goal starts again; empty if nothing is left. */
    Optional<Goal> next(Trial.Impasse impasse) {
        if (!impasse.searched() || (isLight() && !impasse.blockers().isEmpty())) {
            return Optional.empty();
        }
        if (refreshedAt < 0 && refresh()) {
            return Optional.of(Goal.SUCCEED);
        }
        Leads leads = scope.agent().navigator().leads();
        if (!leads.isOnKnownGround()) {
            return Optional.empty();
        }
        if (!lookedAgain && leads.doubtCellsAfterJump()) {
            lookedAgain = true;
            return Optional.of(Goal.SUCCEED);
        }
        if (!isLight() && !trial.isActive()) {
            trial.activate();
            return Optional.of(Goal.SUCCEED);
        }
        return atUnseenEdge(impasse, leads)
                .or(() -> alongLead(impasse, leads))
                .or(() -> lookRound(impasse))
                .or(() -> settle(leads))
                .or(() -> refresh() ? Optional.of(Goal.SUCCEED) : Optional.empty());
    }

    private boolean refresh() {
        boolean due = refreshedAt != scope.belief().cycle() && refreshes < MOST_REFRESHES;
        refreshedAt = scope.belief().cycle();
        boolean changed = due && scope.agent().refreshGround();
        refreshes += changed ? 1 : 0;
        return changed;
    }

    private Optional<Goal> atUnseenEdge(Trial.Impasse impasse, Leads leads) {
        Vec3 goal = impasse.target() == null
                ? scope.belief().position()
                : impasse.target().point();
        // An edge that has filled in was worth the wait, and is no reason to stop.
        edges.removeIf(edge -> leads.unseenEdge(edge, edge::equals).isEmpty());
        if (edges.size() >= (isLight() ? 1 : MOST_EDGES)) {
            return Optional.empty();
        }
        double apart = scope.agent().body().sight() / 2;
        return leads.unseenEdge(goal, edge -> edges.stream().allMatch(other -> other.distanceTo(edge) > apart))
                .map(lead -> {
                    edges.add(lead.from());
                    return Probes.follow(lead, () -> {});
                });
    }

    private static boolean isCutOff(Trial.Impasse impasse) {
        return impasse.blockers().isEmpty();
    }

    private Optional<Goal> alongLead(Trial.Impasse impasse, Leads leads) {
        boolean cutOff = isCutOff(impasse);
        List<Lead> found = new ArrayList<>(leads.teleports());
        found.addAll(leads.gaps(impasse.target(), cutOff && !isLight()));
        if (isLight()) {
            found.removeIf(
                    lead -> lead.kind() == Lead.Kind.DROP || lead.kind() == Lead.Kind.WALL || lead.entity() != null);
        } else {
            found.addAll(0, leads.links());
            found.addAll(leads.detours(trial));
            found.addAll(leads.pads(cutOff));
            found.addAll(leads.platforms(cutOff));
        }
        found.removeIf(this::isDone);
        // Gaps are many, and from a drop there may be no way back to the others.
        found.sort(Comparator.<Lead, Boolean>comparing(lead -> lead.kind() == Lead.Kind.DROP)
                .thenComparing(Investigation::isGap));
        found.stream()
                .filter(lead -> lead.entity() != null && untried.stream().noneMatch(other -> isSame(lead, other)))
                .forEach(untried::add);
        if (found.isEmpty() || hasTriedTooMany()) {
            return Optional.empty();
        }
        Lead lead = found.get(0);
        if (isGap(lead)) {
            return Optional.of(new GapCrossing(
                    found.stream().takeWhile(Investigation::isGap).toList(),
                    gaps::add,
                    this::noteMissed,
                    gap -> crossed = gap.from()));
        }
        tried.add(lead);
        untried.removeIf(other -> isSame(lead, other));
        String id = lead.entity();
        if (lead.kind() == Lead.Kind.PLATFORM && id != null) {
            return Optional.of(new Ride(id, rides.computeIfAbsent(id, unused -> new Ride.Log())));
        }
        Goal probe = Probes.follow(lead, () -> noteMissed(lead));
        return Optional.of(
                lead.kind() == Lead.Kind.PAD && cutOff && id != null
                        ? new Sequence(List.of(probe, Probes.useFromAboard(id)))
                        : probe);
    }

    private boolean hasTriedTooMany() {
        return tried.size() + gaps.size() >= MOST_LEADS;
    }

    private static boolean isGap(Lead lead) {
        return Set.of(
                        Lead.Kind.GAP,
                        Lead.Kind.WALL,
                        Lead.Kind.NARROWS,
                        Lead.Kind.LINK,
                        Lead.Kind.DETOUR,
                        Lead.Kind.DROP)
                .contains(lead.kind());
    }

    private void noteMissed(Lead lead) {
        doubts.add("the agent did not get to " + lead.from() + ", from where a way may lead on");
    }

    private boolean isDone(Lead lead) {
        Ride.Log ride = lead.kind() == Lead.Kind.PLATFORM ? rides.get(lead.entity()) : null;
        return ride == null
                ? (isGap(lead) ? gaps : tried).stream().anyMatch(other -> isSame(lead, other))
                : ride.isOver();
    }

    private boolean isSame(Lead one, Lead other) {
        return one.kind() == other.kind()
                && (one.kind() != Lead.Kind.DETOUR || one.via().equals(other.via()))
                && Objects.equals(one.entity(), other.entity())
                && (one.entity() != null
                        || one.kind() == Lead.Kind.NARROWS
                        || one.from().distanceTo(other.from())
                                < 1.5 * scope.agent().body().radius());
    }

    /** Where no ground leads to the target, a teleporter or a ferry may stand anywhere. */
    private Optional<Goal> lookRound(Trial.Impasse impasse) {
        boolean due = !explored && !isLight() && isCutOff(impasse) && impasse.target() != null && hasGround(impasse);
        explored |= due;
        return due
                ? Optional.of(Probes.orElse(
                        Travel.EXPLORE, () -> doubts.add("the agent could not explore all that it has a route to")))
                : Optional.empty();
    }

    private boolean hasGround(Trial.Impasse impasse) {
        return impasse.target() == null
                || !impasse.needsGround()
                || scope.agent().navigator().leads().hasGroundAt(impasse.target(), !isCutOff(impasse));
    }

    /** The longer waits take no more than half of the budget that is left. Any change of what has held ends a wait. */
    private Optional<Goal> settle(Leads leads) {
        Belief belief = scope.belief();
        double now = belief.now().time();
        if (Double.isNaN(settledAt)) {
            double wanted = trial.held().keySet().stream().anyMatch(leads::opensByItself)
                    ? LONGEST_PERIOD
                    : scope.evidence().passesTest()
                            ? SLOW_EFFECT - (now - began)
                            : SLOW_EFFECT - leads.sinceInteraction();
            double affordable = (double) (scope.deadline() - belief.cycle())
                    * (now - belief.before().time())
                    / 2;
            settledAt = Math.max(began + SETTLE, now + Math.min(wanted, affordable));
        }
        long since = belief.cycle();
        return settledAt <= now || isLight()
                ? Optional.empty()
                : Optional.of(inner -> {
                    Attempt waiting = Probes.waitFor(settledAt - now).start(inner);
                    return () -> belief.cycle() > since
                                    && belief.changed().stream()
                                            .anyMatch(entity -> trial.held().containsKey(entity.id()))
                            ? Status.SUCCEEDED
                            : waiting.tick();
                });
    }

    /** The failure with its evidence, or as inconclusive with what is missing. */
    Failure verdict(Failure failure, Trial.Impasse impasse) {
        Optional<String> missing = missing(impasse);
        boolean proven = missing.isEmpty() && !isLight();
        String added = proven
                ? "; " + evidence(impasse)
                : missing.map(what -> "; that shows nothing, as " + what).orElse("");
        return new Failure(
                proven ? Failure.Kind.UNREACHABLE : Failure.Kind.INCONCLUSIVE,
                failure.message() + added,
                failure.source(),
                failure.goals(),
                failure.values(),
                failure.cycle(),
                failure.position());
    }

    private Optional<String> missing(Trial.Impasse impasse) {
        Leads leads = scope.agent().navigator().leads();
        if (!impasse.searched()) {
            return Optional.of("the tactic does not look for it; add explore");
        }
        if (isLight() && !isCutOff(impasse)) {
            return Optional.empty();
        }
        if (!leads.isOnKnownGround()) {
            return Optional.of("the agent at " + scope.belief().position()
                    + " is off the ground that the game describes; extend the layout to there");
        }
        if (impasse.unknown() != null && scope.belief().knowsInOtherScene(impasse.unknown())) {
            return Optional.of("the agent does not change scenes by itself; add the steps that lead there");
        }
        if (scope.belief().scene() != scene
                && impasse.target() != null
                && impasse.target().beside() == null) {
            return Optional.of("the scene has changed since the goal began");
        }
        if (!hasGround(impasse) && scope.evidence() != Evidence.FOR_UNSEEN_TARGET) {
            return Optional.of("the game describes no ground there; correct the position or extend the layout"
                    + (scope.evidence().passesTest()
                            ? ", or add may-be-unseen: true if it is meant to lie outside"
                            : ""));
        }
        return leads.unseenEdge(scope.belief().position(), any -> true)
                .map(edge -> "cells that the game has not reported begin beside " + edge.from()
                        + "; report those of walls as blocked, or wait until they are loaded")
                .or(() -> rides.entrySet().stream()
                        .filter(ride -> !ride.getValue().hasSeenAllStops())
                        .map(
                                ride -> "'" + ride.getKey()
                                        + "' may be a lift or a ferry, and the agent could not ride it all the way; add the steps that do, or give its way as an edge of the layout")
                        .findFirst())
                .or(() -> untried.stream()
                        .findFirst()
                        .map(lead -> "the agent did not get back to try '" + lead.entity() + "'"))
                .or(() -> leads.links().stream()
                        .findFirst()
                        .map(link -> "the agent could not take the off-mesh link at " + link.from()
                                + "; have 'move' take it, or add the steps that do"))
                .or(() -> Optional.of("the agent has since taken a way that does not lead back; go the right way first")
                        .filter(unused ->
                                tried.isEmpty() && scope.belief().scene() == scene && !leads.leadsBackTo(start)))
                .or(() -> doubts.stream().findFirst())
                .or(() -> Optional.ofNullable(crossed)
                        .filter(gap -> isCutOff(impasse))
                        .map(gap -> "the agent walked across a gap in the layout at " + gap
                                + ", so there may be more; join the ground there"))
                .or(() -> Optional.of("too many ways were left to try").filter(unused -> hasTriedTooMany()));
    }

    private String evidence(Trial.Impasse impasse) {
        List<String> facts = new ArrayList<>();
        trial.held().forEach((id, feet) -> facts.add("walked into " + id + " at " + feet + " and was stopped"));
        if (explored || impasse.target() == null) {
            facts.add("saw all the ground that it can reach");
        }
        if (!gaps.isEmpty()) {
            facts.add("tried to step off the layout at " + gaps.size() + (gaps.size() == 1 ? " place" : " places"));
        }
        tried.stream()
                .filter(lead -> lead.entity() != null || lead.kind() == Lead.Kind.TELEPORT)
                .map(lead -> "tried " + (lead.entity() == null ? "the teleporter at " + lead.from() : lead.entity()))
                .distinct()
                .forEach(facts::add);
        return facts.isEmpty() ? "the agent waited, and no way opened" : "the agent " + String.join("; it ", facts);
    }
}
