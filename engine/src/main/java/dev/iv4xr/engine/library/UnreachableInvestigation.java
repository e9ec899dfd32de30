package dev.iv4xr.engine.library;

import dev.iv4xr.engine.agent.EvidenceLevel;
import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.goal.GoalAttempt;
import dev.iv4xr.engine.goal.GoalStatus;
import dev.iv4xr.engine.goal.Pause;
import dev.iv4xr.engine.navigation.PassageFinder;
import dev.iv4xr.engine.navigation.terrain.BlockageLog;
import dev.iv4xr.engine.navigation.terrain.PossiblePassage;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Chooses what an agent tries after it has found no route, and gives the final verdict: unreachable or inconclusive.
 */
final class UnreachableInvestigation {
    /** The least game seconds to wait for a way to open. */
    private static final double SETTLE = 3;

    /**
     * Game seconds to wait for a gate that opens slowly after an interaction or, in a {@code must-fail}, on a timer.
     */
    private static final double SLOW_EFFECT = 10;

    /** Game seconds to wait at a door that has opened by itself before. */
    private static final double LONGEST_PERIOD = 30;

    /** A game that keeps rebaking its layout must not restart the goal for ever. */
    private static final int MAX_REFRESHES = 4;

    /** How many frontiers of the known cells the agent waits at in vain before it stops trying. */
    private static final int MAX_EDGES = 3;

    private final GoalScope scope;
    private final BlockageLog blockages;
    private final double began;
    private final Vec3 start;
    private final int scene;
    private final TriedPassages tried;
    private final List<Vec3> edges = new ArrayList<>();
    private double settledAt = Double.NaN;
    private int refreshes;
    private long refreshedAt = -1;
    private boolean explored;
    private boolean exploringFailed;
    private boolean lookedAgain;

    /**
     * @param start the position at which the goal began
     * @param scene the scene in which it began
     */
    UnreachableInvestigation(GoalScope scope, BlockageLog blockages, Vec3 start, int scene) {
        this.start = start;
        this.scene = scene;
        this.scope = scope;
        this.blockages = blockages;
        tried = new TriedPassages(scope.body(), scope.space());
        began = scope.belief().time();
    }

    private boolean isLight() {
        return scope.evidence() == EvidenceLevel.LIGHT;
    }

    /** What to do before the goal starts again; empty if nothing is left. */
    Optional<Goal> next(BlockageLog.DeadEnd deadEnd) {
        if (!deadEnd.searched() || (isLight() && !deadEnd.blockers().isEmpty())) {
            return Optional.empty();
        }
        if (refreshedAt < 0 && refresh()) {
            return Optional.of(Goal.SUCCEED);
        }
        PassageFinder passageFinder = scope.groundMap().passageFinder();
        if (!passageFinder.isOnKnownGround()) {
            return Optional.empty();
        }
        if (!lookedAgain && passageFinder.markCellsStaleAfterTeleport()) {
            lookedAgain = true;
            return Optional.of(Goal.SUCCEED);
        }
        if (!isLight() && !blockages.isActive()) {
            blockages.activate();
            return Optional.of(Goal.SUCCEED);
        }
        return atUnseenEdge(deadEnd, passageFinder)
                .or(() -> tryPassage(deadEnd, passageFinder))
                .or(() -> exploreAll(deadEnd))
                .or(() -> waitForOpening(passageFinder))
                .or(() -> refresh() ? Optional.of(Goal.SUCCEED) : Optional.empty());
    }

    private boolean refresh() {
        boolean due = refreshedAt != scope.belief().cycle() && refreshes < MAX_REFRESHES;
        refreshedAt = scope.belief().cycle();
        boolean changed = due && scope.agent().refreshGround();
        refreshes += changed ? 1 : 0;
        return changed;
    }

    private Optional<Goal> atUnseenEdge(BlockageLog.DeadEnd deadEnd, PassageFinder passageFinder) {
        Vec3 goal = deadEnd.target() == null
                ? scope.belief().position()
                : deadEnd.target().point();
        // A frontier where new cells have appeared does not count toward the limit.
        edges.removeIf(edge -> passageFinder.unseenEdge(edge, edge::equals).isEmpty());
        if (edges.size() >= (isLight() ? 1 : MAX_EDGES)) {
            return Optional.empty();
        }
        double apart = scope.body().sight() / 2;
        return passageFinder
                .unseenEdge(goal, edge -> edges.stream().allMatch(other -> other.distanceTo(edge) > apart))
                .map(passage -> {
                    edges.add(passage.from());
                    return PassageProbes.follow(passage, () -> {});
                });
    }

    private static boolean isCutOff(BlockageLog.DeadEnd deadEnd) {
        return deadEnd.blockers().isEmpty();
    }

    private Optional<Goal> tryPassage(BlockageLog.DeadEnd deadEnd, PassageFinder passageFinder) {
        boolean cutOff = isCutOff(deadEnd);
        List<PossiblePassage> found = new ArrayList<>(passageFinder.teleports());
        found.addAll(passageFinder.gaps(deadEnd.target(), cutOff && !isLight()));
        if (isLight()) {
            found.removeIf(passage -> passage.kind() == PossiblePassage.Kind.DROP
                    || passage.kind() == PossiblePassage.Kind.WALL
                    || passage.entity() != null);
        } else {
            found.addAll(0, passageFinder.links());
            found.addAll(passageFinder.detours(blockages));
            found.addAll(passageFinder.pads(cutOff));
            found.addAll(passageFinder.platforms(cutOff));
        }
        return tried.next(found, cutOff);
    }

    /** If no ground leads to the target, explore everything, as a teleporter or a ferry could be anywhere. */
    private Optional<Goal> exploreAll(BlockageLog.DeadEnd deadEnd) {
        boolean due = !explored && !isLight() && isCutOff(deadEnd) && deadEnd.target() != null && hasGround(deadEnd);
        explored |= due;
        return due
                ? Optional.of(PassageProbes.orElse(TravelGoals.EXPLORE, () -> exploringFailed = true))
                : Optional.empty();
    }

    private boolean hasGround(BlockageLog.DeadEnd deadEnd) {
        return deadEnd.target() == null
                || !deadEnd.needsGround()
                || scope.groundMap().passageFinder().hasGroundAt(deadEnd.target(), !isCutOff(deadEnd));
    }

    /** Waits for a way to open. Long waits take at most half the remaining budget, and end when an obstacle changes. */
    private Optional<Goal> waitForOpening(PassageFinder passageFinder) {
        Belief belief = scope.belief();
        double now = belief.time();
        if (Double.isNaN(settledAt)) {
            double wanted = blockages.stoppedBy().keySet().stream().anyMatch(passageFinder::opensByItself)
                    ? LONGEST_PERIOD
                    : scope.evidence().passesTest()
                            ? SLOW_EFFECT - (now - began)
                            : SLOW_EFFECT - passageFinder.sinceInteraction();
            double affordable = (double) (scope.deadline() - belief.cycle())
                    * (now - belief.before().time())
                    / 2;
            settledAt = Math.max(began + SETTLE, now + Math.min(wanted, affordable));
        }
        long since = belief.cycle();
        return settledAt <= now || isLight()
                ? Optional.empty()
                : Optional.of(inner -> {
                    GoalAttempt waiting = Pause.seconds(settledAt - now).start(inner);
                    return () -> belief.cycle() > since
                                    && belief.changed().stream()
                                            .anyMatch(entity ->
                                                    blockages.stoppedBy().containsKey(entity.id()))
                            ? GoalStatus.SUCCEEDED
                            : waiting.tick();
                });
    }

    /** Returns the failure as unreachable with its evidence, or as inconclusive with what is missing. */
    Failure verdict(Failure failure, BlockageLog.DeadEnd deadEnd) {
        Optional<String> missing = missing(deadEnd);
        boolean proven = missing.isEmpty() && !isLight() && !deadEnd.othersGaveUp();
        String added = proven
                ? "; " + evidence(deadEnd)
                : missing.map(what -> "; that shows nothing, as " + what).orElse("");
        return failure.reworded(
                proven ? Failure.Kind.UNREACHABLE : Failure.Kind.INCONCLUSIVE, failure.message() + added);
    }

    private Optional<String> missing(BlockageLog.DeadEnd deadEnd) {
        PassageFinder passageFinder = scope.groundMap().passageFinder();
        if (!deadEnd.searched()) {
            return Optional.of("the tactic does not look for it; add explore");
        }
        if (isLight() && !isCutOff(deadEnd)) {
            return Optional.empty();
        }
        if (!passageFinder.isOnKnownGround()) {
            return Optional.of("the agent at " + scope.show(scope.belief().position())
                    + " is off the ground that the game describes; extend the layout to there");
        }
        if (deadEnd.unknown() != null && scope.belief().knowsInOtherScene(deadEnd.unknown())) {
            return Optional.of("the agent does not change scenes by itself; add the steps that lead there");
        }
        if (scope.belief().scene() != scene
                && deadEnd.target() != null
                && deadEnd.target().beside() == null) {
            return Optional.of("the scene has changed since the goal began");
        }
        if (!hasGround(deadEnd) && scope.evidence() != EvidenceLevel.FOR_UNSEEN_TARGET) {
            return Optional.of("the game describes no ground there; correct the position or extend the layout"
                    + (scope.evidence().passesTest()
                            ? ", or add may-be-unseen: true if it is meant to lie outside"
                            : ""));
        }
        return passageFinder
                .unseenEdge(scope.belief().position(), any -> true)
                .map(edge -> "cells that the game has not reported begin beside " + scope.show(edge.from())
                        + "; report those of walls as blocked, or wait until they are loaded")
                .or(() -> passageFinder.links().stream()
                        .findFirst()
                        .map(link -> "the agent could not take the off-mesh link at " + scope.show(link.from())
                                + "; have 'move' take it, or add the steps that do"))
                .or(() -> Optional.of("the agent has since taken a way that does not lead back; go the right way first")
                        .filter(unused -> tried.hasOnlyTriedGaps()
                                && scope.belief().scene() == scene
                                && !passageFinder.leadsBackTo(start)))
                .or(() -> Optional.of("the agent could not explore all that it has a route to")
                        .filter(unused -> exploringFailed))
                .or(() -> tried.openQuestion(isCutOff(deadEnd)));
    }

    private String evidence(BlockageLog.DeadEnd deadEnd) {
        List<String> facts = new ArrayList<>();
        blockages
                .stoppedBy()
                .forEach((id, feet) -> facts.add("walked into " + id + " at " + scope.show(feet) + " and was stopped"));
        if (explored || deadEnd.target() == null) {
            facts.add("saw all the ground that it can reach");
        }
        facts.addAll(tried.facts());
        return facts.isEmpty() ? "the agent waited, and no way opened" : "the agent " + String.join("; it ", facts);
    }
}
