package dev.iv4xr.engine.exploration;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.connector.ActionType;
import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.model.ModelSnapshot;
import dev.iv4xr.engine.model.StateAbstraction;
import dev.iv4xr.engine.model.StateModel;
import dev.iv4xr.engine.solver.DoorGame;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;

/** A scriptless test with one explorer, on fresh worlds of a level that is one row long. */
final class Playtest {
    final List<DoorGame> games = new ArrayList<>();
    final List<ExplorationSettings.Rule> rules = new ArrayList<>();
    final List<ActionType> commands = new ArrayList<>();
    StateModel model = new StateModel(ModelSnapshot.empty(StateAbstraction.USUAL));
    ExplorationStrategy.Kind strategy = ExplorationStrategy.Kind.UNVISITED;
    Consumer<DoorGame> eachWorld = game -> {};
    Expression avoid;
    long sequences = 5;
    long actions = 40;
    long budget = 500;
    Exploration exploration;
    /** That of the latest sequence. */
    ExplorationSequence sequence;

    private final String row;
    private final String wiring;

    Playtest(String row, String wiring) {
        this.row = row;
        this.wiring = wiring;
    }

    static DoorGame corridor(String row, String wiring) {
        String wall = "#".repeat(row.length());
        return new DoorGame(wall + "\n" + row + "\n" + wall, wiring);
    }

    ExplorationSettings settings() {
        return new ExplorationSettings(
                sequences, actions, strategy, null, ExplorationSettings.SETTLE, rules, avoid, commands, false);
    }

    Playtest play() throws InterruptedException {
        exploration = new Exploration(settings(), model, budget, Duration.ofMinutes(1));
        for (OptionalInt next = exploration.next(); next.isPresent(); next = exploration.next()) {
            assertThat(games).hasSizeLessThan(20);
            DoorGame game = corridor(row, wiring);
            games.add(game);
            eachWorld.accept(game);
            sequence = new ExplorationSequence(
                    exploration, next.getAsInt(), game.events::add, state -> state + ".png", true);
            assertThat(game.play(sequence.goal(), budget, scope -> sequence).failures())
                    .allMatch(failure -> failure.kind() == Failure.Kind.DIED);
            exploration.finish();
        }
        return this;
    }

    List<Event.ActionChosen> choices() {
        return games.stream()
                .flatMap(game -> game.events(Event.ActionChosen.class).stream())
                .toList();
    }

    List<String> chosen() {
        return choices().stream().map(Event.ActionChosen::chosen).toList();
    }

    ActionHistory history() {
        return sequence.history(games.get(0).arena().body());
    }

    List<String> legs() {
        return history().legs().stream().map(leg -> leg.action().label()).toList();
    }

    List<String> transitions() {
        return transitions(model);
    }

    static List<String> transitions(StateModel model) {
        return model.chart().transitions().keySet().stream()
                .map(step -> step.from() + " " + step.action().label() + " " + (step.refused() ? "refused" : step.to()))
                .toList();
    }
}
