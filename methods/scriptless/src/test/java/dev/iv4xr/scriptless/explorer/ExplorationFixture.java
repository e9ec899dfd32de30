package dev.iv4xr.scriptless.explorer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.actions.ActionHistory;
import dev.iv4xr.engine.actions.ActionSettings;
import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.connector.ActionType;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.model.ModelSnapshot;
import dev.iv4xr.engine.model.StateAbstraction;
import dev.iv4xr.engine.model.StateModel;
import dev.iv4xr.engine.model.TestModels;
import dev.iv4xr.engine.navigation.Sector;
import dev.iv4xr.engine.solver.DoorGame;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;

/** Runs a scriptless test with one explorer, on fresh worlds of a level that is one row long. */
final class ExplorationFixture {
    final List<DoorGame> games = new ArrayList<>();
    final List<ActionSettings.Rule> rules = new ArrayList<>();
    final List<ActionType> commands = new ArrayList<>();
    StateModel model = new StateModel(ModelSnapshot.empty(StateAbstraction.DEFAULT));
    ExplorationStrategy.Kind strategy = ExplorationStrategy.Kind.UNVISITED;
    Consumer<DoorGame> eachWorld = game -> {};
    Expression avoid;
    long sequences = 5;
    long actions = 40;
    long budget = 500;
    ExplorationCoordinator exploration;
    /** The latest sequence. */
    ExplorationSequence sequence;

    private final String row;
    private final String wiring;

    ExplorationFixture(String row, String wiring) {
        this.row = row;
        this.wiring = wiring;
    }

    ExplorationSettings settings() {
        return new ExplorationSettings(
                sequences,
                actions,
                strategy,
                null,
                new ActionSettings(ActionSettings.DEFAULT_SETTLE, rules, avoid, commands),
                false);
    }

    ExplorationFixture play() throws InterruptedException {
        exploration = new ExplorationCoordinator(settings(), model, budget, Duration.ofMinutes(1));
        for (OptionalInt next = exploration.next(); next.isPresent(); next = exploration.next()) {
            assertThat(games).hasSizeLessThan(20);
            DoorGame game = DoorGame.corridor(row, wiring);
            games.add(game);
            eachWorld.accept(game);
            sequence = new ExplorationSequence(
                    exploration, next.getAsInt(), game.events::add, state -> state + ".png", true, Sector.WHOLE);
            assertThat(game.play(sequence.goal(), budget, scope -> sequence).failures())
                    .allMatch(failure -> failure.kind() == Failure.Kind.DIED);
            exploration.finish();
        }
        return this;
    }

    List<ActionChosen> choices() {
        return games.stream()
                .flatMap(game -> game.events(ActionChosen.class).stream())
                .toList();
    }

    List<String> chosen() {
        return choices().stream().map(ActionChosen::chosen).toList();
    }

    ActionHistory history() {
        return sequence.history(games.get(0).arena().body());
    }

    List<String> performed() {
        return history().entries().stream().map(entry -> entry.action().label()).toList();
    }

    List<String> transitions() {
        return TestModels.transitions(model);
    }
}
