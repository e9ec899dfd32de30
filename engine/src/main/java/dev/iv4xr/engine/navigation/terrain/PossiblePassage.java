package dev.iv4xr.engine.navigation.terrain;

import dev.iv4xr.engine.world.Vec3;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A way on that the layout does not show, and that an agent tries before it calls a place unreachable: it walks to one
 * point, and then straight toward another.
 *
 * @param via the points in between, if the way is not straight
 * @param entity the id of the pad or platform, or of what to use; null if there is none
 */
public record PossiblePassage(
        Kind kind,
        Vec3 from,
        List<Vec3> via,
        Vec3 to,
        @Nullable String entity) {
    public PossiblePassage(Kind kind, Vec3 from, Vec3 to, @Nullable String entity) {
        this(kind, from, List.of(), to, entity);
    }

    public enum Kind {
        /** Unseen cells begin there, and may yet stream in. */
        UNSEEN_EDGE,
        /** Other ground lies a few steps away, or a jump up. */
        GAP,
        /** Other ground lies behind what is likely to be a wall, in which a baker may have closed a doorway. */
        WALL,
        /** The mesh leads on, but is narrower than the body. */
        NARROWS,
        /** The game says that a jump, a ladder or the like leads on from there. */
        LINK,
        /** A fixture stands on an edge of a graph, which says nothing of the floor beside it. */
        DETOUR,
        /** Other ground lies below an edge. */
        DROP,
        /** The game has moved the agent away from there. */
        TELEPORT,
        /** A thing that may move whoever steps on it. */
        PAD,
        /** A lift or a ferry. */
        PLATFORM
    }
}
