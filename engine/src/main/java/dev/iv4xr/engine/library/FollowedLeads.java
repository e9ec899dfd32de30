package dev.iv4xr.engine.library;

import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.goal.Sequence;
import dev.iv4xr.engine.navigation.Lead;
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
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The {@link Lead}s that one goal has followed, and what they have left open. */
final class FollowedLeads {
    private static final int MOST_LEADS = 2000;
    private static final Set<Lead.Kind> GAPS =
            Set.of(Lead.Kind.GAP, Lead.Kind.WALL, Lead.Kind.NARROWS, Lead.Kind.LINK, Lead.Kind.DETOUR, Lead.Kind.DROP);

    private final Body body;
    private final List<Lead> tried = new ArrayList<>();
    private final List<Lead> gaps = new ArrayList<>();
    private final List<Lead> untried = new ArrayList<>();
    private final Set<String> doubts = new LinkedHashSet<>();
    private final Map<String, Ride.Log> rides = new LinkedHashMap<>();
    private @Nullable Vec3 crossed;

    FollowedLeads(Body body) {
        this.body = body;
    }

    /** The goal that follows the first of these leads that is new. */
    Optional<Goal> next(List<Lead> leads, boolean cutOff) {
        List<Lead> found = new ArrayList<>(leads);
        found.removeIf(this::isDone);
        // Gaps are many, and from a drop there may be no way back to the others.
        found.sort(Comparator.<Lead, Boolean>comparing(lead -> lead.kind() == Lead.Kind.DROP)
                .thenComparing(FollowedLeads::isGap));
        found.stream()
                .filter(lead -> lead.entity() != null && untried.stream().noneMatch(other -> isSame(lead, other)))
                .forEach(untried::add);
        if (found.isEmpty() || hasTriedTooMany()) {
            return Optional.empty();
        }
        Lead lead = found.get(0);
        if (isGap(lead)) {
            return Optional.of(new GapCrossing(
                    found.stream().takeWhile(FollowedLeads::isGap).toList(),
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
        return GAPS.contains(lead.kind());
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
                        || one.from().distanceTo(other.from()) < 1.5 * body.radius());
    }

    /** Whether it has only tried gaps, and nothing that may have taken the agent elsewhere. */
    boolean hasOnlyTriedGaps() {
        return tried.isEmpty();
    }

    /** Why a way may be left, in words. */
    Optional<String> doubt(boolean cutOff) {
        return rides.entrySet().stream()
                .filter(ride -> !ride.getValue().hasSeenAllStops())
                .map(
                        ride -> "'" + ride.getKey()
                                + "' may be a lift or a ferry, and the agent could not ride it all the way; add the steps that do, or give its way as an edge of the layout")
                .findFirst()
                .or(() -> untried.stream()
                        .findFirst()
                        .map(lead -> "the agent did not get back to try '" + lead.entity() + "'"))
                .or(() -> doubts.stream().findFirst())
                .or(() -> Optional.ofNullable(crossed)
                        .filter(gap -> cutOff)
                        .map(gap -> "the agent walked across a gap in the layout at " + gap
                                + ", so there may be more; join the ground there"))
                .or(() -> Optional.of("too many ways were left to try").filter(unused -> hasTriedTooMany()));
    }

    /** What the agent did, as clauses of the evidence. */
    List<String> facts() {
        Stream<String> atGaps = gaps.isEmpty()
                ? Stream.of()
                : Stream.of(
                        "tried to step off the layout at " + gaps.size() + (gaps.size() == 1 ? " place" : " places"));
        return Stream.concat(
                        atGaps,
                        tried.stream()
                                .map(lead -> "tried "
                                        + (lead.entity() == null ? "the teleporter at " + lead.from() : lead.entity()))
                                .distinct())
                .toList();
    }
}
