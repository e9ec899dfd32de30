package dev.iv4xr.learning.qlearning;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PolicyTest {
    private static final List<String> ALL = List.of("a", "b", "c");

    private final Policy policy = new Policy();
    private final Random random = new Random(1);
    private final AtomicInteger guesses = new AtomicInteger();

    private List<String> choices(LearningActionSelector selector) {
        return Stream.generate(() -> selector.choose("s", ALL, random))
                .limit(100)
                .toList();
    }

    @Test
    void aValueIsAdoptedOnlyIfItRestsOnMoreTries() {
        policy.adopt("s", "a", new Policy.ActionValue(1, 2, false));
        policy.adopt("s", "a", new Policy.ActionValue(5, 3, true));
        policy.adopt("s", "a", new Policy.ActionValue(9, 3, false));
        assertThat(policy.valueOf("s", "a")).isEqualTo(new Policy.ActionValue(5, 3, true));
    }

    @Test
    void valuesThatDifferOnlyByRoundingAreEquallyGood() {
        policy.adopt("s", "a", new Policy.ActionValue(0.1 + 0.2, 1, false));
        policy.adopt("s", "b", new Policy.ActionValue(0.3, 1, false));
        policy.adopt("s", "c", new Policy.ActionValue(0.3 - 1e-9, 1, false));
        assertThat(choices(LearningActionSelector.by(policy, 0, guesses::incrementAndGet)))
                .containsOnly("a", "b");
        assertThat(guesses).hasValue(0);
    }

    @Test
    void aSlipIsAnyActionAndNoGuess() {
        policy.adopt("s", "a", new Policy.ActionValue(0, 1, false));
        assertThat(choices(LearningActionSelector.by(policy, 0, guesses::incrementAndGet)))
                .containsOnly("a");
        assertThat(choices(LearningActionSelector.by(policy, 1, guesses::incrementAndGet)))
                .containsAll(ALL);
        assertThat(guesses).hasValue(0);
    }

    @Test
    void inAStateNeverMetItGuessesLikeARandomPlayer() {
        assertThat(choices(LearningActionSelector.by(policy, 0, guesses::incrementAndGet)))
                .containsAll(ALL);
        assertThat(guesses).hasValue(100);
        assertThat(choices(LearningActionSelector.AT_RANDOM)).containsAll(ALL);
    }
}
