package dev.iv4xr.learning.qlearning;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.learning.qlearning.Policy.ActionValue;
import dev.iv4xr.learning.qlearning.Policy.Experience;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class QLearnerTest {
    private static final List<String> BOTH = List.of("left", "right");
    private final Policy policy = new Policy();
    private final QLearner learner = new QLearner(policy, 0.5, 0.5);

    private static Experience last(String state, double reward) {
        return new Experience(state, "left", reward, "", List.of());
    }

    @Test
    void aLateRewardReachesTheStartAtOnceAndOnlyWhatVariesIsAveraged() {
        for (double reward : new double[] {8, 0, 0}) {
            learner.learn(List.of(new Experience("a", "right", -1, "b", BOTH), last("b", reward)));
        }

        // b is worth 8, 4 and then 2, and a is worth -1 + 2 / 2.
        assertThat(policy.table())
                .isEqualTo(Map.of(
                        "a",
                        Map.of("right", new ActionValue(0, 3, false)),
                        "b",
                        Map.of("left", new ActionValue(2, 3, true))));
    }

    @Test
    void aReviewPassesOnWhatWasLearnedByAnotherWay() {
        learner.learn(List.of(new Experience("a", "right", 0, "b", BOTH)));
        learner.learn(List.of(last("b", 8)));
        learner.review();

        assertThat(policy.valueOf("a", "right")).isEqualTo(new ActionValue(4, 1, false));
    }

    @Test
    void whatIsNotOnOfferOrUntriedCountsForNothing() {
        policy.adopt("b", "left", new ActionValue(-4, 1, false));
        policy.adopt("b", "fly", new ActionValue(100, 1, false));
        learner.learn(List.of(new Experience("a", "right", 0, "b", BOTH)));

        assertThat(policy.valueOf("a", "right")).isEqualTo(new ActionValue(-2, 1, false));
        assertThat(LearningActionSelector.by(policy, 0, () -> {}).choose("b", BOTH, new Random(1)))
                .isEqualTo("left");
        assertThat(learner.selector(0, 1).choose("b", BOTH, new Random(1))).isEqualTo("right");
    }

    @Test
    void itExploresAStateThatOnlyTheLastActionOfAnEpisodeReached() {
        learner.learn(List.of(last("a", 5)));
        learner.learn(List.of(new Experience("a", "right", 0, "b", BOTH)));
        Random random = new Random(1);

        assertThat(Stream.generate(() -> learner.selector(1, 2).choose("a", BOTH, random))
                        .limit(20))
                .containsOnly("right");
        assertThat(Stream.generate(() -> learner.selector(1, 1).choose("a", BOTH, random))
                        .limit(20))
                .contains("left");
    }

    /** Left always ends the game for 1. Only right, twelve times over, earns 100. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5})
    void itGetsPastAnEarlyRewardToALateOne(int seed) {
        QLearner patient = new QLearner(policy, 0.2, 0.95);
        Random random = new Random(seed);
        for (int episode = 0; episode < 100; episode++) {
            LearningActionSelector selector = patient.selector(0.3, 12);
            List<Experience> steps = new ArrayList<>();
            boolean over = false;
            for (int at = 0; !over; at++) {
                String action = selector.choose("s" + at, BOTH, random);
                over = action.equals("left") || at == 11;
                double reward = action.equals("left") ? 1 : over ? 100 : 0;
                steps.add(new Experience("s" + at, action, reward, "s" + (at + 1), over ? List.of() : BOTH));
            }
            patient.learn(steps);
        }

        assertThat(policy.valueOf("s0", "right").value()).isCloseTo(100 * Math.pow(0.95, 11), Offset.offset(1e-9));
    }

    @Test
    void aReviewGoesRoundUntilAValueHasComeAllTheWayBack() {
        learner.learn(List.of(new Experience("a", "right", 0, "b", BOTH)));
        learner.learn(List.of(new Experience("b", "right", 0, "c", BOTH)));
        learner.learn(List.of(last("c", 8)));
        learner.review();
        assertThat(policy.valueOf("a", "right").value()).isEqualTo(2);
    }

    @Test
    void aReviewLeavesTheAverageOfWhatVaries() {
        learner.learn(List.of(last("a", 8)));
        learner.learn(List.of(last("a", 0)));
        learner.review();
        assertThat(policy.valueOf("a", "left")).isEqualTo(new ActionValue(4, 2, true));
    }

    @Test
    void withNoChanceOfExploringItTakesTheBest() {
        learner.learn(List.of(last("a", 5)));
        learner.learn(List.of(new Experience("a", "right", 0, "b", BOTH)));
        assertThat(learner.selector(0, 9).choose("a", BOTH, new Random(1))).isEqualTo("left");
    }
}
