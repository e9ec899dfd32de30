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

    /** A spec with a trace, one test that passes, and one whose check fails. */
    public static final String PASS_AND_FAIL = on("closet") + """
            trace: {health: agent.health, open: entity('door1').isOpen, far: "distance(agent, 'Finish')", typo: entity('dor1').isOpen}
            tests:
              - name: closet is reachable
                goal: [{interact: button1, cover: pressed}, approach: Finish]
              - name: door starts open
                goal:
                  - wait: {cycles: 2}
                  - name: look
                    check: {entity: door1, that: it.isOpen}
            """;

    private Examples() {}

    /** The start of a spec on one of the example levels. */
    public static String on(String level) {
        return "sut: {connector: lab-sim, with: {level: '" + FOLDER.resolve("levels/" + level + ".csv") + "'}}\n";
    }
}
