package dev.iv4xr.engine.event;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.world.Space;
import dev.iv4xr.engine.world.Vec3;
import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;

class FailureTest {
    private static final Failure CHECK =
            new Failure(Failure.Kind.CHECK, "no", null, List.of("goal"), List.of("x = 1"), 7, Vec3.ZERO);

    @Test
    void fourKindsAreBreakdowns() {
        assertThat(Failure.Kind.values())
                .filteredOn(Failure.Kind::isBreakdown)
                .extracting(Failure.Kind::label)
                .containsExactly("timeout", "crash", "hang", "environment");
    }

    @Test
    void onlyWhatJudgedTheGameIsAFinding() {
        assertThat(Failure.Kind.values())
                .filteredOn(kind -> !Failure.outsideGame(kind, "", null).isFinding())
                .extracting(Failure.Kind::label)
                .containsExactly("vacuous", "timeout", "crash", "hang", "environment");
        assertThat(CHECK.isFinding()).isTrue();
        assertThat(CHECK.asUnanswered().isFinding()).isFalse();
    }

    @Test
    void eachAdditionKeepsTheOthers() {
        Failure all = new Failure(
                Failure.Kind.CHECK,
                "no",
                null,
                List.of("goal"),
                List.of("x = 1"),
                10,
                Vec3.ZERO,
                Space.THREE_D,
                List.of("oops"),
                OptionalInt.empty(),
                true);

        assertThat(CHECK.asUnanswered().laterBy(3).withLog(List.of("oops"))).isEqualTo(all);
        assertThat(CHECK.withLog(List.of("oops")).laterBy(3).asUnanswered()).isEqualTo(all);
    }
}
