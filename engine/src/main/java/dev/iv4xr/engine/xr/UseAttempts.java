package dev.iv4xr.engine.xr;

import dev.iv4xr.engine.event.Failure;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a {@link HandUse} has tried on an entity and what was in its way, from which it words its failure. */
final class UseAttempts {
    /** Game seconds, with the flight of a shot. */
    private static final double LONGEST_GESTURE = 3.5;

    private final XrBody body;
    private final String id;
    private final Set<String> tried = new LinkedHashSet<>();
    private final Set<String> neighbours = new LinkedHashSet<>();
    private Routine.@Nullable Failed<Boolean> obstacle;
    private double triedAt = Double.NEGATIVE_INFINITY;

    UseAttempts(XrBody body, String id) {
        this.body = body;
        this.id = id;
    }

    /** Whether a gesture has been made just now, so that a change may be put down to it. */
    boolean isUnderWay() {
        return body.time() - triedAt <= LONGEST_GESTURE;
    }

    void noteBegun() {
        triedAt = body.time();
    }

    boolean hasObstacle() {
        return obstacle != null;
    }

    /** Whether the player cannot get near, as opposed to not high enough. */
    boolean isCutOff() {
        return obstacle != null && obstacle.kind() != Failure.Kind.UNREACHABLE;
    }

    boolean hasMetNeighbours() {
        return !neighbours.isEmpty();
    }

    void noteTried(String gesture) {
        noteBegun();
        tried.add(gesture + (body.posture.device == Device.HANDS ? " by a bare hand" : ""));
    }

    Routine<Boolean> noteObstacle(Routine.Failed<Boolean> failed) {
        // A claim that it cannot be reached stands only if every way says so.
        obstacle = obstacle == null
                        || (obstacle.kind() == Failure.Kind.UNREACHABLE && failed.kind() != Failure.Kind.UNREACHABLE)
                ? failed
                : obstacle;
        return Routine.done(false);
    }

    /** Whether the reaction was that of a thing beside it. */
    boolean metNeighbour(Reactions.Watch watch) {
        Optional<String> neighbour = watch.reactingNeighbour(id);
        neighbour.ifPresent(neighbours::add);
        return neighbour.isPresent();
    }

    /**
     * @param holds whether only taking hold of it would have done
     * @param hadFeedback whether it changed for as long as it was pressed
     */
    Routine<Gesture> failure(boolean isUsable, boolean holds, boolean hadFeedback) {
        String attempts = tried.isEmpty()
                ? ""
                : "the agent tried " + String.join(", ", tried) + ", and "
                        + (holds ? "it did not follow the hand" : "nothing that the game reports changed");
        if (!neighbours.isEmpty()) {
            return Routine.inconclusive(
                    "'" + id + "' showed no reaction, but " + String.join(", ", neighbours)
                            + " right beside it did, so the gesture may have met that; if that is its effect, use 'point' or 'pose'");
        }
        if (hadFeedback && !holds) {
            return Routine.inconclusive(
                    "'" + id
                            + "' only gave way or looked pressed, and nothing else that the game reports changed; if its effect is not reported, use 'point' or 'pose'");
        }
        if (obstacle != null) {
            return new Routine.Failed<>(
                    obstacle.kind(), obstacle.message() + (attempts.isEmpty() ? "" : "; " + attempts));
        }
        if (tried.isEmpty()) {
            return Routine.inconclusive(
                    body.belief().knows(id)
                            ? "no hand is free for " + id + "; place what it holds first"
                            : body.belief().describeUnknown(id));
        }
        // Whether a thing follows a hand is plain to see. Any other use may have an effect that the game does not
        // report.
        return new Routine.Failed<>(
                isUsable || holds ? Failure.Kind.GOAL : Failure.Kind.INCONCLUSIVE,
                (holds ? "'" + id + "' could not be grabbed: " : "using '" + id + "' had no effect: ") + attempts);
    }
}
