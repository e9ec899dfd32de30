package dev.iv4xr.labrecruits.level;

import dev.iv4xr.engine.connector.Preview;
import java.util.List;
import java.util.Objects;

/**
 * A level as the game would load it.
 *
 * @param objects all but the ground, in the order of the file
 * @param links pairs of indices into {@code things}
 */
public record LabLevel(
        LevelGrid grid, List<LevelObject> objects, List<ObjectLink> links, List<Preview.Problem> problems) {

    /** The id that an agent answers to if it has none of its own. */
    public static final String FALLBACK_AGENT = "0";

    /** A connection that does something in the game. */
    public record ObjectLink(int source, int target) {}

    public boolean isPlayable() {
        return problems.stream().noneMatch(Preview.Problem::fatal);
    }

    public List<String> agents() {
        return objects.stream()
                .filter(object -> object.type() == LevelObjectType.AGENT)
                .map(agent -> Objects.requireNonNullElse(agent.id(), FALLBACK_AGENT))
                .distinct()
                .toList();
    }
}
