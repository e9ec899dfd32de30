package dev.iv4xr.engine.connector;

import java.nio.file.Path;
import java.util.Optional;

/** A connector that knows its engine's projects when it sees one, for {@code iv4xr init}. */
public interface SpecStarter {
    /** The text of a first spec to save in this folder; empty if the folder is no such project. */
    Optional<String> starterSpec(Path folder);
}
