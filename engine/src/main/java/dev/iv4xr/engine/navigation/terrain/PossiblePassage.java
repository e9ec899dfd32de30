package dev.iv4xr.engine.navigation.terrain;

import dev.iv4xr.engine.world.Vec3;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A possible way onward that the layout does not show. An agent tries it before it calls a place unreachable, by
 * walking to one point and then straight toward another.
 *
 * @param via the points in between, if the way is not straight
 * @param entity the id of the pad, the platform or the entity to use; null if there is none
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
        /** The frontier of the known cells, where more may still stream in. */
        UNSEEN_EDGE,
        /** Other ground lies a few steps away, or a jump up. */
        GAP,
        /** Other ground lies behind what is probably a wall, in which baking may have closed a doorway. */
        WALL,
        /** The mesh leads on, but is narrower than the body. */
        NARROWS,
        /** An off-mesh link: the game says that a jump, a ladder or the like leads on from there. */
        LINK,
        /** An obstacle stands on an edge of a graph, which says nothing about the floor beside it. */
        DETOUR,
        /** Other ground lies below an edge. */
        DROP,
        /** The game has teleported the agent from there before. */
        TELEPORT,
        /** An entity that may teleport whoever steps on it. */
        PAD,
        /** A lift or a ferry. */
        PLATFORM
    }
}
