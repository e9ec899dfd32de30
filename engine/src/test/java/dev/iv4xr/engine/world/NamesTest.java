package dev.iv4xr.engine.world;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NamesTest {
    @Test
    void theNearestComeFirstAndTiesInTheOrderOfTheAlphabet() {
        assertThat(Names.nearest("door", List.of("window", "floor", "poor", "doors", "DOOR"), 4))
                .containsExactly("DOOR", "doors", "poor", "floor");
    }

    @ParameterizedTest
    @CsvSource({
        "a swap, odor, door, true",
        "a swap at the end, doro, door, true",
        "a letter too few, dor, door, true",
        "a letter too many in front, xdoor, door, true",
        "a letter too few in front, oor, door, true",
        "two slips in a short name, dxxr, door, false",
        "half a swap, abxd, acbd, false",
        "two slips in six letters, bxttxn, button, true",
        "three slips in six letters, bxxtxn, button, false",
        "two swaps, ubttno, button, true",
        "another single letter, x, y, false",
        "only the case, X, x, true",
        "nothing, '', x, false"
    })
    void aNameWasLikelyMeantIfAThirdOfItOrLessIsWrong(String what, String typed, String name, boolean meant) {
        assertThat(Names.likelyMeant(typed, List.of(name)).isPresent()).as(what).isEqualTo(meant);
    }

    @ParameterizedTest
    @CsvSource({
        "HP, hp, true",
        "helth, health, true",
        "healthy, health, true",
        "dorr, door, true",
        "health, health, false",
        "haelht, health, false",
        "kex, key, false",
        "door2, door1, false",
        "door, door1, false",
        "dorr1, door1, true"
    })
    void aSureSlipIsOneOfCaseOrOfOneLetterInALongerName(String typed, String name, boolean slip) {
        assertThat(Names.slipFor(typed, List.of(name))).isEqualTo(slip ? Optional.of(name) : Optional.empty());
    }

    @Test
    void aSuggestionIsTheLikelyNameOrElseAllOfThem() {
        assertThat(Names.suggest("dor", List.of("lever", "door"))).isEqualTo("did you mean 'door'?");
        assertThat(Names.suggest("zebra", List.of("lever", "door"))).isEqualTo("choose from: lever, door");
        assertThat(Names.suggest("zebra", List.of())).isEqualTo("none is declared");
    }

    @Test
    void hugeNamesAreComparedByTheirBeginnings() {
        String huge = "a".repeat(200_000);

        assertThat(Names.nearest(huge, List.of("b", huge + "b"), 1)).containsExactly(huge + "b");
    }
}
