package dev.iv4xr.engine.oracle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.solver.DoorGame;
import dev.iv4xr.engine.solver.Puppet;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SuspiciousTextTest {
    private final DoorGame game = new DoorGame("#####\n#@ab#\n#####", "");
    private final Court court = new Court();

    private Puppet watch() {
        return court.watch(
                game,
                new SuspiciousTextOracle(entry -> entry.message().contains("error"), text -> text.contains("error")));
    }

    @Test
    void aStackTraceIsOneFinding() {
        court.log.addAll(List.of(
                "all is well",
                " an error ",
                "   at error.Main",
                "  File \"error.py\"",
                "At: error.gd",
                "Caused by: error"));
        watch();

        assertThat(court.messages()).containsExactly("o: the game logged \"an error\"");
    }

    @Test
    void itReadsTheAgentTheWorldAndEachEntityFromTheStart() {
        game.self.put("mood", "error one");
        game.world.put("notes", List.of(1.0, Map.of("last", "error two")));
        game.set("a", "label", "error three");
        watch();

        assertThat(court.messages())
                .containsExactly(
                        "o: mood of the agent is \"error one\"",
                        "o: notes of the world is \"error two\"",
                        "o: label of 'a' is \"error three\"");
    }

    @Test
    void aValueIsToldOnceForAsLongAsItStays() {
        Puppet puppet = watch();
        game.self.put("mood", "error");
        game.world.put("news", "error");
        game.set("a", "label", "error");
        puppet.look();
        puppet.use("a");
        assertThat(court.occurrences).hasSize(3);

        game.set("a", "label", "another error");
        puppet.look();
        assertThat(court.occurrences).hasSize(4);
    }

    @Test
    void numbersAndIdsDoNotTellBugsApart() {
        court.log.addAll(
                List.of("error in a at 0x1f: -2.5", "error in b at deadbeef00: 17", "error in z at 0x1f: -2.5"));
        watch();

        assertThat(court.occurrences)
                .extracting(BugOccurrence::subject)
                .containsExactly("error in # at #: #", "error in # at #: #", "error in z at #: #");
    }

    @Test
    void aTextIsCutAfterThreeHundredCharacters() {
        String longest = "error" + "!".repeat(295);
        court.log.addAll(List.of(longest, longest + "!"));
        watch();

        assertThat(court.messages())
                .containsExactly("o: the game logged \"" + longest + "\"", "o: the game logged \"" + longest + "...\"");
    }

    @Test
    void theLastLinesAreReadUnlessTheTestWasCutShort() {
        Puppet puppet = watch();
        court.log.add("error");
        puppet.end(false);
        assertThat(court.occurrences).isEmpty();

        puppet.end(true);
        assertThat(court.occurrences).hasSize(1);
    }
}
