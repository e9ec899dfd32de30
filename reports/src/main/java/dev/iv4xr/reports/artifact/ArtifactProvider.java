package dev.iv4xr.reports.artifact;

import dev.iv4xr.engine.event.Event;
import dev.iv4xr.specs.services.Services;
import java.util.List;

/** Adds files to the folder of each test that sends certain events. An implementation is listed in META-INF/services. */
public interface ArtifactProvider {

    List<ArtifactProvider> INSTALLED = Services.load(ArtifactProvider.class);

    /** Asked for the first event of each class that a test sends, and for each event that is a whole file. */
    List<Artifact.Opener> begunBy(Event event);
}
