package dev.iv4xr.engine.actions;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.model.ExplorerAction;
import dev.iv4xr.engine.model.ModelSnapshot;
import dev.iv4xr.engine.model.TestModels;
import dev.iv4xr.engine.world.Space;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Each action is a letter: a lower-case one is a use, and the others are in {@link #OTHERS}. */
class ReproductionShrinkerTest {
    private static final Body BODY = new Body(0.2, 2, 1, 9, 1, 1, 0.05);
    private static final Vec3 PLACE = new Vec3(4, 0, 2);
    private static final Map<Character, ExplorerAction> OTHERS = Map.of(
            '.',
            new ExplorerAction.Wait(1),
            'E',
            new ExplorerAction.Explore(),
            'P',
            new ExplorerAction.Push("A"),
            '@',
            ExplorerAction.GoTo.of(PLACE, BODY, Space.THREE_D));
    private static final ModelSnapshot SNAPSHOT = TestModels.of("", "").by("0s1");

    private final List<String> trials = new ArrayList<>();
    private int possible = Integer.MAX_VALUE;

    private static List<ActionHistory.Entry> entries(String text) {
        return text.chars()
                .mapToObj(entry -> OTHERS.getOrDefault((char) entry, new ExplorerAction.Use(Character.toString(entry))))
                .map(action -> new ActionHistory.Entry(action, false))
                .toList();
    }

    private static String text(List<ActionHistory.Entry> entries) {
        return entries.stream()
                .map(entry -> OTHERS.entrySet().stream()
                        .filter(other -> other.getValue().equals(entry.action()))
                        .map(other -> other.getKey().toString())
                        .findAny()
                        .orElse(entry.action().entity()))
                .collect(Collectors.joining());
    }

    private static Stream<String> candidates(String history, int sinceChoice, Vec3 place) {
        return ReproductionShrinker.candidates(
                        new ActionHistory(entries(history), 1, sinceChoice, BODY), SNAPSHOT, place, Space.THREE_D)
                .stream()
                .map(ReproductionShrinkerTest::text);
    }

    private Optional<String> shrink(Predicate<String> bug, String... candidates) {
        ReproductionShrinker.Replayer replayer = new ReproductionShrinker.Replayer() {
            @Override
            public boolean showsBug(List<ActionHistory.Entry> entries) {
                trials.add(text(entries));
                return bug.test(text(entries));
            }

            @Override
            public boolean isPossible() {
                return trials.size() < possible;
            }
        };
        return new ReproductionShrinker(replayer)
                .shrink(Stream.of(candidates)
                        .map(ReproductionShrinkerTest::entries)
                        .toList())
                .map(ReproductionShrinkerTest::text);
    }

    @Test
    void candidatesAreTheLastActionTheModelsPathToItAllUsesAndTheWholeHistory() {
        assertThat(candidates("Ea.Pb.c.", 2, PLACE)).containsExactly("c", "sc", "abc", "Ea.Pb.c.");
    }

    @Test
    void afterAPushTheWalkToThePlaceIsTriedToo() {
        assertThat(candidates("a.P", 1, PLACE)).containsExactly("P", "@", "sP", "s@", "aP", "a@", "a.P");
        assertThat(candidates("a.P", 1, null)).containsExactly("P", "sP", "aP", "a.P");
    }

    @Test
    void afterAnInspectionThePlaceComesFirstAndTheUseBeforeIsKept() {
        assertThat(candidates("ab.E", 3, PLACE)).containsExactly("@", "E", "sb@", "sbE", "ab@", "abE", "ab.E");
    }

    @Test
    void aBugBeforeAnyActionNeedsNone() {
        assertThat(ReproductionShrinker.candidates(
                        new ActionHistory(List.of(), -1, 0, BODY), SNAPSHOT, PLACE, Space.THREE_D))
                .containsExactly(List.of());
    }

    @Test
    void itShortensTheFirstCandidateThatShowsTheBugAndTriesNothingTwice() {
        assertThat(shrink(entries -> entries.matches(".*c.*h.*"), "h", "abcdefghij", "xcxh"))
                .contains("ch");
        assertThat(trials).doesNotHaveDuplicates().noneMatch(entries -> entries.contains("x"));
    }

    @Test
    void aLongHistoryIsCutInHalves() {
        assertThat(shrink(entries -> entries.contains("z"), "abcdefgh".repeat(8) + "z"))
                .contains("z");
        assertThat(trials).hasSizeLessThan(10);
    }

    @Test
    void twoUsesOfASwitchGoTogether() {
        Predicate<String> bothOff = entries ->
                entries.contains("z") && entries.replaceAll("[^a]", "").length() % 2 == 0 && entries.contains("y");

        assertThat(shrink(bothOff, "ayza")).contains("yz");
    }

    @Test
    void thereIsNoReproductionIfNoCandidateShowsTheBug() {
        assertThat(shrink(entries -> false, "a", "ab")).isEmpty();
    }

    @Test
    void whenTimeRunsOutWhatHasShownTheBugStands() {
        possible = 1;

        assertThat(shrink(entries -> true, "abc")).contains("abc");
    }

    @Test
    void itMakesAtMostTwoHundredTrials() {
        String all = "abcdefghijklmnopqrstuvwxyz".repeat(5);

        assertThat(shrink(all::equals, all)).contains(all);
        assertThat(trials.size()).isEqualTo(200);
    }
}
