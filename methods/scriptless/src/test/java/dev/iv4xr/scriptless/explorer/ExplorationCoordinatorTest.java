package dev.iv4xr.scriptless.explorer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.model.ModelSnapshot;
import dev.iv4xr.engine.model.StateAbstraction;
import dev.iv4xr.engine.model.StateModel;
import dev.iv4xr.engine.world.Vec3;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class ExplorationCoordinatorTest {
    private final ExplorationFixture test = new ExplorationFixture("#@ab..A.#", "a:A");

    private ExplorationCoordinator lasting(Duration duration) {
        return new ExplorationCoordinator(test.settings(), test.model, 100, duration);
    }

    @Test
    void theBudgetIsForAllSequencesTogether() throws InterruptedException {
        test.actions = 2;
        test.budget = 17;
        test.play();

        assertThat(test.games).hasSizeGreaterThan(1);
        assertThat(test.games.stream().mapToInt(game -> game.cycle).sum()).isEqualTo(17);
        assertThat(test.exploration.isOver()).isTrue();
    }

    @Test
    void itPlaysNoMoreSequencesAndActionsThanItsSettingsAllow() throws InterruptedException {
        test.actions = 2;
        test.sequences = 2;

        assertThat(test.play().choices()).extracting(ActionChosen::sequence).containsExactly(1, 1, 2, 2);
    }

    @Test
    void itGivesUpAfterThreeSequencesThatFindNoGround() throws InterruptedException {
        test.eachWorld = game -> {
            game.feet = new Vec3(1, 9, 1);
            game.eachCycle = () -> game.alive = false;
        };

        assertThat(test.play().exploration.sequences()).isEqualTo(3);
    }

    @Test
    void noSequenceBeginsOnceItIsStoppedOrOutOfTime() throws InterruptedException {
        ExplorationCoordinator stopped = lasting(Duration.ofDays(1));
        assertThat(stopped.next()).hasValue(1);
        stopped.stop();
        assertThat(stopped.next()).isEmpty();
        assertThat(stopped.isOutOfTime()).isFalse();

        assertThat(lasting(Duration.ofSeconds(-1)).next()).isEmpty();
    }

    @Test
    void itTellsTheNamesOfItsAbstractionThatNothingHad() throws InterruptedException {
        test.model = new StateModel(ModelSnapshot.empty(new StateAbstraction(List.of("isOpen", "isOpne"))));
        test.actions = 1;
        test.sequences = 1;

        assertThat(test.play().exploration.unknownNames()).containsExactly("isOpne");
    }
}
