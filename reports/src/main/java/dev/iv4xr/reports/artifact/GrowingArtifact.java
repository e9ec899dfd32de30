package dev.iv4xr.reports.artifact;

import java.io.IOException;

/** A file that would grow for as long as its test runs. */
public interface GrowingArtifact extends Artifact {
    /** The bytes written so far. */
    long size();

    /** Stops the growth, and returns text for a warning on what the file will lack. */
    String stopGrowing() throws IOException;
}
