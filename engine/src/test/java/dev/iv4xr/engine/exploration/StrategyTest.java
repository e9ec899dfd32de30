package dev.iv4xr.engine.exploration;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.model.Deed;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class StrategyTest {
    private static final Optional<Deed> A = Optional.of(new Deed.Use("a"));
    private static final Optional<Deed> B = Optional.of(new Deed.Use("b"));
    private static final Optional<Deed> WALK = Optional.empty();
    private static final List<Optional<Deed>> BOTH = List.of(A, B);

    /** How many of a thousand choices in state 0 are this one. */
    private static long often(Strategy strategy, List<Optional<Deed>> offered, Optional<Deed> wanted) {
        Random random = new Random(1);
        return Stream.generate(() -> strategy.choose(0, offered, B, random))
                .limit(1000)
                .filter(wanted::equals)
                .count();
    }

    @Test
    void theyGoByTheirNamesInASpec() {
        assertThat(Strategy.Kind.values())
                .extracting(Strategy.Kind::label)
                .containsExactly("unvisited", "random", "q-learning");
    }

    @Test
    void unvisitedFollowsThePlan() {
        assertThat(often(Strategy.Kind.UNVISITED.make(), BOTH, B)).isEqualTo(1000);
    }

    @Test
    void randomChoosesAKindOfActionFirst() {
        assertThat(often(Strategy.Kind.RANDOM.make(), List.of(A, B, WALK), WALK))
                .isBetween(450L, 550L);
        assertThat(often(Strategy.Kind.RANDOM.make(), List.of(A, B, WALK), A)).isBetween(200L, 300L);
    }

    @Test
    void learningMostlyPrefersTheUntriedEvenToWhatWasAllNew() {
        Strategy learning = Strategy.Kind.Q_LEARNING.make();
        learning.learn(0, A, 1, 1, BOTH);

        assertThat(often(learning, BOTH, A)).isBetween(25L, 75L);
    }

    @Test
    void itPrefersWhatLeadsToNewThingsToWhatIsNewItself() {
        Strategy learning = Strategy.Kind.Q_LEARNING.make();
        learning.learn(0, A, 0.1, 1, BOTH);
        learning.learn(0, B, 1, 2, List.of());

        assertThat(often(learning, BOTH, A)).isBetween(925L, 975L);
    }

    @Test
    void ofTwoThatLeadAlikeItPrefersTheNewer() {
        Strategy learning = Strategy.Kind.Q_LEARNING.make();
        learning.learn(0, A, 0.5, 1, BOTH);
        learning.learn(0, B, 0.25, 1, BOTH);

        assertThat(often(learning, BOTH, A)).isBetween(925L, 975L);
    }
}
