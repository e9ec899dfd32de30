package dev.iv4xr.scriptless;

import dev.iv4xr.engine.event.Event;
import dev.iv4xr.reports.artifact.Artifact;
import dev.iv4xr.reports.artifact.ArtifactProvider;
import dev.iv4xr.scriptless.explorer.ActionChosen;
import java.util.List;

/** Adds steps.csv to the files of a scriptless test. */
public final class ScriptlessArtifacts implements ArtifactProvider {

    @Override
    public List<Artifact.Opener> begunBy(Event event) {
        return event instanceof ActionChosen first
                ? List.of((folder, prefix, title) -> new StepsCsv(folder, prefix, first))
                : List.of();
    }
}
