package dev.iv4xr.labrecruits.level;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.iv4xr.engine.connector.Preview;
import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.labrecruits.LabObject.RgbColour;
import dev.iv4xr.labrecruits.level.LabLevel.ObjectLink;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LevelReaderTest {
    private static final String ROOM = "push,gate\n|w,w,w,w\nw,f:a^me,f:b^push,f:d>e^gate\n";

    private static LabLevel parse(String text) {
        return LevelReader.parse(Path.of("room.csv"), text);
    }

    private static List<String> problems(String text) {
        return parse(text).problems().stream()
                .map(problem -> (problem.fatal() ? "refused " : "")
                        + (problem.source() == null
                                ? ""
                                : problem.source().line() + ":"
                                        + problem.source().column() + " ")
                        + problem.message())
                .toList();
    }

    @Test
    void objectsStandWhereTheirCellsAre() {
        LabLevel level = parse(ROOM + "|,,,\n\n,cb>n#FF0080^tint,,\n");
        assertThat(level.problems()).isEmpty();
        assertThat(level.objects())
                .extracting(LevelObject::id, LevelObject::position, LevelObject::yaw)
                .containsExactly(
                        tuple("me", new Vec3(1, 0, 1), 0),
                        tuple("push", new Vec3(2, 0, 1), 0),
                        tuple("gate", new Vec3(3, 0, 1), 180),
                        tuple("tint", new Vec3(1, 1, 1), 270));
        assertThat(level.objects().get(3).colour()).isEqualTo(new RgbColour(1, 0, 128 / 255.0));
        assertThat(level.links()).containsExactly(new ObjectLink(1, 2));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aFileFromWindowsReadsLikeACleanOne(String charset, @TempDir Path folder) throws IOException {
        String text = ROOM.replace("me", "Zoë");
        Path file = Files.write(
                folder.resolve("room.csv"),
                ("\uFEFF"
                                + text.replace("gate\n|", "gate,,\n\n|")
                                        .replace("\n", "\r\n")
                                        .strip())
                        .getBytes(charset));
        assertThat(LevelReader.read(file))
                .extracting(LabLevel::objects, LabLevel::links, LabLevel::problems)
                .containsExactly(parse(text).objects(), parse(text).links(), List.of());
    }

    @Test
    void aRaggedRowShiftsLaterCellsAsInTheGame() {
        String ragged = "w,w,w\nw,f\nf:a^me,f,f\n";
        assertThat(parse(ragged).objects().get(0).position()).isEqualTo(new Vec3(2, 0, 1));
        assertThat(problems(ragged))
                .containsExactly(
                        "2:3 cell 2: this row has 2 cells and the first has 3, so the game shifts every later cell of this floor");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '~',
            quoteCharacter = '`',
            value = {
                "f:b^push~f:B^push~3:10 cell 3: unknown code 'B', which the game skips; did you mean 'b'?",
                "f:b^push~` f:b^push`~3:10 cell 3: ' f' holds a space",
                "f:b^push~`f:b^push `~3:10 cell 3: 'push ' holds a space",
                "f:b^push~`\"f:b^push\"`~3:10 cell 3: '\"f' holds a quote mark",
                "push,gate~push,gaet~1:6 cell 2: nothing has the id 'gaet', so the game skips this link; did you mean 'gate'?",
                "push,gate~push;gate~1:1 cell 1: 'push;gate' holds a semicolon",
                "push,gate~push,gate,gate~1:11 cell 3: this link is listed twice",
                "push,gate~gate,push~1:6 cell 2: a link from a door to a button does nothing",
                "push,gate~,push,gate~1:1 cell 1: the game takes these links for a floor",
                "push,gate~f:b^push,f~1:1 cell 1: the game takes this floor for links",
                "|w,w,w,w~|w,w,f:g^push,w~3:10 cell 3: the id 'push' is also on line 2",
                "|w,w,w,w~|w,w,f:g,w~2:6 cell 3: this flag has no id",
                "|w,w,w,w~|w,w,r^e,w~2:6 cell 3: '^e' gives this ramp an id",
                "d>e^gate~d>E^gate~3:19 cell 4: unknown direction 'E'",
                "d>e^gate~d^gate>e~3:19 cell 4: the game takes all of 'gate>e' as the id",
                "d>e^gate~d>^gate~refused 3:19 cell 4: '>' needs a direction",
                "f:b^push~f:cb^push~refused 3:10 cell 3: a colour button needs six hex digits",
                "f:a^me~f~refused nothing playable is left in room.csv: it has no agent",
                "f:a^me~a^me~refused nothing playable is left in room.csv: no agent has a floor under it"
            })
    void whatTheGameWouldMisreadIsNamedWithLineAndCell(String right, String wrong, String expected) {
        assertThat(problems(ROOM.replace(right, wrong)))
                .anySatisfy(problem -> assertThat(problem).startsWith(expected));
    }

    @ParameterizedTest
    @CsvSource({"';',semicolon", "'\t',tab", "', ',space"})
    void anotherSeparatorIsRefusedByName(String separator, String name) {
        assertThat(problems("w,w,w\nw,f:a^me,f\n".replace(",", separator)))
                .last()
                .asString()
                .startsWith("refused")
                .contains(name);
    }

    @Test
    void aRowOfOnlyCommasAmongTheLinksIsRefused() {
        assertThat(problems(ROOM.replace("\n|", "\n,,,\n|")))
                .singleElement()
                .asString()
                .startsWith("refused 2:1");
    }

    @Test
    void oneSlipInEveryRowIsNotListedForEach() {
        assertThat(problems("f:a^me,f\n" + "f,q\n".repeat(100)))
                .hasSize(5)
                .last()
                .asString()
                .endsWith("(and 95 more like it)");
    }

    @Test
    void aFilePastTheLimitIsRefusedUnread(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("huge.csv");
        try (var huge = new RandomAccessFile(file.toFile(), "rw")) {
            huge.setLength(65L << 20);
        }
        assertThat(LevelReader.read(file).problems())
                .singleElement()
                .extracting(Preview.Problem::message)
                .asString()
                .endsWith("limit of 64 MB");
    }
}
