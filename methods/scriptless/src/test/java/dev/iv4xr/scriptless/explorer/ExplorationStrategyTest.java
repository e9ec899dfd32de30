package dev.iv4xr.scriptless.explorer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.model.ExplorerAction;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ExplorationStrategyTest {
    private static final Optional<ExplorerAction> A = Optional.of(new ExplorerAction.Use("a"));
    private static final Optional<ExplorerAction> B = Optional.of(new ExplorerAction.Use("b"));
    private static final Optional<ExplorerAction> WALK = Optional.empty();
    private static final List<Optional<ExplorerAction>> BOTH = List.of(A, B);

    /** How many of a thousand choices in state 0 are this one. */
    private static long often(
            ExplorationStrategy strategy, List<Optional<ExplorerAction>> offered, Optional<ExplorerAction> wanted) {
        Random random = new Random(1);
        return Stream.generate(() -> strategy.choose(0, offered, B, random))
                .limit(1000)
                .filter(wanted::equals)
                .count();
    }

    @Test
    void theyGoByTheirNamesInASpec() {
        assertThat(ExplorationStrategy.Kind.values())
                .extracting(ExplorationStrategy.Kind::label)
                .containsExactly("unvisited", "random", "q-learning");
    }

    @Test
    void unvisitedFollowsThePlan() {
        assertThat(often(ExplorationStrategy.Kind.UNVISITED.make(), BOTH, B)).isEqualTo(1000);
    }

    @Test
    void randomChoosesAKindOfActionFirst() {
        assertThat(often(ExplorationStrategy.Kind.RANDOM.make(), List.of(A, B, WALK), WALK))
                .isBetween(450L, 550L);
        assertThat(often(ExplorationStrategy.Kind.RANDOM.make(), List.of(A, B, WALK), A))
                .isBetween(200L, 300L);
    }

    @Test
    void learningMostlyPrefersTheUntriedEvenToWhatWasAllNew() {
        ExplorationStrategy learning = ExplorationStrategy.Kind.Q_LEARNING.make();
        learning.learn(0, A, 1, 1, BOTH);

        assertThat(often(learning, BOTH, A)).isBetween(25L, 75L);
    }

    @Test
    void itPrefersWhatLeadsToNewThingsToWhatIsNewItself() {
        ExplorationStrategy learning = ExplorationStrategy.Kind.Q_LEARNING.make();
        learning.learn(0, A, 0.1, 1, BOTH);
        learning.learn(0, B, 1, 2, List.of());

        assertThat(often(learning, BOTH, A)).isBetween(925L, 975L);
    }

    @Test
    void ofTwoThatLeadAlikeItPrefersTheNewer() {
        ExplorationStrategy learning = ExplorationStrategy.Kind.Q_LEARNING.make();
        learning.learn(0, A, 0.5, 1, BOTH);
        learning.learn(0, B, 0.25, 1, BOTH);

        assertThat(often(learning, BOTH, A)).isBetween(925L, 975L);
    }
}
