package dev.iv4xr.runner;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Where the repository and its example specs are, for the tests of any module. */
public final class Examples {
    public static final Path ROOT = Stream.iterate(Path.of("").toAbsolutePath(), Path::getParent)
            .filter(folder -> Files.exists(folder.resolve(".mvn")))
            .findFirst()
            .orElseThrow();
    public static final Path FOLDER = ROOT.resolve("specs/examples");

    private Examples() {}

    /** The start of a spec on one of the example levels. */
    public static String on(String level) {
        return "sut: {connector: lab-sim, with: {level: '" + FOLDER.resolve("levels/" + level + ".csv") + "'}}\n";
    }
}
