package dev.iv4xr.engine.world;

import java.util.List;

/** A game's description of where agents can walk. */
public sealed interface Layout permits Mesh, Graph, Grid {
    /** For a game that describes no ground. */
    Layout NONE = new Graph(List.of(), List.of());
}
