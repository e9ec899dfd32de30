package dev.iv4xr.engine.inference;

import static dev.iv4xr.engine.Goals.interact;
import static dev.iv4xr.engine.Goals.pause;
import static dev.iv4xr.engine.Goals.seq;
import static dev.iv4xr.engine.model.TestModels.transitions;
import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.Goals;
import dev.iv4xr.engine.agent.Operand;
import dev.iv4xr.engine.connector.ActionType;
import dev.iv4xr.engine.connector.Arguments;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.library.CustomAction;
import dev.iv4xr.engine.library.TravelGoals;
import dev.iv4xr.engine.model.EntityProperty;
import dev.iv4xr.engine.model.ModelSnapshot;
import dev.iv4xr.engine.model.NavigableState;
import dev.iv4xr.engine.model.StateAbstraction;
import dev.iv4xr.engine.model.StateModel;
import dev.iv4xr.engine.model.Valuation;
import dev.iv4xr.engine.solver.DoorGame;
import dev.iv4xr.engine.world.Grid;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Vec3;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class ModelRecorderTest {
    private static final EntityProperty OPEN = new EntityProperty("A", "isOpen");

    private final DoorGame game = DoorGame.corridor("#@.a..A..X#", "a:A");
    private final StateModel model = new StateModel(ModelSnapshot.empty(StateAbstraction.DEFAULT));
    private final GameCoverage coverage = new GameCoverage();
    private final ModelRecorder recorder = new ModelRecorder(model, coverage);

    private void play(Goal... goals) {
        game.play(recorder.during(seq(goals)), 100, scope -> recorder);
    }

    private static Goal act(String name, boolean interaction, Map<String, Object> with) {
        ActionType type = new ActionType(name, List.of(), interaction, "");
        return new CustomAction(Operand.of(new Command.Custom(type, new Arguments(with))));
    }

    /** Something that the game does by itself, in the cycle that follows. */
    private static Goal meanwhile(Runnable change) {
        return scope -> {
            change.run();
            return pause(1).start(scope);
        };
    }

    @Test
    void eachUseIsATransitionBetweenIncompleteStates() {
        play(interact("a"), pause(4), interact("a"), pause(4));

        assertThat(transitions(model)).containsExactly("0 interact a 1", "1 interact a 0");
        assertThat(model.start()).isZero();
        assertThat(model.snapshot().states()).noneMatch(NavigableState::complete);
        assertThat(model.state(0).reachable()).containsExactly("a");
        assertThat(model.state(0).squares()).containsOnly(new Grid.Cell(1, 0, 1), new Grid.Cell(2, 0, 1));
        assertThat(model.state(1).squares()).containsOnly(new Grid.Cell(2, 0, 1));
        assertThat(model.state(1).get(OPEN)).isEqualTo(true);
        assertThat(model.state(1).altered()).isEqualTo(Valuation.of(Map.of("a", Map.of("isOn", true))));
    }

    @Test
    void whatIsSeenBeforeAUseHasSettledDoesNotCount() {
        play(interact("a"), pause(3));

        assertThat(model.state(1).get(OPEN)).isNull();
    }

    @Test
    void theModelBeginsWhereTheSetupEnds() {
        game.play(seq(interact("a"), recorder.during(pause(1))), 100, scope -> recorder);

        assertThat(transitions(model)).isEmpty();
        assertThat(model.state(0).get(OPEN)).isEqualTo(true);
    }

    @Test
    void aRefusedUseStaysInTheSameState() {
        game.onUse = id -> DoorGame.REFUSED;
        play(Goals.firstOf(interact("a"), Goal.SUCCEED), meanwhile(() -> game.place('B', new Vec3(5, 0, 1))));

        assertThat(transitions(model)).isEmpty();
        assertThat(model.state(0).get(new EntityProperty("B", "isOpen"))).isEqualTo(false);
        assertThat(coverage.measures()).containsEntry("used", 0.0);
    }

    @Test
    void anActionIsATransitionIfItIsAnInteraction() {
        play(act("jump", false, Map.of()), act("wind", true, Map.of("for", Duration.ofSeconds(2))), pause(4));

        assertThat(transitions(model)).containsExactly("0 act wind 2s 0");
    }

    @Test
    void aWalkWithNoWayBackIsATransitionOfItsOwn() {
        game.ledge = 3;
        play(Goals.approach("a"), TravelGoals.goTo(new Vec3(5, -1, 1), 0.2));

        assertThat(transitions(model)).containsExactly("0 go-to (5, -1, 1) 1");
    }

    @Test
    void whatAUseTakesAwayIsGoneButACharacterIsLeftOut() {
        game.put("cat", "cat", new Vec3(5, 0, 1), Map.of("isOn", true), Role.MOBILE);
        game.onUse = id -> {
            game.remove(id);
            game.remove("cat");
            return Outcome.DONE;
        };
        play(interact("a"), pause(4));

        assertThat(model.state(0).values().entities()).containsOnlyKeys("a", "A");
        assertThat(model.state(1).values().entities())
                .containsOnlyKeys("a", "A")
                .containsEntry("a", new TreeMap<>(Valuation.GONE));
        assertThat(model.state(1).altered()).isEqualTo(Valuation.of(Map.of("a", Valuation.GONE)));
    }

    @Test
    void aChangeUpToTwoSecondsAfterSettlingIsStillAnEffect() {
        play(interact("a"), pause(4 + 7), meanwhile(() -> game.flip("A")));

        assertThat(model.snapshot().selfChanging()).isEmpty();
        assertThat(model.state(1).get(OPEN)).isEqualTo(false);
    }

    @Test
    void aLaterChangeIsLeftOutOfTheModelWithOneWarning() {
        play(interact("a"), pause(4 + 8), meanwhile(() -> game.flip("A")));
        assertThat(model.snapshot().selfChanging()).containsExactly(OPEN);

        assertThat(game.agentEvents(Event.Kind.WARNING))
                .containsExactly("A.isOpen: it changed with no interaction, so the model leaves it out");
    }

    @Test
    void soIsAThingThatVanishesAndAtOnceAChangeOfTheWorld() {
        game.world.put("night", false);
        play(meanwhile(() -> game.world.put("night", true)), pause(8), meanwhile(() -> game.remove("A")));

        assertThat(model.snapshot().selfChanging())
                .containsExactly(
                        new EntityProperty(EntityProperty.GAME, "world.night"),
                        new EntityProperty("A", EntityProperty.EXISTS));
    }

    @Test
    void coverageCountsTheGroundThatWasSeenAndSteppedOn() {
        game.place('b', new Vec3(5, 0, 1));
        play(interact("a"));

        assertThat(coverage.measures())
                .containsAllEntriesOf(Map.of("squares", 9.0, "squaresWalked", 2.0, "walked", 0.2222, "used", 0.5))
                .containsAllEntriesOf(Map.of("entitiesSeen", 4.0, "entitiesUsed", 1.0));
        assertThat(coverage.maps().get(0).walked()).containsOnly(new Grid.Cell(1, 0, 1), new Grid.Cell(2, 0, 1));
    }
}
