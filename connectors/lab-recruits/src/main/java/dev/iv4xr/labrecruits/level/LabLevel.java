package dev.iv4xr.labrecruits.level;

import dev.iv4xr.engine.connector.Preview;
import java.util.List;
import java.util.Objects;

/** A level as the game would load it. {@code objects} has everything but the grid, in the order of the file. */
public record LabLevel(
        LevelGrid grid, List<LevelObject> objects, List<ObjectLink> links, List<Preview.Problem> problems) {

    /** The game gives this id to an agent that has none. */
    public static final String FALLBACK_AGENT = "0";

    /** A link that has an effect in the game, as two indices into {@code objects}. */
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
