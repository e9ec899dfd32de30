package dev.iv4xr.cli.report;

import dev.iv4xr.cli.artifact.Artifact;
import dev.iv4xr.cli.output.OutputFolder;
import dev.iv4xr.engine.event.Event;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;

/** The artifacts of one running test. One that cannot be written is dropped, and the others go on. */
final class TestFiles {

    private interface Use {
        void apply(Artifact artifact) throws IOException;
    }

    private final OutputFolder folder;
    private final String prefix;
    private final String title;
    private final Consumer<IOException> errors;
    private final List<Artifact> artifacts = new ArrayList<>();
    private final Set<Class<?>> heard = new HashSet<>();

    TestFiles(OutputFolder folder, String slug, String title, Consumer<IOException> errors) {
        this.folder = folder;
        prefix = "tests/" + slug + "/";
        this.title = title;
        this.errors = errors;
    }

    Path folder() {
        return folder.root().resolve(prefix);
    }

    /** The path that a file of the test has within the results. */
    String path(String file) {
        return prefix + file;
    }

    void on(Event event) {
        if (heard.add(event.getClass()) || Artifact.isFile(event)) {
            for (Artifact.Opener opener : Artifact.begunBy(event)) {
                try {
                    artifacts.add(opener.open(folder, prefix, title));
                } catch (IOException e) {
                    errors.accept(e);
                }
            }
        }
        artifacts.removeIf(artifact -> !succeeds(artifact, each -> each.on(event)));
    }

    /** Returns the paths of what was written. */
    Map<String, String> finish() {
        Map<String, String> paths = new TreeMap<>();
        artifacts.forEach(artifact -> succeeds(artifact, each -> paths.putAll(each.finish())));
        artifacts.clear();
        return paths;
    }

    private boolean succeeds(Artifact artifact, Use use) {
        try {
            use.apply(artifact);
            return true;
        } catch (IOException | RuntimeException | LinkageError e) {
            IOException error = e instanceof IOException io ? io : new IOException(prefix + ": " + e, e);
            try {
                artifact.close();
            } catch (IOException again) {
                error.addSuppressed(again);
            }
            errors.accept(error);
            return false;
        }
    }
}
