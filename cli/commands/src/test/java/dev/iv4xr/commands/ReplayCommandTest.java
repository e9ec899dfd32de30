package dev.iv4xr.commands;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.runner.Vault;
import dev.iv4xr.testkit.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReplayCommandTest {
    @TempDir
    Path folder;

    private Path record(String spec) throws IOException {
        return CommandRun.spec(folder, spec).artifact(0, "recording").getParent();
    }

    private Path recordRooms() throws IOException {
        return record(ThreeSwitches.sut(folder, ThreeSwitches.LINKS)
                + "tests: [{name: t, goal: [{interact: b1}, {interact: b2}]}]");
    }

    @Test
    void theSameGameAnswersAsRecordedAndAChangedOneSaysWhere() throws IOException {
        Path test = recordRooms();

        assertThat(CommandRun.of("replay", test).out()).matches("The game answered as recorded, in all \\d+ cycles.\n");

        ThreeSwitches.sut(folder, "b2,B,C");
        CommandRun changed = CommandRun.of("replay", test);
        assertThat(changed.exit()).isEqualTo(1);
        assertThat(changed.out()).matches("The game differs: at cycle \\d, 'A' has isOpen = false, and had true\n");
    }

    @Test
    void anotherSpecCanNameTheGame() throws IOException {
        Path test = recordRooms();
        Files.move(folder.resolve("level.csv"), folder.resolve("moved.csv"));
        Path spec =
                Files.writeString(folder.resolve("other.yaml"), "sut: {connector: lab-sim, with: {level: moved.csv}}");

        assertThat(CommandRun.of("replay", test).err()).contains("--sut");
        assertThat(CommandRun.of("replay", test, "--sut", spec).exit()).isZero();
    }

    @Test
    void aSpecGivesTheGameOfTheRecordedTestOrTheChoiceIsRefused() throws IOException {
        String spec = ThreeSwitches.sut(folder, ThreeSwitches.LINKS)
                + """
                tests:
                  - {name: one, sut: {with: {level: '%s'}}, goal: {interact: button1}}
                  - {name: two, goal: {interact: b1}}
                """.formatted(CommandRun.EXAMPLES.resolve("levels/closet.csv"));
        Path test = CommandRun.spec(folder, spec).artifact(1, "recording");
        Path renamed = Files.writeString(folder.resolve("renamed.yaml"), spec.replace("name: two", "name: three"));

        assertThat(CommandRun.of("replay", test, "--sut", folder.resolve("spec.yaml"))
                        .exit())
                .isZero();
        assertThat(CommandRun.of("replay", test, "--sut", renamed).err()).contains("choose one with --name");
        assertThat(CommandRun.of("replay", test, "--sut", renamed, "--name", "three")
                        .exit())
                .isZero();
    }

    @Test
    void aRecordingThatLacksLinesHasMoreOrIsOfAnotherRunIsRefused() throws IOException {
        Path file = recordRooms().resolve("recording.jsonl");
        List<String> lines = Files.readAllLines(file);
        List<String> gapped = new ArrayList<>(lines);
        gapped.remove(3);
        for (List<String> damaged : List.of(
                lines.subList(0, lines.size() - 1),
                lines.subList(0, 3),
                gapped,
                Stream.concat(lines.stream(), lines.stream()).toList(),
                lines.stream()
                        .map(line -> line.replace("\"seed\":", "\"seed\":1"))
                        .toList())) {
            CommandRun run = CommandRun.of("replay", Files.write(file, damaged));
            assertThat(run.exit()).isEqualTo(2);
            assertThat(run.err()).contains("the recording");
        }
    }

    @Test
    void severalAgentsAreReplayedTogether() throws IOException {
        CommandRun run = CommandRun.of("run", CommandRun.EXAMPLES.resolve("06-relay.yaml"), "--out", folder);

        assertThat(CommandRun.of("replay", run.artifact(0, "recording").getParent())
                        .exit())
                .isZero();
    }

    @Test
    @Needs("python3")
    void actionsAreReplayedOnTheWallClockToo() throws IOException {
        Path test = record(Vault.sut("--real-time")
                + "tests: [{name: t, goal: [{act: {name: teleport, with: {to: [9, 0, 2]}}}, {interact: key-a}]}]");

        assertThat(CommandRun.of("replay", test).exit()).isZero();
    }

    @Test
    void anUnsoundRecordingIsRefusedByName() throws IOException {
        Path file = recordRooms().resolve("recording.jsonl");
        String whole = Files.readString(file);

        Files.writeString(file, whole.replaceFirst("\"version\":3", "\"version\":4"));
        assertThat(CommandRun.of("replay", file.getParent()).err()).contains("recording.jsonl is of version 4");
        Files.writeString(file, whole.substring(0, whole.length() - 9));
        CommandRun cut = CommandRun.of("replay", file.getParent());
        assertThat(cut.err()).contains("recording.jsonl is damaged or cut short");
        assertThat(cut.exit()).isEqualTo(2);
        assertThat(CommandRun.of("replay", folder).exit()).isEqualTo(2);
    }
}
