package dev.iv4xr.engine.search;

import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Observation;
import dev.iv4xr.engine.world.Vec3;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a step wants, in a form that a search can pursue. It is made when the step starts, and belongs to that play. */
public interface Objective {
    /** Judges the real play. It is called once in each cycle of a path. */
    boolean isMet();

    /**
     * The progress where the step began.
     *
     * @param census all that the scene has; null if the game cannot tell
     */
    Progress start(Observation view, @Nullable List<Entity> census);

    /** Says how near a play came that ended at this position, as a clause such as "came within 3 of Flag". */
    String describeMiss(Progress progress, Vec3 position);

    /** What may be wrong with the step itself, where more search is unlikely to help. */
    default Optional<String> likelyMistake() {
        return Optional.empty();
    }

    /** What is missing for an exhausted search to count as evidence, given its nearest miss. */
    default Optional<String> whyUnproven(Progress progress, Vec3 position) {
        return Optional.empty();
    }

    /**
     * Empty if the search is to use only the controls. Otherwise it may also use entities and the game's own actions,
     * and these are the controls and actions that the spec rules out.
     */
    default Optional<Set<String>> actsWithout() {
        return Optional.empty();
    }

    /** Whether the search may give a command. */
    default boolean allows(Command command) {
        return true;
    }

    /** Whether a search is worth it even after the walk has come there and failed, as when a thing was not taken. */
    default boolean searchesAfterAnyFailure() {
        return false;
    }

    /** Whether the aim is to stay alive, so that the same place at a later time is another state. */
    default boolean isSurvival() {
        return false;
    }

    /** Whether only a search of the whole level can tell that it is met, as when more items may lie unseen. */
    default boolean isOpenEnded() {
        return false;
    }

    /** Tells an open-ended objective the score that the search has found to be complete. */
    default void expect(int score) {}
}
