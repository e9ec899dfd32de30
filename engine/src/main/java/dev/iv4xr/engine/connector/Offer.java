package dev.iv4xr.engine.connector;

import java.util.List;
import java.util.Set;

/**
 * What a game can do.
 *
 * @param options what a spec may give under {@code sut.with}
 * @param actions what a spec may ask for with {@code act}
 */
public record Offer(List<Parameter> options, List<ActionType> actions, Set<Capability> capabilities) {
    /** A game with no options, actions or capabilities. */
    public static final Offer NONE = new Offer(List.of(), List.of(), Set.of());

    public boolean has(Capability capability) {
        return capabilities.contains(capability);
    }

    /** Whether the game describes a layout for its agents to walk on. */
    public boolean navigates() {
        return has(Capability.NAVIGATION_MESH) || has(Capability.NAVIGATION_GRAPH) || has(Capability.NAVIGATION_CELLS);
    }
}
