package dev.iv4xr.engine.library;

import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.goal.Sequence;
import dev.iv4xr.engine.navigation.terrain.PossiblePassage;
import dev.iv4xr.engine.text.Plurals;
import dev.iv4xr.engine.world.Space;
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

/** The {@link PossiblePassage}s that one goal has tried, and the questions that remain open. */
final class TriedPassages {
    private static final int MAX_PASSAGES = 2000;
    private static final Set<PossiblePassage.Kind> GAPS = Set.of(
            PossiblePassage.Kind.GAP,
            PossiblePassage.Kind.WALL,
            PossiblePassage.Kind.NARROWS,
            PossiblePassage.Kind.LINK,
            PossiblePassage.Kind.DETOUR,
            PossiblePassage.Kind.DROP);

    private final Body body;
    private final Space space;
    private final List<PossiblePassage> tried = new ArrayList<>();
    private final List<PossiblePassage> gaps = new ArrayList<>();
    private final List<PossiblePassage> untried = new ArrayList<>();
    private final Set<String> missed = new LinkedHashSet<>();
    private final Map<String, RidePlatform.Log> rides = new LinkedHashMap<>();
    private @Nullable Vec3 crossed;

    TriedPassages(Body body, Space space) {
        this.space = space;
        this.body = body;
    }

    /** The goal that tries the first of these passages that is new. */
    Optional<Goal> next(List<PossiblePassage> passages, boolean cutOff) {
        List<PossiblePassage> found = new ArrayList<>(passages);
        found.removeIf(this::isDone);
        // Gaps come late because there are many, and drops come last because there may be no way back.
        found.sort(
                Comparator.<PossiblePassage, Boolean>comparing(passage -> passage.kind() == PossiblePassage.Kind.DROP)
                        .thenComparing(TriedPassages::isGap));
        found.stream()
                .filter(passage ->
                        passage.entity() != null && untried.stream().noneMatch(other -> isSame(passage, other)))
                .forEach(untried::add);
        if (found.isEmpty() || hasTriedTooMany()) {
            return Optional.empty();
        }
        PossiblePassage passage = found.get(0);
        if (isGap(passage)) {
            return Optional.of(new GapCrossing(
                    found.stream().takeWhile(TriedPassages::isGap).toList(),
                    gaps::add,
                    this::noteMissed,
                    gap -> crossed = gap.from()));
        }
        tried.add(passage);
        untried.removeIf(other -> isSame(passage, other));
        String id = passage.entity();
        if (passage.kind() == PossiblePassage.Kind.PLATFORM && id != null) {
            return Optional.of(new RidePlatform(id, rides.computeIfAbsent(id, unused -> new RidePlatform.Log())));
        }
        Goal probe = PassageProbes.follow(passage, () -> noteMissed(passage));
        return Optional.of(
                passage.kind() == PossiblePassage.Kind.PAD && cutOff && id != null
                        ? Sequence.of(probe, PassageProbes.useFromAboard(id))
                        : probe);
    }

    private boolean hasTriedTooMany() {
        return tried.size() + gaps.size() >= MAX_PASSAGES;
    }

    private static boolean isGap(PossiblePassage passage) {
        return GAPS.contains(passage.kind());
    }

    private void noteMissed(PossiblePassage passage) {
        missed.add("the agent did not get to " + space.show(passage.from()) + ", from where a way may lead on");
    }

    private boolean isDone(PossiblePassage passage) {
        RidePlatform.Log ride = passage.kind() == PossiblePassage.Kind.PLATFORM ? rides.get(passage.entity()) : null;
        return ride == null
                ? (isGap(passage) ? gaps : tried).stream().anyMatch(other -> isSame(passage, other))
                : ride.isOver();
    }

    private boolean isSame(PossiblePassage one, PossiblePassage other) {
        return one.kind() == other.kind()
                && (one.kind() != PossiblePassage.Kind.DETOUR || one.via().equals(other.via()))
                && Objects.equals(one.entity(), other.entity())
                && (one.entity() != null
                        || one.kind() == PossiblePassage.Kind.NARROWS
                        || one.from().distanceTo(other.from()) < 1.5 * body.radius());
    }

    /** Whether it has only tried gaps, and nothing that may have taken the agent elsewhere. */
    boolean hasOnlyTriedGaps() {
        return tried.isEmpty();
    }

    /** Explains why there may still be a way to the target, if there may be. */
    Optional<String> openQuestion(boolean cutOff) {
        return rides.entrySet().stream()
                .filter(ride -> !ride.getValue().hasSeenAllStops())
                .map(
                        ride -> "'" + ride.getKey()
                                + "' may be a lift or a ferry, and the agent could not ride it all the way; add the steps that do, or give its way as an edge of the layout")
                .findFirst()
                .or(() -> untried.stream()
                        .findFirst()
                        .map(passage -> "the agent did not get back to try '" + passage.entity() + "'"))
                .or(() -> missed.stream().findFirst())
                .or(() -> Optional.ofNullable(crossed)
                        .filter(gap -> cutOff)
                        .map(gap -> "the agent walked across a gap in the layout at " + space.show(gap)
                                + ", so there may be more; join the ground there"))
                .or(() -> Optional.of("too many ways were left to try").filter(unused -> hasTriedTooMany()));
    }

    /** What the agent did, as clauses of the evidence. */
    List<String> facts() {
        Stream<String> atGaps = gaps.isEmpty()
                ? Stream.of()
                : Stream.of("tried to step off the layout at " + Plurals.counted(gaps.size(), "place"));
        return Stream.concat(
                        atGaps,
                        tried.stream()
                                .map(passage -> "tried "
                                        + (passage.entity() == null
                                                ? "the teleporter at " + space.show(passage.from())
                                                : passage.entity()))
                                .distinct())
                .toList();
    }
}
