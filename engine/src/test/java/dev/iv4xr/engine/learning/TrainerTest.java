package dev.iv4xr.engine.learning;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.learning.Policy.Experience;
import dev.iv4xr.engine.learning.Policy.Worth;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TrainerTest {
    private static final List<String> BOTH = List.of("left", "right");
    private final Policy policy = new Policy();
    private final Trainer trainer = new Trainer(policy, 0.5, 0.5);

    private static Experience last(String state, double reward) {
        return new Experience(state, "left", reward, "", List.of());
    }

    @Test
    void aLateRewardReachesTheStartAtOnceAndOnlyWhatVariesIsAveraged() {
        for (double reward : new double[] {8, 0, 0}) {
            trainer.learn(List.of(new Experience("a", "right", -1, "b", BOTH), last("b", reward)));
        }

        // b is worth 8, 4 and then 2, and a is worth -1 + 2 / 2.
        assertThat(policy.table())
                .isEqualTo(Map.of(
                        "a", Map.of("right", new Worth(0, 3, false)), "b", Map.of("left", new Worth(2, 3, true))));
    }

    @Test
    void aReviewPassesOnWhatWasLearnedByAnotherWay() {
        trainer.learn(List.of(new Experience("a", "right", 0, "b", BOTH)));
        trainer.learn(List.of(last("b", 8)));
        trainer.review();

        assertThat(policy.worth("a", "right")).isEqualTo(new Worth(4, 1, false));
    }

    @Test
    void whatIsNotOnOfferOrUntriedCountsForNothing() {
        policy.adopt("b", "left", new Worth(-4, 1, false));
        policy.adopt("b", "fly", new Worth(100, 1, false));
        trainer.learn(List.of(new Experience("a", "right", 0, "b", BOTH)));

        assertThat(policy.worth("a", "right")).isEqualTo(new Worth(-2, 1, false));
        assertThat(Manner.by(policy, 0, () -> {}).choose("b", BOTH, new Random(1)))
                .isEqualTo("left");
        assertThat(trainer.manner(0, 1).choose("b", BOTH, new Random(1))).isEqualTo("right");
    }

    @Test
    void itExploresAStateThatOnlyTheLastActionOfAnEpisodeReached() {
        trainer.learn(List.of(last("a", 5)));
        trainer.learn(List.of(new Experience("a", "right", 0, "b", BOTH)));
        Random random = new Random(1);

        assertThat(Stream.generate(() -> trainer.manner(1, 2).choose("a", BOTH, random))
                        .limit(20))
                .containsOnly("right");
        assertThat(Stream.generate(() -> trainer.manner(1, 1).choose("a", BOTH, random))
                        .limit(20))
                .contains("left");
    }

    /** Left always ends the game for 1. Only right, twelve times over, earns 100. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5})
    void itGetsPastAnEarlyRewardToALateOne(int seed) {
        Trainer patient = new Trainer(policy, 0.2, 0.95);
        Random random = new Random(seed);
        for (int episode = 0; episode < 100; episode++) {
            Manner manner = patient.manner(0.3, 12);
            List<Experience> steps = new ArrayList<>();
            boolean over = false;
            for (int at = 0; !over; at++) {
                String action = manner.choose("s" + at, BOTH, random);
                over = action.equals("left") || at == 11;
                double reward = action.equals("left") ? 1 : over ? 100 : 0;
                steps.add(new Experience("s" + at, action, reward, "s" + (at + 1), over ? List.of() : BOTH));
            }
            patient.learn(steps);
        }

        assertThat(policy.worth("s0", "right").value()).isCloseTo(100 * Math.pow(0.95, 11), Offset.offset(1e-9));
    }

    @Test
    void aReviewGoesRoundUntilAValueHasComeAllTheWayBack() {
        trainer.learn(List.of(new Experience("a", "right", 0, "b", BOTH)));
        trainer.learn(List.of(new Experience("b", "right", 0, "c", BOTH)));
        trainer.learn(List.of(last("c", 8)));
        trainer.review();
        assertThat(policy.worth("a", "right").value()).isEqualTo(2);
    }

    @Test
    void aReviewLeavesTheAverageOfWhatVaries() {
        trainer.learn(List.of(last("a", 8)));
        trainer.learn(List.of(last("a", 0)));
        trainer.review();
        assertThat(policy.worth("a", "left")).isEqualTo(new Worth(4, 2, true));
    }

    @Test
    void withNoChanceOfExploringItTakesTheBest() {
        trainer.learn(List.of(last("a", 5)));
        trainer.learn(List.of(new Experience("a", "right", 0, "b", BOTH)));
        assertThat(trainer.manner(0, 9).choose("a", BOTH, new Random(1))).isEqualTo("left");
    }
}
