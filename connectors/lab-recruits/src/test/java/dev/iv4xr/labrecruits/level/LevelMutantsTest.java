package dev.iv4xr.labrecruits.level;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.connector.Mutant;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LevelMutantsTest {
    /** One button is named like a code, one id begins like another, and a table has a door's id. */
    private static final String LEVEL = """
            red,screen,gate
            b,gate
            guard,red,Agent me
            |f:a^me,f:cb#FF0000^red,f:b^b,f:npc^guard
            f:od>n^gate2,f:d^gate:dhf,f:cs^screen,f:t^gate
            |
            |w,,,w
            """;

    @TempDir
    Path folder;

    private static List<String> facts(LabLevel level) {
        List<LevelObject> things = level.objects();
        return Stream.concat(
                        things.stream()
                                .map(thing -> thing.type() + " " + thing.id() + " " + thing.position() + thing.yaw()),
                        level.links().stream()
                                .map(link -> things.get(link.source()).id() + ">"
                                        + things.get(link.target()).id()))
                .toList();
    }

    private static List<String> only(LabLevel one, LabLevel other) {
        return facts(one).stream()
                .filter(fact -> !facts(other).contains(fact))
                .map(fact -> fact.replaceFirst(" \\(.*", ""))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"plain", "UTF-8", "UTF-16LE"})
    void eachMutantDiffersInWhatItsNameSaysAndNoMore(String saved) throws IOException {
        Path file = Files.write(
                folder.resolve("level.csv"),
                saved.equals("plain")
                        ? LEVEL.getBytes("UTF-8")
                        : ("\uFEFF" + LEVEL.replace("\n", "\r\n")).getBytes(saved));
        LabLevel original = LevelReader.read(file);
        List<String> changes = new ArrayList<>();
        for (Mutant mutant : LevelMutants.of(file)) {
            LabLevel level = LevelReader.read(
                    mutant.recipe().make(Files.createTempDirectory(folder, "m")).get("level", Path.class));
            assertThat(level.grid().height()).isEqualTo(3);
            changes.add(mutant.name() + ": " + only(original, level) + only(level, original));
        }
        assertThat(changes)
                .containsExactly(
                        "remove red -> screen: [red>screen][]",
                        "remove red -> gate: [red>gate][]",
                        "remove b -> gate: [b>gate][]",
                        "add red -> gate2: [][red>gate2]",
                        "add b -> gate2: [][b>gate2]",
                        "move red -> screen to red -> gate2: [red>screen][red>gate2]",
                        "move red -> gate to red -> gate2: [red>gate][red>gate2]",
                        "move b -> gate to b -> gate2: [b>gate][b>gate2]",
                        "gate2 starts closed: [OPEN_DOOR gate2][DOOR gate2]",
                        "gate starts open: [DOOR gate][OPEN_DOOR gate]");
    }
}
