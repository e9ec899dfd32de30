package dev.iv4xr.engine.actions;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.model.ExplorerAction;
import dev.iv4xr.engine.model.ModelSnapshot;
import dev.iv4xr.engine.model.TestModels;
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
            ExplorerAction.GoTo.of(PLACE, BODY));
    private static final ModelSnapshot CHART = TestModels.of("", "").by("0s1");

    private final List<String> trials = new ArrayList<>();
    private int possible = Integer.MAX_VALUE;

    private static List<ActionHistory.Entry> legs(String text) {
        return text.chars()
                .mapToObj(leg -> OTHERS.getOrDefault((char) leg, new ExplorerAction.Use(Character.toString(leg))))
                .map(action -> new ActionHistory.Entry(action, false))
                .toList();
    }

    private static String text(List<ActionHistory.Entry> legs) {
        return legs.stream()
                .map(leg -> OTHERS.entrySet().stream()
                        .filter(other -> other.getValue().equals(leg.action()))
                        .map(other -> other.getKey().toString())
                        .findAny()
                        .orElse(leg.action().entity()))
                .collect(Collectors.joining());
    }

    private static Stream<String> drafts(String trail, int sinceChoice, Vec3 place) {
        return ReproductionShrinker.drafts(new ActionHistory(legs(trail), 1, sinceChoice, BODY), CHART, place).stream()
                .map(ReproductionShrinkerTest::text);
    }

    private Optional<String> shrink(Predicate<String> bug, String... drafts) {
        ReproductionShrinker.Trial trial = new ReproductionShrinker.Trial() {
            @Override
            public boolean showsBug(List<ActionHistory.Entry> legs) {
                trials.add(text(legs));
                return bug.test(text(legs));
            }

            @Override
            public boolean isPossible() {
                return trials.size() < possible;
            }
        };
        return new ReproductionShrinker(trial)
                .shrink(Stream.of(drafts).map(ReproductionShrinkerTest::legs).toList())
                .map(ReproductionShrinkerTest::text);
    }

    @Test
    void draftsAreTheLastActionTheModelsWayToItAllUsesAndTheWholeTrail() {
        assertThat(drafts("Ea.Pb.c.", 2, PLACE)).containsExactly("c", "sc", "abc", "Ea.Pb.c.");
    }

    @Test
    void afterAPushTheWalkToThePlaceIsTriedToo() {
        assertThat(drafts("a.P", 1, PLACE)).containsExactly("P", "@", "sP", "s@", "aP", "a@", "a.P");
        assertThat(drafts("a.P", 1, null)).containsExactly("P", "sP", "aP", "a.P");
    }

    @Test
    void afterALookRoundThePlaceComesFirstAndTheUseBeforeIsKept() {
        assertThat(drafts("ab.E", 3, PLACE)).containsExactly("@", "E", "sb@", "sbE", "ab@", "abE", "ab.E");
    }

    @Test
    void aBugBeforeAnyDeedNeedsNone() {
        assertThat(ReproductionShrinker.drafts(new ActionHistory(List.of(), -1, 0, BODY), CHART, PLACE))
                .containsExactly(List.of());
    }

    @Test
    void itShortensTheFirstDraftThatShowsTheBugAndTriesNothingTwice() {
        assertThat(shrink(legs -> legs.matches(".*c.*h.*"), "h", "abcdefghij", "xcxh"))
                .contains("ch");
        assertThat(trials).doesNotHaveDuplicates().noneMatch(legs -> legs.contains("x"));
    }

    @Test
    void aLongTrailIsCutInHalves() {
        assertThat(shrink(legs -> legs.contains("z"), "abcdefgh".repeat(8) + "z"))
                .contains("z");
        assertThat(trials).hasSizeLessThan(10);
    }

    @Test
    void twoUsesOfASwitchGoTogether() {
        Predicate<String> bothOff =
                legs -> legs.contains("z") && legs.replaceAll("[^a]", "").length() % 2 == 0 && legs.contains("y");

        assertThat(shrink(bothOff, "ayza")).contains("yz");
    }

    @Test
    void thereIsNoReproductionIfNoDraftShowsTheBug() {
        assertThat(shrink(legs -> false, "a", "ab")).isEmpty();
    }

    @Test
    void whenTimeRunsOutWhatHasShownTheBugStands() {
        possible = 1;

        assertThat(shrink(legs -> true, "abc")).contains("abc");
    }

    @Test
    void itMakesAtMostTwoHundredTrials() {
        String all = "abcdefghijklmnopqrstuvwxyz".repeat(5);

        assertThat(shrink(all::equals, all)).contains(all);
        assertThat(trials.size()).isEqualTo(200);
    }
}
