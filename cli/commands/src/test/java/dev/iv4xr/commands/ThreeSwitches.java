package dev.iv4xr.commands;

import com.fasterxml.jackson.databind.JsonNode;
import dev.iv4xr.runner.TextLevel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A level for tests of exploration: b1 opens A, behind which b2 opens B and shuts C, and b3 does nothing. */
public final class ThreeSwitches {
    public static final String LINKS = "b1,A b2,B,C";

    private static final String[] ROOMS = {"@.1.3#....", ".....A..2.", ".....#....", "##B####c##", ".....#...."};

    private ThreeSwitches() {}

    /** Writes the level with these links into the folder, and returns the start of a spec on it. */
    public static String sut(Path folder, String links) throws IOException {
        Files.writeString(folder.resolve("level.csv"), TextLevel.level(links, ROOMS));
        return "sut: {connector: lab-sim, with: {level: level.csv}}\n";
    }

    /** The certain ones among the links of a result or a model, each as "b1>A". */
    public static List<String> links(JsonNode links) {
        return links.valueStream()
                .filter(link -> link.path("certain").asBoolean(true))
                .map(link ->
                        link.get("use").asText() + ">" + link.get("changes").asText())
                .toList();
    }
}
