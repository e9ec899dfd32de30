package dev.iv4xr.reports.artifact;

import dev.iv4xr.engine.event.Event;
import java.util.List;
import java.util.ServiceLoader;

/** Adds files to the folder of each test that sends certain events. An implementation is listed in META-INF/services. */
public interface ArtifactProvider {

    List<ArtifactProvider> INSTALLED =
            ServiceLoader.load(ArtifactProvider.class, ArtifactProvider.class.getClassLoader()).stream()
                    .map(ServiceLoader.Provider::get)
                    .toList();

    /** Asked for the first event of each class that a test sends, and for each event that is a whole file. */
    List<Artifact.Opener> begunBy(Event event);
}
